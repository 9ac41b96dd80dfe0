/* A world as a list of numbers, field by field: what is checksummed and what is sent. The list
 * leaves out whatever its level cannot have, so new kinds of thing change no older level's hash. */
#pragma once

#include <stddef.h>

#include "common/sim/world.h"

enum {
    SNAPSHOT_MAX_FIELDS = 384,
    VERDICT_TEXT_SIZE = 64,
};

typedef struct {
    int32_t fields[SNAPSHOT_MAX_FIELDS];
    size_t count;
} Snapshot;

void snapshot_take(const Level *level, const World *world, Snapshot *snapshot);

/* The snapshot may come from a stranger. False, leaving `world` alone, if it does not
 * fit `level`. */
bool snapshot_restore(const Level *level, World *world, const Snapshot *snapshot);

uint64_t world_checksum(const Level *level, const World *world);

/* The line that scripts read: `won tick=N hash=HEX`, `dissolved spirit=lumen tick=N` or
 * `unfinished tick=N`. */
void world_verdict_text(const Level *level, const World *world, char text[VERDICT_TEXT_SIZE]);
void unfinished_verdict_text(uint32_t tick, char text[VERDICT_TEXT_SIZE]);
void win_verdict_text(uint32_t tick, uint64_t checksum, char text[VERDICT_TEXT_SIZE]);
