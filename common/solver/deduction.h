/* The flood fill, and one thought more than a search can afford for each of its states: whoever
 * presses a group's plates last has yet to get to her door. If neither spirit could, the group is
 * of no use, and the flood is tried again without it. */
#pragma once

#include "common/solver/effort.h"

typedef struct Deduction Deduction;

/* NULL without memory. The caller keeps the level and the world alive. */
Deduction *deduction_create(const Level *level, const World *world);
void deduction_destroy(Deduction *deduction);

/* True once it has finished. */
bool deduction_run(Deduction *deduction, Effort *effort);

/* The spirits, a bit each, who cannot get to their doors in any win. */
unsigned deduction_cut_off(const Deduction *deduction);
