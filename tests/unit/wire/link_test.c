#include <sodium.h>
#include <string.h>

#include "common/base/util.h"
#include "common/wire/link.h"
#include "tests/support/test.h"

typedef struct {
    uint8_t bytes[LINK_MAX_PACKET];
    size_t size;
} Packet;

static Packet packets[80];
static size_t packet_count;
static Link client, server;
static uint8_t buffer[LINK_PIECE_SIZE];
static Bytes message;

static void capture(void *context, int peer, Channel channel, Bytes packet)
{
    (void)context, (void)peer, (void)channel;
    Packet *kept = &packets[packet_count++ % COUNT_OF(packets)];
    memcpy(kept->bytes, packet.data, packet.size);
    kept->size = packet.size;
}

static LinkResult deliver(Link *to, Channel channel, const Packet *packet)
{
    return link_receive(to, channel, (Bytes){packet->bytes, packet->size}, buffer, &message);
}

static Packet from_hex(const char *hex)
{
    Packet packet;
    sodium_hex2bin(packet.bytes, sizeof packet.bytes, hex, strlen(hex), NULL, &packet.size, NULL);
    return packet;
}

/* The server's side was played by dissononce, another implementation of Noise. */
static void the_handshake_is_noise_nx(void **state)
{
    (void)state;
    Packet hello = from_hex("0001a4e09292b651c278b9772c569f5fa9bb13d906b46ab68c9df9dc2b4409f8a209");
    Packet reply = from_hex("ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d59"
                            "0371d2a04ee5465efd1041627ed63aea0207f49e661751190a4426a215ed6959"
                            "752b506e737a04d109da46e9222a9b765684e2888dcf4057abff7086d8b5aad9");
    Packet fingerprint = from_hex("3d74359e38a88a425a57d8716fe3c08d");
    Packet first = from_hex("a747e5b89e46e2197af77ac496804af0df57b464ff");

    Greeting greeting;
    memset(greeting.ephemeral.secret_key, 1, KEY_SIZE);
    memcpy(greeting.hello, hello.bytes, HELLO_SIZE);
    Fingerprint key;
    LinkKeys keys;
    assert_true(handshake_finish(&greeting, (Bytes){reply.bytes, reply.size}, &key, &keys));
    assert_memory_equal(key.bytes, fingerprint.bytes, FINGERPRINT_SIZE);
    link_open(&client, &keys, (Outlet){0});
    assert_int_equal(deliver(&client, CHANNEL_RELIABLE, &first), LINK_MESSAGE);
    assert_memory_equal(message.data, "hello", 5);
}

/* Returns whether it worked with byte `flipped` of the exchange changed, or none for -1. */
static bool shake_hands(int flipped)
{
    KeyPair identity = key_pair_random();
    Greeting greeting;
    handshake_greet(&greeting);
    uint8_t exchange[HELLO_SIZE + HELLO_REPLY_SIZE], *reply = exchange + HELLO_SIZE;
    memcpy(exchange, greeting.hello, HELLO_SIZE);
    if (flipped >= 0 && flipped < HELLO_SIZE)
        exchange[flipped] ^= 1;
    LinkKeys client_keys, server_keys;
    if (!handshake_answer(&identity, (Bytes){exchange, HELLO_SIZE}, reply, &server_keys))
        return false;
    if (flipped >= HELLO_SIZE)
        exchange[flipped] ^= 1;
    Fingerprint key, expected = fingerprint_of(identity.public_key);
    if (!handshake_finish(&greeting, (Bytes){reply, HELLO_REPLY_SIZE}, &key, &client_keys))
        return false;
    link_open(&client, &client_keys, (Outlet){.send = capture});
    link_open(&server, &server_keys, (Outlet){.send = capture});
    packet_count = 0;
    return fingerprint_equal(&key, &expected);
}

