/* When two worlds count as the same to the search. */
#pragma once

#include "common/solver/footing.h"

/* Places are rounded to a grain. */
typedef struct {
    uint64_t solids; /* the gates, the blocks and which way is up */
    uint64_t things; /* those and all else that stays as it is while the spirits stand */
    struct {
        Footing place, footing;
        uint64_t zone;    /* as much of where it is as concerns its partner */
        uint64_t context; /* the things, the partner's zone and the lurkers close by */
        /* That plus a hash of its place, so that a step adds the same in every context. A spirit's
         * moves are tried once from each view. */
        uint64_t view;
    } spirits[SPIRIT_COUNT];
} Likeness;

/* `earlier` is NULL, or the likeness of a world from which footings may be taken over. */
Likeness likeness_of(const Level *level, const World *world, int32_t grain, const Likeness *earlier,
                     Effort *effort);

/* What decides where a spirit's jumps land: its place, the gates and the blocks around it. */
uint64_t likeness_of_surroundings(const Level *level, const World *world, SpiritId id,
                                  int32_t grain);

/* What the flood fill sees. */
uint64_t likeness_of_cells(const Level *level, const World *world);

/* The same, with the spirits only roughly placed. */
uint64_t likeness_of_areas(const Level *level, const World *world);

/* Whether a lurker is awake and close enough for timing to matter. */
bool lurker_threatens(const Level *level, const World *world, SpiritId id);

/* Parts of a likeness, for others to build on. */

static inline uint32_t point_rounded(Point at, int32_t grain)
{
    return (uint32_t)(at.y / ROW_GRAIN) << 16 | (uint32_t)(at.x / grain);
}

static inline uint32_t spirit_rounded(const Spirit *spirit, int32_t grain)
{
    return point_rounded(box_centre(spirit_box(spirit)), grain);
}

static inline bool torch_is_planted(const World *world, int slot)
{
    return world->torches[slot].kind != TORCH_NONE && slot != world->carried_torch;
}

uint64_t blocks_rounded(const Level *level, const World *world, int32_t grain);

static inline TorchKind carried_kind(const World *world)
{
    return world->carried_torch == NO_TORCH ? TORCH_NONE
                                            : world->torches[world->carried_torch].kind;
}

/* The plates, and which way is up. */
static inline uint64_t world_switches(const World *world)
{
    return (uint64_t)(world->latched_groups | world->pressed_groups << 8 |
                      world->upside_down << 16);
}

enum {
    ANYWHERE = LEVEL_MAX_WIDTH * CELL, /* as a grain, it leaves only the row */
};
