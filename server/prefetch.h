/* With a thousand rooms, each is out of the cache by the time that its next pulse comes. Asking for
 * its memory early lets the wait for it overlap with decrypting and decoding that pulse. */
#pragma once

#include "server/room.h"

static inline void prefetch(const void *from, const void *to)
{
    enum {
        CACHE_LINE = 64
    };
    for (const char *at = from; at < (const char *)to; at += CACHE_LINE)
        __builtin_prefetch(at);
}

static inline void prefetch_player(const Player *player)
{
    prefetch(player, &player->link + 1);
}

/* The part of a room that a pulse touches. Reads nothing. */
static inline void prefetch_room(const Room *room)
{
    enum {
        USUAL_LAMPS = 8
    };
    prefetch(room, &room->match.history.world.bodies[USUAL_LAMPS]);
}
