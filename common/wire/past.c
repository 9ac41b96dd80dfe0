#include "common/wire/past.h"

enum {
    UMBRA_SHIFT = 4,
    RUN_SIZE = 2,
};

Bytes past_write(const Route *route, uint32_t ticks, uint8_t buffer[PAST_MAX_BYTES])
{
    size_t size = 0;
    for (uint32_t tick = route->ticks - ticks; tick < route->ticks; tick++) {
        uint8_t keys =
            (uint8_t)(route->keys[tick][LUMEN] | route->keys[tick][UMBRA] << UMBRA_SHIFT);
        if (size > 0 && buffer[size - RUN_SIZE] == keys && buffer[size - 1] < UINT8_MAX) {
            buffer[size - 1]++;
        } else if (size < PAST_MAX_BYTES) {
            buffer[size++] = keys;
            buffer[size++] = 0;
        } else {
            return (Bytes){buffer, 0};
        }
    }
    return (Bytes){buffer, size};
}

bool past_read(Bytes past, Route *route)
{
    for (size_t at = 0; at + RUN_SIZE <= past.size; at += RUN_SIZE) {
        Keys keys[SPIRIT_COUNT] = {past.data[at] & KEYS_ALL, past.data[at] >> UMBRA_SHIFT};
        if (!route_append(route, keys, past.data[at + 1] + 1u) || route->ticks > PAST_MAX_TICKS)
            return false;
    }
    return past.size % RUN_SIZE == 0;
}
