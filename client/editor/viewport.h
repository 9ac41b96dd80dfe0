/* Which part of a level the editor shows, and how large. Lengths are the renderer's pixels. */
#pragma once

#include "common/sim/units.h"

/* All zeros shows the whole level. */
typedef struct {
    int x, y, width, height; /* of the canvas */
    int margin;              /* that is kept free around the level */
    int columns, rows;
    int fitted, largest;      /* sizes of a cell */
    float zoom;               /* the size wanted, which is in force if it is above `fitted` */
    float middle_x, middle_y; /* in cells: what is in the middle of the canvas */

    int cell;      /* what follows from those */
    int left, top; /* the level's corner */
} Viewport;

/* For each frame, once the canvas's place and `margin` are set. `density` is pixels to the point.
 */
void viewport_frame(Viewport *viewport, const Level *level, float density);

/* The point (x, y) stays where it is. */
void viewport_zoom(Viewport *viewport, float factor, float x, float y);
void viewport_pan(Viewport *viewport, float across, float down);

/* Pans by as little as brings the cell and its neighbours into view. */
void viewport_reveal(Viewport *viewport, Cell cell);

static inline bool viewport_is_zoomed(const Viewport *viewport)
{
    return viewport->cell > viewport->fitted;
}

Point viewport_to_level(const Viewport *viewport, float x, float y);
