/* Agreeing on keys: Noise_NX_25519_ChaChaPoly_SHA256, on libsodium. The client learns the server's
 * key from the reply, and compares its fingerprint with the one in the invite. */
#pragma once

#include <stdbool.h>

#include "common/wire/protocol.h"

enum {
    KEY_SIZE = 32,
    TAG_SIZE = 16,
    FINGERPRINT_SIZE = 16,
    HELLO_SIZE = 2 + KEY_SIZE, /* the protocol version, then Noise's first message */
    HELLO_REPLY_SIZE = 2 * KEY_SIZE + 2 * TAG_SIZE,
};

typedef struct {
    uint8_t public_key[KEY_SIZE], secret_key[KEY_SIZE];
} KeyPair;

typedef struct {
    uint8_t bytes[FINGERPRINT_SIZE];
} Fingerprint;

typedef struct {
    uint8_t sending[KEY_SIZE], receiving[KEY_SIZE];
} LinkKeys;

/* The client's side, between its hello and the reply. */
typedef struct {
    KeyPair ephemeral;
    uint8_t hello[HELLO_SIZE];
} Greeting;

/* Also starts libsodium, and aborts if the system has no random numbers to give. */
void random_secret(void *bytes, size_t size);

KeyPair key_pair_random(void);
Fingerprint fingerprint_of(const uint8_t public_key[KEY_SIZE]);
bool fingerprint_equal(const Fingerprint *a, const Fingerprint *b);

void handshake_greet(Greeting *greeting);

/* Both are false if the other side's bytes are not a valid step. */
bool handshake_answer(const KeyPair *server, Bytes hello, uint8_t reply[HELLO_REPLY_SIZE],
                      LinkKeys *keys);
bool handshake_finish(Greeting *greeting, Bytes reply, Fingerprint *server, LinkKeys *keys);

/* Noise's cipher. `sealed` is TAG_SIZE longer than `plain`. */
void cipher_seal(const uint8_t key[KEY_SIZE], uint64_t counter, Bytes context, Bytes plain,
                 uint8_t *sealed);
bool cipher_open(const uint8_t key[KEY_SIZE], uint64_t counter, Bytes context, Bytes sealed,
                 uint8_t *plain);
