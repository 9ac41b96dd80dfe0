#include "common/match/route.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 1024,
};

static const struct {
    char letter;
    Keys key;
} letters[] = {{'L', KEY_LEFT}, {'R', KEY_RIGHT}, {'J', KEY_JUMP}, {'D', KEY_USE}};

void route_free(Route *route)
{
    free(route->keys);
    *route = (Route){0};
}

bool route_append(Route *route, const Keys keys[SPIRIT_COUNT], uint32_t ticks)
{
    if (ticks > ROUTE_MAX_TICKS - route->ticks)
        return false;
    if (route->ticks + ticks > route->capacity) {
        uint32_t capacity = 2 * (route->ticks + ticks) + FIRST_CAPACITY;
        void *grown = realloc(route->keys, capacity * sizeof *route->keys);
        if (!grown)
            return false;
        route->keys = grown;
        route->capacity = capacity;
    }
    for (; ticks > 0; ticks--)
        memcpy(route->keys[route->ticks++], keys, sizeof *route->keys);
    return true;
}

bool route_extend(Route *route, const Route *more)
{
    for (uint32_t tick = 0; tick < more->ticks; tick++)
        if (!route_append(route, more->keys[tick], 1))
            return false;
    return true;
}

bool route_copy(Route *copy, const Route *route)
{
    route_free(copy);
    if (route_extend(copy, route))
        return true;
    route_free(copy);
    return false;
}

Keys route_key_for(int32_t letter)
{
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (letter == letters[i].letter || letter == letters[i].letter - 'A' + 'a')
            return letters[i].key;
    return 0;
}

static char *write_keys(char *out, Keys keys)
{
    *out++ = ' ';
    if (!(keys & KEYS_ALL))
        *out++ = '-';
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (keys & letters[i].key)
            *out++ = letters[i].letter;
    return out;
}

char *route_format(const Route *route)
{
    /* No line takes more room than this for each of its ticks. */
    size_t capacity = route->ticks * sizeof "1 LRJD LRJD" + 1;
    char *text = malloc(capacity), *out = text;
    if (!text)
        return NULL;
    for (uint32_t start = 0, end = 0; start < route->ticks; start = end) {
        const Keys *keys = route->keys[start];
        while (end < route->ticks && memcmp(route->keys[end], keys, sizeof *route->keys) == 0)
            end++;
        out += snprintf(out, capacity - (size_t)(out - text), "%u", (unsigned)(end - start));
        out = write_keys(write_keys(out, keys[LUMEN]), keys[UMBRA]);
        *out++ = '\n';
    }
    *out = '\0';
    return text;
}
