/* A lamp is a step for Umbra only if she can get onto it through its own light, which takes a
 * shadow close by and a way to that shadow. */
#pragma once

#include "common/solver/shelter.h"
#include "common/solver/spots.h"

/* Whether she could stand at `place` on a lamp, coming by spots that she reaches. It takes the lamp
 * to stay within a column of there while she is on her way, and the room not to turn. */
bool perch_is_in_reach(const Spots *spots, Shelter *shelter, Place place, Effort *effort);
