/* One end of an encrypted connection, after the handshake: messages in, packets out, and back.
 *
 * Reliable messages travel in pieces of LINK_PIECE_SIZE, ended by a shorter one, because ENet's own
 * fragments let a stranger reserve memory. A pulse is one packet, and is taken only if it is newer
 * than every pulse before it, which is all the replay protection that it needs. */
#pragma once

#include "common/wire/codec.h"
#include "common/wire/handshake.h"

enum {
    LINK_PIECE_SIZE = 1024,
    LINK_COUNTER_SIZE = 2,
    LINK_MIN_PACKET = TAG_SIZE,
    LINK_MAX_PACKET = LINK_COUNTER_SIZE + LINK_PIECE_SIZE + TAG_SIZE,
    LINK_BULKY_SIZE = 8 * LINK_PIECE_SIZE,
};

/* TCP and the first release can put all of a larger message into a thin line's queue at once, and
 * then nothing else may get through, either way, for this long. */
#define LINK_BULKY_SILENCE_TIME (12 * SECOND)

/* Where packets go. `peer` tells apart the connections that share a context. */
typedef struct {
    void (*send)(void *context, int peer, Channel channel, Bytes packet);
    void *context;
    int peer;
} Outlet;

typedef struct {
    LinkKeys keys;
    Outlet outlet;
    uint64_t sent[CHANNEL_COUNT], expected[CHANNEL_COUNT];
    size_t message_limit; /* the owner may raise it, up to LARGE_MESSAGE_LIMIT */
    uint8_t *pieces;      /* of a message longer than one */
    size_t pieces_size;
} Link;

typedef enum {
    LINK_MESSAGE,
    LINK_PIECE,   /* genuine, with more to come */
    LINK_IGNORED, /* a pulse that is late, repeated or forged */
    LINK_BROKEN,  /* a reliable packet that is forged or makes its message too long */
} LinkResult;

void link_open(Link *link, const LinkKeys *keys, Outlet outlet);

/* Also safe on a link that is all zeros. */
void link_close(Link *link);

void link_send(Link *link, Channel channel, Bytes message);

/* Writes a request or a notice and sends it reliably. */
void link_send_message(Link *link, CodecFields *fields, const void *message);

/* `message` points into `buffer` or into the link, until the next call. */
LinkResult link_receive(Link *link, Channel channel, Bytes packet, uint8_t buffer[LINK_PIECE_SIZE],
                        Bytes *message);
