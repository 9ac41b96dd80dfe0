/* A flood fill over cells, which sees at a glance what a search would take long to find out. */
#pragma once

#include "common/solver/spots.h"

enum {
    LEVEL_MAX_CELLS = LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT,
};

/* The cell that holds a body's feet, beneath its centre. */
static inline Cell cell_under(const World *world, Box body)
{
    int32_t feet = world->upside_down ? body.top : body.bottom - 1;
    return (Cell){(int16_t)cell_of(box_centre(body).x), (int16_t)cell_of(feet)};
}

static inline Cell spirit_cell(const World *world, SpiritId id)
{
    return cell_under(world, spirit_box(&world->spirits[id]));
}

/* Finds the spirits who can no longer get to their doors. It errs on the side of hope: a gate
 * that can open stays open, and a glass in reach can be turned at any moment. What is left is that
 * walls stop, jumps are only so high and long, blocks neither rise nor come away from a wall, and a
 * shield lasts only a few steps from shelter (shelter.h, perch.h). */
typedef struct Flood Flood;

/* NULL without memory. The caller keeps the level alive. */
Flood *flood_create(const Level *level);
void flood_destroy(Flood *flood);

void flood_start(Flood *flood, const World *world, Effort *effort);

/* The same, but it finds all that is possible even past the doors, with these gates never open. */
void flood_start_whole(Flood *flood, const World *world, uint64_t barred, Effort *effort);

/* After a whole flood, or another of these: sets out again for one spirit, from wherever she could
 * press a plate of the group, with only these gates open. */
void flood_start_from_plates(Flood *flood, SpiritId id, int group, uint64_t open, Effort *effort);

/* True once it has finished. */
bool flood_run(Flood *flood, Effort *effort);

/* The spirits, a bit each. */
unsigned flood_cut_off(const Flood *flood);

const Spots *flood_spots(const Flood *flood);
