#include "common/solver/glare.h"

#include <string.h>

#include "common/base/util.h"
#include "common/sim/light.h"

/* A shield lasts 17 ticks. Going there and back over a cell takes 20, and so do four at the speed
 * of the fastest fall. */
enum {
    DEPTH_ACROSS = 1,
    DEPTH_UPRIGHT = 4,
    WIDTH = 2 * DEPTH_ACROSS + 1,
    HEIGHT = 2 * DEPTH_UPRIGHT + 1,
};

enum {
    LIGHT_IS_KNOWN = 1 << 0,
    WHOLLY_LIT = 1 << 1,
    DEPTH_IS_KNOWN = 1 << 2,
    DEADLY = 1 << 3,
};

void glare_start(Glare *glare, const Level *level)
{
    memset(glare->cells, 0, sizeof glare->cells);
    Level *fixed = &glare->fixed;
    *fixed = *level;
    fixed->block_count = 0;
    for (int i = 0; !(level_needs(level) & NEEDS_SHADES) && i < level->block_count; i++)
        if (!block_is_pushable(level, i))
            fixed->bodies[fixed->block_count++] = level->bodies[i];
    fixed->body_count = fixed->block_count;
    fixed->pushable_count = 0;
    world_start(fixed, &glare->world);
}

/* Wherever in it a spirit's centre can be. */
static bool is_wholly_lit(Glare *glare, int x, int y, Effort *effort)
{
    uint8_t *known = &glare->cells[y * glare->fixed.width + x];
    if (!(*known & LIGHT_IS_KNOWN)) {
        bool lit = true;
        for (int corner = 0; lit && corner < 4; corner++) {
            Point at = {x * CELL + (corner % 2 ? CELL - PIXEL : PIXEL),
                        y * CELL + (corner / 2 ? CELL - PIXEL : PIXEL)};
            lit = is_lit(&glare->fixed, &glare->world, at);
            effort_spend_ticks(effort, 1);
        }
        *known |= LIGHT_IS_KNOWN | (lit ? WHOLLY_LIT : 0);
    }
    return *known & WHOLLY_LIT;
}

static bool is_by(Cell cell, Cell landmark)
{
    return cell.x == landmark.x && abs_i32(cell.y - landmark.y) <= 1;
}

/* Her start and her door will do as well, since she goes only one way there. */
static bool has_dark_nearby(Glare *glare, Cell cell, Effort *effort)
{
    static const Cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool met[HEIGHT][WIDTH] = {[DEPTH_UPRIGHT][DEPTH_ACROSS] = true};
    const Level *fixed = &glare->fixed;
    Cell pending[HEIGHT * WIDTH] = {cell};
    for (int count = 1; count > 0;) {
        Cell from = pending[--count];
        if (!is_wholly_lit(glare, from.x, from.y, effort) || is_by(from, fixed->doors[UMBRA]) ||
            is_by(from, fixed->starts[UMBRA]))
            return true;
        for (int i = 0; i < 4; i++) {
            Cell to = {(int16_t)(from.x + sides[i].x), (int16_t)(from.y + sides[i].y)};
            int column = to.x - cell.x + DEPTH_ACROSS, row = to.y - cell.y + DEPTH_UPRIGHT;
            if (column < 0 || column >= WIDTH || row < 0 || row >= HEIGHT || met[row][column] ||
                level_tile(&glare->fixed, to.x, to.y) == TILE_WALL)
                continue;
            met[row][column] = true;
            pending[count++] = to;
        }
    }
    return false;
}

bool glare_is_deadly(Glare *glare, Cell cell, Effort *effort)
{
    if (glare->fixed.block_count == 0)
        return false;
    uint8_t *known = &glare->cells[cell.y * glare->fixed.width + cell.x];
    if (!(*known & DEPTH_IS_KNOWN)) {
        bool deadly = !has_dark_nearby(glare, cell, effort);
        *known |= DEPTH_IS_KNOWN | (deadly ? DEADLY : 0);
    }
    return *known & DEADLY;
}
