#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sendmmsg */
#include "common/net/express.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/wire/link.h"

enum {
    MAX_BATCH = 64,
    MAX_PACKET = 240,
    PULSE_COMMAND = ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
};

/* What comes before a lone unsequenced packet, in network byte order. */
typedef struct {
    uint16_t recipient;
    ENetProtocolSendUnsequenced command;
} Wrapper;

_Static_assert(sizeof(Wrapper) == 10, "the wrapper has no padding");

typedef struct {
    ENetAddress to;
    size_t size;
    uint8_t bytes[sizeof(Wrapper) + MAX_PACKET];
} Parcel;

struct Express {
    ENetSocket socket;
    NetTotals *totals;
    int count, capacity;
    Parcel parcels[];
};

Express *express_create(ENetSocket socket, int max_peers, NetTotals *totals)
{
    int capacity = min_i32(max_peers, MAX_BATCH);
    Express *express = malloc(sizeof *express + (size_t)capacity * sizeof(Parcel));
    if (express)
        *express = (Express){.socket = socket, .totals = totals, .capacity = capacity};
    return express;
}

static uint16_t recipient_of(uint16_t peer, uint8_t session)
{
    return ENET_HOST_TO_NET_16((uint16_t)(peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
}

bool express_queue(Express *express, ENetPeer *peer, Bytes packet)
{
    if (peer->state != ENET_PEER_STATE_CONNECTED || packet.size > MAX_PACKET)
        return false;
    if (express->count == express->capacity)
        express_flush(express);

    peer->outgoingUnsequencedGroup++;
    Wrapper wrapper = {
        .recipient = recipient_of(peer->outgoingPeerID, peer->outgoingSessionID),
        .command = {.header = {.command = PULSE_COMMAND, .channelID = CHANNEL_PULSE},
                    .unsequencedGroup = ENET_HOST_TO_NET_16(peer->outgoingUnsequencedGroup),
                    .dataLength = ENET_HOST_TO_NET_16((uint16_t)packet.size)}};
    Parcel *parcel = &express->parcels[express->count++];
    parcel->to = peer->address;
    parcel->size = sizeof wrapper + packet.size;
    memcpy(parcel->bytes, &wrapper, sizeof wrapper);
    memcpy(parcel->bytes + sizeof wrapper, packet.data, packet.size);
    return true;
}

/* Returns how many of the first parcels went. */
static int send_some(ENetSocket socket, Parcel *parcels, int count)
{
#ifdef __linux__
    struct sockaddr_in addresses[MAX_BATCH];
    struct iovec contents[MAX_BATCH];
    struct mmsghdr messages[MAX_BATCH];
    for (int i = 0; i < count; i++) {
        addresses[i] = (struct sockaddr_in){.sin_family = AF_INET,
                                            .sin_port = ENET_HOST_TO_NET_16(parcels[i].to.port),
                                            .sin_addr.s_addr = parcels[i].to.host};
        contents[i] = (struct iovec){parcels[i].bytes, parcels[i].size};
        messages[i] = (struct mmsghdr){.msg_hdr = {.msg_name = &addresses[i],
                                                   .msg_namelen = sizeof addresses[i],
                                                   .msg_iov = &contents[i],
                                                   .msg_iovlen = 1}};
    }
    return max_i32(sendmmsg(socket, messages, (unsigned)count, 0), 0);
#else
    (void)count;
    ENetBuffer buffer = {.data = parcels->bytes, .dataLength = parcels->size};
    return enet_socket_send(socket, &parcels->to, &buffer, 1) > 0;
#endif
}

void express_flush(Express *express)
{
    for (int at = 0; at < express->count;) {
        int sent = send_some(express->socket, express->parcels + at, express->count - at);
        for (int i = at; i < at + sent; i++)
            express->totals->bytes_sent += express->parcels[i].size;
        express->totals->datagrams_sent += (uint64_t)sent;
        /* One that cannot be sent is as good as lost on the way. */
        at += max_i32(sent, 1);
    }
    express->count = 0;
}

/* ENet would also weed out duplicates, which the link's own counter does anyway. */
bool express_unwrap(const ENetPeer *peer, const ENetAddress *from, Bytes datagram, Bytes *packet)
{
    Wrapper wrapper;
    if (datagram.size < sizeof wrapper + LINK_MIN_PACKET ||
        datagram.size > sizeof wrapper + MAX_PACKET)
        return false;
    memcpy(&wrapper, datagram.data, sizeof wrapper);
    *packet = (Bytes){datagram.data + sizeof wrapper, datagram.size - sizeof wrapper};
    return wrapper.recipient == recipient_of(peer->incomingPeerID, peer->incomingSessionID) &&
           wrapper.command.header.command == PULSE_COMMAND &&
           wrapper.command.header.channelID == CHANNEL_PULSE &&
           ENET_NET_TO_HOST_16(wrapper.command.dataLength) == packet->size &&
           peer->state == ENET_PEER_STATE_CONNECTED && peer->address.host == from->host &&
           peer->address.port == from->port && enet_list_empty(&peer->dispatchedCommands);
}
