#include "common/solver/sight.h"

#include "common/base/util.h"

/* Every line runs between two that join like corners of the boxes. */
typedef struct {
    Box from, to;
    int step_x, step_y;
} Beam;

/* One of the two corners that stick out of the beam's sides; `side` is 1 or -1. */
static Point flank(const Beam *beam, Box box, int side)
{
    return (Point){side * beam->step_x > 0 ? box.right : box.left,
                   side * beam->step_y > 0 ? box.top : box.bottom};
}

/* Positive if the box comes in past this side of the beam, and 0 if it just touches it. */
static int64_t intrusion(const Beam *beam, Box box, int side)
{
    Point a = flank(beam, beam->from, side), b = flank(beam, beam->to, side);
    Point inner = flank(beam, box, -side);
    int64_t cross = (int64_t)(b.x - a.x) * (inner.y - a.y) - (int64_t)(b.y - a.y) * (inner.x - a.x);
    return cross * side * beam->step_x * beam->step_y;
}

/* A line crosses a staircase of cells, all within the beam. So there is none if walls stop every
 * such staircase. */
Sight sight_between(const Level *level, const bool *shaded, Box from, Box to)
{
    int first_x = cell_of(box_centre(from).x), across = cell_of(box_centre(to).x) - first_x;
    int first_y = cell_of(box_centre(from).y), down = cell_of(box_centre(to).y) - first_y;
    Beam beam = {from, to, across < 0 ? -1 : 1, down < 0 ? -1 : 1};
    bool is_straight = across == 0 || down == 0, is_clear = true;
    bool gets_to[LEVEL_MAX_WIDTH] = {true}; /* in this row so far, and beyond that in the last */
    for (int row = 0; row <= abs_i32(down); row++) {
        for (int column = 0; column <= abs_i32(across); column++) {
            int x = first_x + column * beam.step_x, y = first_y + row * beam.step_y;
            Box cell = box_at((Point){x * CELL, y * CELL}, CELL, CELL);
            int64_t one = is_straight ? 1 : intrusion(&beam, cell, 1);
            int64_t other = is_straight ? 1 : intrusion(&beam, cell, -1);
            int tile = level_tile(level, x, y);
            if (one > 0 && other > 0)
                is_clear &= tile == TILE_AIR && !(shaded && shaded[y * level->width + x]);
            gets_to[column] = one >= 0 && other >= 0 && tile != TILE_WALL &&
                              (gets_to[column] || (column > 0 && gets_to[column - 1]));
        }
    }
    return !gets_to[abs_i32(across)] ? SIGHT_NONE : is_clear ? SIGHT_CLEAR : SIGHT_PERHAPS;
}
