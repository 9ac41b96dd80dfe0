/* What lies around a spirit, as far as that decides which moves are worth trying. */
#pragma once

#include "common/solver/footing.h"

enum {
    GATE_RANGE = 3, /* in cells: a gate so near can be reached by a jump */
};

bool is_by_plate(const Level *level, const World *world, SpiritId id);

/* Whether one of `gates` is within `range` cells to a side or overhead, or just underfoot. */
bool is_near_gate(const Level *level, const World *world, SpiritId id, uint64_t gates, int range);

/* The same, from anywhere on the spirit's footing. */
bool footing_is_near_gate(const Level *level, const World *world, SpiritId id, Footing footing,
                          int32_t grain, uint64_t gates);

/* Whether a pushable block lies within `gap` in that direction, or for 0 in either. */
bool is_by_block(const Level *level, const World *world, SpiritId id, int direction, int32_t gap);

/* Whether the safe side of the light ends just ahead. */
bool is_near_danger(const Level *level, const World *world, SpiritId id, int direction);

/* Whether its light could reach wherever she can jump to. */
bool carried_torch_is_near_umbra(const World *world);

/* Whether a hold plate lies on its floor. */
bool lurker_paces_over_plate(const Level *level, const World *world, const Body *lurker);

/* Now or at any later time, a bit each. */
unsigned groups_that_lurkers_may_press(const Level *level, const World *world);

/* Whether its light is about to freeze such a lurker, so that the moment matters. */
bool carried_torch_nears_lurker(const Level *level, const World *world);

bool spirits_share_corridor(const World *world);

/* The row in which a body would come to rest if the room were turned now, by the walls alone. */
int row_after_turn(const Level *level, const World *world, Box body);

/* Whether it is at an hourglass or straight beneath one, within a jump. */
bool is_by_hourglass(const Level *level, const World *world, SpiritId id);

/* That, while a lurker paces: so the moment of the turn decides where the lurker lands. */
bool could_tip_lurker(const Level *level, const World *world, SpiritId id);
