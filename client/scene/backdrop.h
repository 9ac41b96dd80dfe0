/* What never changes in a level's picture: walls, the far wall behind them and what grows there.
 * It is painted once, as it would look under white light. */
#pragma once

#include "client/scene/stamp.h"

/* Paints one run of a canvas's cells. `scratch` has room for a row of a cell. */
void backdrop_paint(uint32_t *pixels, const Level *level, Atlas *atlas, const View *view,
                    SDL_Rect run, float *scratch);
