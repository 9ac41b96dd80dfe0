#include "common/wire/handshake.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    HASH_SIZE = crypto_hash_sha256_BYTES,
    NONCE_SIZE = crypto_aead_chacha20poly1305_ietf_NPUBBYTES,
    VERSION_SIZE = HELLO_SIZE - KEY_SIZE,
    SEALED_KEY_SIZE = KEY_SIZE + TAG_SIZE,
};

void random_secret(void *bytes, size_t size)
{
    if (sodium_init() < 0)
        abort();
    randombytes_buf(bytes, size);
}

KeyPair key_pair_random(void)
{
    KeyPair pair;
    random_secret(pair.secret_key, KEY_SIZE);
    crypto_scalarmult_base(pair.public_key, pair.secret_key);
    return pair;
}

Fingerprint fingerprint_of(const uint8_t public_key[KEY_SIZE])
{
    uint8_t hash[HASH_SIZE];
    crypto_hash_sha256(hash, public_key, KEY_SIZE);
    Fingerprint fingerprint;
    memcpy(fingerprint.bytes, hash, FINGERPRINT_SIZE);
    return fingerprint;
}

bool fingerprint_equal(const Fingerprint *a, const Fingerprint *b)
{
    return memcmp(a->bytes, b->bytes, FINGERPRINT_SIZE) == 0;
}

static void make_nonce(uint64_t counter, uint8_t nonce[NONCE_SIZE])
{
    memset(nonce, 0, NONCE_SIZE);
    for (int i = 0; i < 8; i++)
        nonce[4 + i] = (uint8_t)(counter >> 8 * i);
}

void cipher_seal(const uint8_t key[KEY_SIZE], uint64_t counter, Bytes context, Bytes plain,
                 uint8_t *sealed)
{
    uint8_t nonce[NONCE_SIZE];
    make_nonce(counter, nonce);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain.data, plain.size, context.data,
                                              context.size, NULL, nonce, key);
}

bool cipher_open(const uint8_t key[KEY_SIZE], uint64_t counter, Bytes context, Bytes sealed,
                 uint8_t *plain)
{
    uint8_t nonce[NONCE_SIZE];
    make_nonce(counter, nonce);
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed.data, sealed.size,
                                                     context.data, context.size, nonce, key) == 0;
}

/* Noise's SymmetricState. NX uses each key for one message only, so the counter is always 0. */
typedef struct {
    uint8_t hash[HASH_SIZE], chain[HASH_SIZE], key[KEY_SIZE];
} Transcript;

static void mix_hash(Transcript *transcript, const uint8_t *bytes, size_t size)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, transcript->hash, HASH_SIZE);
    crypto_hash_sha256_update(&state, bytes, size);
    crypto_hash_sha256_final(&state, transcript->hash);
}

