#include "common/net/udp.h"

enum {
    /* The most that is sent before any of it is acknowledged. Pulses queue behind it on a thin
     * line: for half a second at 64 kbit/s. */
    WINDOW_BYTES = 4096,
    SMALLEST_SHARE_OF_WINDOW = 64,
};

bool udp_close_slot(Slot *slot)
{
    bool was_open = slot->is_open;
    slot->is_open = slot->is_overflowing = false;
    outbox_clear(&slot->outbox);
    return was_open;
}

static size_t share_of_window(size_t size)
{
    return size > SMALLEST_SHARE_OF_WINDOW ? size : SMALLEST_SHARE_OF_WINDOW;
}

static void ENET_CALLBACK on_packet_freed(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->in_flight -= share_of_window(packet->dataLength);
    slot->udp->in_flight -= share_of_window(packet->dataLength);
}

static void hand_to_enet(Udp *udp, int peer, Channel channel, Bytes bytes)
{
    Slot *slot = &udp->slots[peer];
    bool reliable = channel == CHANNEL_RELIABLE;
    ENetPacket *packet =
        enet_packet_create(bytes.data, bytes.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (!packet) {
        slot->is_overflowing = udp->has_waiting = true;
        return;
    }
    if (reliable) {
        slot->udp = udp;
        packet->userData = slot;
        packet->freeCallback = on_packet_freed;
        slot->in_flight += share_of_window(bytes.size);
        udp->in_flight += share_of_window(bytes.size);
    }
    udp->has_output = true;
    if (enet_peer_send(&udp->host->peers[peer], (uint8_t)channel, packet) < 0)
        enet_packet_destroy(packet);
}

static void fill_window(Udp *udp, int peer, size_t window)
{
    Slot *slot = &udp->slots[peer];
    for (Queued *next; (next = slot->outbox.first) && slot->in_flight + next->size <= window;) {
        hand_to_enet(udp, peer, CHANNEL_RELIABLE, (Bytes){next->bytes, next->size});
        outbox_remove_first(&slot->outbox);
    }
    udp->has_waiting |= slot->outbox.first != NULL;
}

void udp_tend_waiting(Udp *udp)
{
    udp->has_waiting = false;
    for (int peer = 0; peer < (int)udp->host->peerCount; peer++) {
        if (!udp->slots[peer].is_overflowing) {
            fill_window(udp, peer, WINDOW_BYTES);
            continue;
        }
        enet_peer_reset(&udp->host->peers[peer]);
        if (udp_close_slot(&udp->slots[peer]))
            transport_report_disconnected(&udp->base, peer);
    }
}

void udp_send(Transport *transport, int peer, Channel channel, Bytes packet)
{
    Udp *udp = (Udp *)transport;
    Slot *slot = &udp->slots[peer];
    if (channel == CHANNEL_PULSE)
        hand_to_enet(udp, peer, channel, packet);
    else if (outbox_add(&slot->outbox, channel, packet))
        fill_window(udp, peer, WINDOW_BYTES);
    else
        slot->is_overflowing = udp->has_waiting = true;
}

size_t udp_backlog(const Transport *transport, int peer)
{
    const Slot *slot = &((const Udp *)transport)->slots[peer];
    return slot->outbox.bytes + slot->in_flight;
}

void udp_send_all(Udp *udp, int peer)
{
    fill_window(udp, peer, SIZE_MAX);
}
