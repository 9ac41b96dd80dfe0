#include "common/wire/link.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static const Bytes no_context;

/* Each channel counts on its own, in its own half of the nonces. */
static uint64_t nonce_of(Channel channel, uint64_t counter)
{
    return (uint64_t)channel << 63 | counter;
}

void link_open(Link *link, const LinkKeys *keys, Outlet outlet)
{
    *link = (Link){.keys = *keys, .outlet = outlet, .message_limit = SMALL_MESSAGE_LIMIT};
}

void link_close(Link *link)
{
    free(link->pieces);
    sodium_memzero(link, sizeof *link);
}

static void send_packet(Link *link, Channel channel, Bytes plain)
{
    uint64_t counter = link->sent[channel]++;
    uint8_t packet[LINK_MAX_PACKET];
    size_t header = 0;
    if (channel == CHANNEL_PULSE) {
        packet[header++] = (uint8_t)(counter >> 8);
        packet[header++] = (uint8_t)counter;
    }
    cipher_seal(link->keys.sending, nonce_of(channel, counter), no_context, plain, packet + header);
    link->outlet.send(link->outlet.context, link->outlet.peer, channel,
                      (Bytes){packet, header + plain.size + TAG_SIZE});
}

void link_send(Link *link, Channel channel, Bytes message)
{
    while (message.size >= LINK_PIECE_SIZE) {
        send_packet(link, channel, (Bytes){message.data, LINK_PIECE_SIZE});
        message.data += LINK_PIECE_SIZE;
        message.size -= LINK_PIECE_SIZE;
    }
    send_packet(link, channel, message);
}

void link_send_message(Link *link, CodecFields *fields, const void *message)
{
    uint8_t buffer[LARGE_MESSAGE_LIMIT];
    link_send(link, CHANNEL_RELIABLE, codec_write(fields, message, buffer, sizeof buffer));
}

static bool open_packet(Link *link, Channel channel, uint64_t counter, Bytes sealed,
                        uint8_t *buffer, Bytes *plain)
{
    if (sealed.size < TAG_SIZE || sealed.size > LINK_PIECE_SIZE + TAG_SIZE ||
        !cipher_open(link->keys.receiving, nonce_of(channel, counter), no_context, sealed, buffer))
        return false;
    link->expected[channel] = counter + 1;
    *plain = (Bytes){buffer, sealed.size - TAG_SIZE};
    return true;
}

static LinkResult receive_pulse(Link *link, Bytes packet, uint8_t *buffer, Bytes *message)
{
    if (packet.size < LINK_COUNTER_SIZE)
        return LINK_IGNORED;
    /* The next counter that ends in these bits. An old packet gets a wrong one, and fails. */
    uint64_t expected = link->expected[CHANNEL_PULSE];
    uint64_t low_bits = (uint64_t)packet.data[0] << 8 | packet.data[1];
    uint64_t counter = expected + (uint16_t)(low_bits - expected);
    Bytes sealed = {packet.data + LINK_COUNTER_SIZE, packet.size - LINK_COUNTER_SIZE};
    return open_packet(link, CHANNEL_PULSE, counter, sealed, buffer, message) ? LINK_MESSAGE
                                                                              : LINK_IGNORED;
}

static LinkResult receive_piece(Link *link, Bytes packet, uint8_t *buffer, Bytes *message)
{
    Bytes piece;
    if (!open_packet(link, CHANNEL_RELIABLE, link->expected[CHANNEL_RELIABLE], packet, buffer,
                     &piece) ||
        link->pieces_size + piece.size > link->message_limit)
        return LINK_BROKEN;
    bool is_last = piece.size < LINK_PIECE_SIZE;
    if (is_last && link->pieces_size == 0) {
        *message = piece;
        return LINK_MESSAGE;
    }

    if (!link->pieces && !(link->pieces = malloc(LARGE_MESSAGE_LIMIT)))
        return LINK_BROKEN;
    memcpy(link->pieces + link->pieces_size, piece.data, piece.size);
    link->pieces_size += piece.size;
    if (!is_last)
        return LINK_PIECE;
    *message = (Bytes){link->pieces, link->pieces_size};
    link->pieces_size = 0;
    return LINK_MESSAGE;
}

LinkResult link_receive(Link *link, Channel channel, Bytes packet, uint8_t buffer[LINK_PIECE_SIZE],
                        Bytes *message)
{
    if (link->pieces && link->pieces_size == 0) {
        free(link->pieces);
        link->pieces = NULL;
    }
    return channel == CHANNEL_PULSE ? receive_pulse(link, packet, buffer, message)
                                    : receive_piece(link, packet, buffer, message);
}