/* HKDF with two outputs. */
static void derive(const uint8_t chain[HASH_SIZE], const uint8_t *secret, size_t size,
                   uint8_t first[HASH_SIZE], uint8_t second[HASH_SIZE])
{
    uint8_t key[HASH_SIZE], block[HASH_SIZE + 1] = {1};
    crypto_auth_hmacsha256(key, secret, size, chain);
    crypto_auth_hmacsha256(first, block, 1, key);
    memcpy(block, first, HASH_SIZE);
    block[HASH_SIZE] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

static bool mix_exchange(Transcript *transcript, const KeyPair *own, const uint8_t *their_key)
{
    uint8_t shared[KEY_SIZE];
    if (crypto_scalarmult(shared, own->secret_key, their_key) != 0)
        return false;
    derive(transcript->chain, shared, sizeof shared, transcript->chain, transcript->key);
    sodium_memzero(shared, sizeof shared);
    return true;
}

static void seal_and_mix(Transcript *transcript, Bytes plain, uint8_t *sealed)
{
    cipher_seal(transcript->key, 0, (Bytes){transcript->hash, HASH_SIZE}, plain, sealed);
    mix_hash(transcript, sealed, plain.size + TAG_SIZE);
}

static bool open_and_mix(Transcript *transcript, Bytes sealed, uint8_t *plain)
{
    bool valid =
        cipher_open(transcript->key, 0, (Bytes){transcript->hash, HASH_SIZE}, sealed, plain);
    mix_hash(transcript, sealed.data, sealed.size);
    return valid;
}

/* Up to the two ephemeral keys. The version is the prologue, so nobody can change it unseen. */
static Transcript begin(const uint8_t hello[HELLO_SIZE], const uint8_t *server_ephemeral)
{
    static const char name[HASH_SIZE + 1] = "Noise_NX_25519_ChaChaPoly_SHA256";
    Transcript transcript = {0};
    memcpy(transcript.hash, name, HASH_SIZE);
    memcpy(transcript.chain, name, HASH_SIZE);
    mix_hash(&transcript, hello, VERSION_SIZE);
    mix_hash(&transcript, hello + VERSION_SIZE, KEY_SIZE);
    mix_hash(&transcript, hello, 0); /* the first message's empty payload */
    mix_hash(&transcript, server_ephemeral, KEY_SIZE);
    return transcript;
}

void handshake_greet(Greeting *greeting)
{
    greeting->ephemeral = key_pair_random();
    greeting->hello[0] = PROTOCOL_VERSION >> 8;
    greeting->hello[1] = PROTOCOL_VERSION & 0xFF;
    memcpy(greeting->hello + VERSION_SIZE, greeting->ephemeral.public_key, KEY_SIZE);
}

bool handshake_answer(const KeyPair *server, Bytes hello, uint8_t reply[HELLO_REPLY_SIZE],
                      LinkKeys *keys)
{
    if (hello.size != HELLO_SIZE)
        return false;
    int version = hello.data[0] << 8 | hello.data[1];
    if (version < PROTOCOL_OLDEST || version > PROTOCOL_VERSION)
        return false;

    const uint8_t *client_key = hello.data + VERSION_SIZE;
    KeyPair ephemeral = key_pair_random();
    memcpy(reply, ephemeral.public_key, KEY_SIZE);
    Transcript transcript = begin(hello.data, reply);
    bool valid = mix_exchange(&transcript, &ephemeral, client_key);
    seal_and_mix(&transcript, (Bytes){server->public_key, KEY_SIZE}, reply + KEY_SIZE);
    valid = valid && mix_exchange(&transcript, server, client_key);
    seal_and_mix(&transcript, (Bytes){reply, 0}, reply + KEY_SIZE + SEALED_KEY_SIZE);
    derive(transcript.chain, reply, 0, keys->receiving, keys->sending);

    sodium_memzero(&ephemeral, sizeof ephemeral);
    sodium_memzero(&transcript, sizeof transcript);
    return valid;
}

bool handshake_finish(Greeting *greeting, Bytes reply, Fingerprint *server, LinkKeys *keys)
{
    if (reply.size != HELLO_REPLY_SIZE)
        return false;
    Bytes sealed_key = {reply.data + KEY_SIZE, SEALED_KEY_SIZE};
    Bytes proof = {sealed_key.data + SEALED_KEY_SIZE, TAG_SIZE};
    uint8_t server_key[KEY_SIZE] = {0}, no_payload[1];

    Transcript transcript = begin(greeting->hello, reply.data);
    bool valid = mix_exchange(&transcript, &greeting->ephemeral, reply.data) &&
                 open_and_mix(&transcript, sealed_key, server_key) &&
                 mix_exchange(&transcript, &greeting->ephemeral, server_key) &&
                 open_and_mix(&transcript, proof, no_payload);
    derive(transcript.chain, reply.data, 0, keys->sending, keys->receiving);
    *server = fingerprint_of(server_key);

    sodium_memzero(greeting, sizeof *greeting);
    sodium_memzero(&transcript, sizeof transcript);
    return valid;
}
