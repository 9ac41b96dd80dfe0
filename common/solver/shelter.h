/* Where a spirit may be safe, given every cell in which each block may be. It bounds the light on a
 * cell from above for Lumen and from below for Umbra, so it errs only on the side of hope, and a
 * cell that may be safe stays so as blocks are added. */
#pragma once

#include "common/solver/effort.h"

typedef struct Shelter Shelter;

/* NULL without memory. The caller keeps the level alive. */
Shelter *shelter_create(const Level *level);
void shelter_destroy(Shelter *shelter);

/* Forgets where the pushable blocks may be. */
void shelter_clear(Shelter *shelter);

/* `blocks` is a set of pushable ones. */
void shelter_add_blocks(Shelter *shelter, uint32_t blocks, Cell cell);

/* With her centre anywhere in the cell. */
bool shelter_may_hold(Shelter *shelter, SpiritId id, Cell cell, Effort *effort);

/* Whether a pushable lamp in one cell is sure to light all of another. */
bool shelter_is_denied_by(Shelter *shelter, Cell lamp, Cell cell, Effort *effort);