static void a_handshake_with_any_byte_changed_fails(void **state)
{
    (void)state;
    assert_true(shake_hands(-1));
    for (int i = 0; i < HELLO_SIZE + HELLO_REPLY_SIZE; i++)
        assert_false(shake_hands(i));
}

static void messages_of_any_size_arrive_whole_up_to_the_limit(void **state)
{
    (void)state;
    static uint8_t text[LARGE_MESSAGE_LIMIT + 1];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (uint8_t)(i % 251);
    assert_true(shake_hands(-1));
    server.message_limit = LARGE_MESSAGE_LIMIT;
    const size_t sizes[] = {
        1, 1023, 1024, 1025, 2048, LARGE_MESSAGE_LIMIT, LARGE_MESSAGE_LIMIT + 1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        packet_count = 0;
        link_send(&client, CHANNEL_RELIABLE, (Bytes){text, sizes[i]});
        for (size_t piece = 0; piece + 1 < packet_count; piece++)
            assert_int_equal(deliver(&server, CHANNEL_RELIABLE, &packets[piece]), LINK_PIECE);
        bool fits = sizes[i] <= LARGE_MESSAGE_LIMIT;
        assert_int_equal(deliver(&server, CHANNEL_RELIABLE, &packets[packet_count - 1]),
                         fits ? LINK_MESSAGE : LINK_BROKEN);
        assert_true(!fits ||
                    (message.size == sizes[i] && memcmp(message.data, text, sizes[i]) == 0));
    }
    link_close(&server);
}

static void a_replayed_reflected_or_altered_packet_is_never_taken(void **state)
{
    (void)state;
    assert_true(shake_hands(-1));
    Bytes secret = {(const uint8_t *)"secret", 6};
    link_send(&client, CHANNEL_PULSE, secret);
    link_send(&client, CHANNEL_PULSE, secret);
    link_send(&client, CHANNEL_RELIABLE, secret);
    assert_memory_not_equal(packets[2].bytes, secret.data, secret.size);
    assert_memory_not_equal(packets[2].bytes, packets[0].bytes + LINK_COUNTER_SIZE, secret.size);

    assert_int_equal(deliver(&client, CHANNEL_PULSE, &packets[1]), LINK_IGNORED);
    for (size_t i = 0; i < packets[1].size; i++) {
        Packet altered = packets[1];
        altered.bytes[i] ^= 0x80;
        assert_int_equal(deliver(&server, CHANNEL_PULSE, &altered), LINK_IGNORED);
    }
    assert_int_equal(deliver(&server, CHANNEL_PULSE, &packets[1]), LINK_MESSAGE);
    assert_int_equal(deliver(&server, CHANNEL_PULSE, &packets[1]), LINK_IGNORED);
    assert_int_equal(deliver(&server, CHANNEL_PULSE, &packets[0]), LINK_IGNORED);
    assert_int_equal(deliver(&server, CHANNEL_RELIABLE, &packets[2]), LINK_MESSAGE);
    assert_int_equal(deliver(&server, CHANNEL_RELIABLE, &packets[2]), LINK_BROKEN);
}

static void pulses_go_on_past_the_end_of_their_short_counter(void **state)
{
    (void)state;
    assert_true(shake_hands(-1));
    for (int i = 0; i < 140000; i++) {
        packet_count = i > 0;
        link_send(&client, CHANNEL_PULSE, (Bytes){buffer, 1});
        if (i % 1000 == 0)
            assert_int_equal(deliver(&server, CHANNEL_PULSE, &packets[i > 0]), LINK_MESSAGE);
    }
    assert_int_equal(deliver(&server, CHANNEL_PULSE, &packets[0]), LINK_IGNORED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handshake_is_noise_nx),
        cmocka_unit_test(a_handshake_with_any_byte_changed_fails),
        cmocka_unit_test(messages_of_any_size_arrive_whole_up_to_the_limit),
        cmocka_unit_test(a_replayed_reflected_or_altered_packet_is_never_taken),
        cmocka_unit_test(pulses_go_on_past_the_end_of_their_short_counter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
