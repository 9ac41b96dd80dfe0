/* Ticks against time, and one player's keys against ticks. */
#pragma once

#include "common/base/clock.h"
#include "common/sim/keys.h"
#include "common/sim/units.h"

/* Rounded up, so that ticks_in(duration_of(n)) is n. */
static inline Micros duration_of(int64_t ticks)
{
    return (ticks * SECOND + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static inline int64_t ticks_in(Micros duration)
{
    return duration * TICKS_PER_SECOND / SECOND;
}

enum {
    INPUT_LOG_SIZE = 256,
};

/* The keys for ticks 0 to `count` - 1, of which the last INPUT_LOG_SIZE are kept. */
typedef struct {
    uint32_t count;
    Keys keys[INPUT_LOG_SIZE];
} InputLog;

static inline Keys input_at(const InputLog *log, uint32_t tick)
{
    return log->keys[tick % INPUT_LOG_SIZE];
}

static inline void input_add(InputLog *log, Keys keys)
{
    log->keys[log->count++ % INPUT_LOG_SIZE] = keys;
}
