/* The numbers that both ends of a connection agree on. docs/protocol.md describes the whole. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/allowance.h"
#include "common/level/level.h"

enum {
    PROTOCOL_VERSION = 1,
    PROTOCOL_OLDEST = 1, /* the oldest that this build still speaks */

    DEFAULT_PORT = 28417,
    DEFAULT_PORT_COUNT = 8, /* a host tries these in turn, and discovery asks them all */

    /* Text sizes count the terminating zero. */
    PLAYER_NAME_SIZE = 49,
    CHAT_TEXT_SIZE = 241,
    PASSWORD_SIZE = 129,
    VERSION_TEXT_SIZE = 25,
    SEAT_TOKEN_SIZE = 16,

    SMALL_MESSAGE_LIMIT = 1000, /* every message but a level or a world */
    LARGE_MESSAGE_LIMIT = LEVEL_MAX_BYTES + SMALL_MESSAGE_LIMIT,

    MAX_PREDICTION_TICKS = 30,
};

#define SEAT_HELD_TIME (300 * SECOND)
#define PULSE_INTERVAL (SECOND / 15)
#define LOBBY_PULSE_INTERVAL (SECOND / 5)

/* What a client may send. Passing one of these drops it. */
#define PULSE_RATE ((Rate){SECOND / 120, 240})
#define REQUEST_RATE ((Rate){SECOND / 20, 100})
#define REQUEST_BYTE_RATE ((Rate){SECOND / 40000, 8 * LARGE_MESSAGE_LIMIT})

typedef enum {
    CHANNEL_RELIABLE, /* in order: the handshake, then messages */
    CHANNEL_PULSE,    /* unreliable */
    CHANNEL_COUNT,
} Channel;

/* Bytes that belong to someone else. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;
