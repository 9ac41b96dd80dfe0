/* What never changes in a level's picture: walls, the far wall behind them and what grows there.
 * It is painted once, as it would look under white light. */
#pragma once

#include "client/scene/stamp.h"

/* Paints one run of a canvas's cells. `scratch` has room for a row of a cell. */
void backdrop_paint(uint32_t *pixels, const Level *level, Atlas *atlas, const View *view,
                    SDL_Rect run, float *scratch);

/* Marks the cells that differ between two levels of one size and look. False without memory. */
bool backdrop_mark_changes(CellSet *set, const Level *was, const Level *is, Atlas *atlas,
                           const View *view);
