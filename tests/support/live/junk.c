#include "tests/support/live/junk.h"

#include <enet/enet.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/wire/query.h"

struct Junk {
    uv_udp_t socket;
    struct sockaddr_in server;
    Random random;
    Decoder *decoder;
    uint32_t cookie;
    uint16_t half_open_header; /* that the server expects of its latest half-open peer */
    bool got_half_open;
    uint64_t sent, received;
    uint8_t inbox[2048];
};

static void send_bytes(Junk *junk, const void *bytes, size_t size)
{
    uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
    if (uv_udp_try_send(&junk->socket, &buffer, 1, (struct sockaddr *)&junk->server) >= 0)
        junk->sent += size;
}

static void send_command(Junk *junk, uint16_t header, const ENetProtocol *command, size_t payload)
{
    uint8_t datagram[128] = {0};
    header = htons(header | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME);
    size_t size = enet_protocol_command_size(command->header.command);
    memcpy(datagram, &header, sizeof header);
    memcpy(datagram + sizeof(ENetProtocolHeader), command, size);
    send_bytes(junk, datagram, sizeof(ENetProtocolHeader) + size + payload);
}

static void send_connect(Junk *junk, uint32_t cookie)
{
    ENetProtocol command = {
        .connect = {
            .header = {ENET_PROTOCOL_COMMAND_CONNECT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, 0xFF,
                       htons(1)},
            .mtu = htonl(1200),
            .windowSize = htonl(65536),
            .channelCount = htonl(CHANNEL_COUNT),
            .connectID = (uint32_t)random_next(&junk->random),
            .data = htonl(cookie),
        }};
    send_command(junk, ENET_PROTOCOL_MAXIMUM_PEER_ID, &command, 0);
}

static void send_huge_fragment(Junk *junk)
{
    ENetProtocol command = {
        .sendFragment = {
            .header = {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, CHANNEL_RELIABLE, htons(1)},
            .startSequenceNumber = htons((uint16_t)random_between(&junk->random, 1, 999)),
            .dataLength = htons(1),
            .fragmentCount = htonl(ENET_PROTOCOL_MAXIMUM_FRAGMENT_COUNT),
            .totalLength = htonl(32 * 1024 * 1024),
        }};
    send_command(junk, junk->half_open_header, &command, 1);
}

void junk_throw(Junk *junk)
{
    uint8_t noise[9000];
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)random_next(&junk->random);
    send_bytes(junk, noise, (size_t)random_between(&junk->random, 0, 200));
    send_bytes(junk, noise, (size_t)random_between(&junk->random, 1201, sizeof noise));

    uint8_t query[QUERY_SIZE] = {0xFF, 0xFF, 0xFF, 0xFF, 0, 5, 0xDD, 0xFF, 0xFF, 0xFF, 0xFF};
    send_bytes(junk, query, sizeof query);
    send_bytes(junk, query_write(&(Query){0}, query).data, QUERY_SIZE);
    send_connect(junk, (uint32_t)random_next(&junk->random));
    send_connect(junk, junk->cookie);
    send_huge_fragment(junk);
}

static void lend_inbox(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    Junk *junk = handle->data;
    *buffer = uv_buf_init((char *)junk->inbox, sizeof junk->inbox);
}

static void on_datagram(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *from, unsigned flags)
{
    (void)buffer, (void)from, (void)flags;
    Junk *junk = socket->data;
    if (size <= 0)
        return;
    junk->received += (size_t)size;
    ServerInfo info;
    ENetProtocolVerifyConnect verify;
    memcpy(&verify, junk->inbox + sizeof(ENetProtocolHeader), sizeof verify);
    if (server_info_read(junk->decoder, (Bytes){junk->inbox, (size_t)size}, &info)) {
        junk->cookie = info.cookie;
    } else if ((verify.header.command & ENET_PROTOCOL_COMMAND_MASK) ==
               ENET_PROTOCOL_COMMAND_VERIFY_CONNECT) {
        junk->got_half_open = true;
        junk->half_open_header =
            (uint16_t)(ntohs(verify.outgoingPeerID) | verify.outgoingSessionID
                                                          << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
    }
}

Junk *junk_open(Network *network, Address server, uint64_t seed)
{
    Junk *junk = calloc(1, sizeof *junk);
    if (!junk || !(junk->decoder = decoder_create()))
        abort();
    junk->random.state = seed;
    uv_ip4_addr("127.0.0.1", server.port, &junk->server);
    /* Another address of this machine, so that the server counts it apart from the players. */
    struct sockaddr_in own;
    uv_ip4_addr("127.0.0.66", 0, &own);
    uv_udp_init(system_network_loop(network), &junk->socket);
    junk->socket.data = junk;
    uv_udp_bind(&junk->socket, (struct sockaddr *)&own, 0);
    uv_udp_recv_start(&junk->socket, lend_inbox, on_datagram);
    return junk;
}

static void on_closed(uv_handle_t *handle)
{
    Junk *junk = handle->data;
    decoder_destroy(junk->decoder);
    free(junk);
}

void junk_close(Junk *junk)
{
    uv_close((uv_handle_t *)&junk->socket, on_closed);
}

uint64_t junk_sent(const Junk *junk)
{
    return junk->sent;
}

uint64_t junk_received(const Junk *junk)
{
    return junk->received;
}

bool junk_got_half_open(const Junk *junk)
{
    return junk->got_half_open;
}
