/* A fuzzer's input as a conversation. Each step is a byte of flags, a byte of size, and
 * a message. */
#pragma once

#include "common/wire/notice.h"

typedef struct {
    Channel channel;
    SeatId seat;
    Micros pause; /* before it */
    Bytes message;
} Step;

static inline bool script_next(Bytes *script, Step *step)
{
    if (script->size < 2 || script->size - 2 < script->data[1])
        return false;
    uint8_t flags = script->data[0];
    *step = (Step){.channel = flags & 1 ? CHANNEL_PULSE : CHANNEL_RELIABLE,
                   .seat = flags & 2 ? SEAT_GUEST : SEAT_HOST,
                   .pause = (flags >> 2) * 50 * MILLISECOND,
                   .message = {script->data + 2, script->data[1]}};
    script->data += 2 + step->message.size;
    script->size -= 2 + step->message.size;
    return true;
}

static inline void send_nowhere(void *context, int peer, Channel channel, Bytes packet)
{
    (void)context, (void)peer, (void)channel, (void)packet;
}
