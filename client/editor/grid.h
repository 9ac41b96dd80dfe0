/* A level's cells, and what an author does to them. No change loses or doubles a landmark, which is
 * a start or a door: drawing one moves it, and whatever is drawn over one leaves it there. */
#pragma once

#include "common/level/level.h"

typedef struct {
    int width, height;
    char cells[LEVEL_MAX_HEIGHT][LEVEL_MAX_WIDTH]; /* zeros beyond the size */
} Grid;

/* It includes all four of its edges. */
typedef struct {
    int left, top, right, bottom;
} Area;

typedef enum {
    BORDER_LEFT,
    BORDER_RIGHT,
    BORDER_TOP,
    BORDER_BOTTOM,
    BORDER_COUNT,
} Border;

static inline bool glyph_is_landmark(char glyph)
{
    return glyph_role(glyph) == GLYPH_START || glyph_role(glyph) == GLYPH_DOOR;
}

static inline bool cell_equals(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool area_contains(Area area, Cell cell)
{
    return cell.x >= area.left && cell.x <= area.right && cell.y >= area.top &&
           cell.y <= area.bottom;
}

Area area_between(Cell a, Cell b);

void grid_of_level(Grid *grid, const Level *level);

/* Sets the level's size and glyphs, and leaves building it to the caller. */
void grid_into_level(const Grid *grid, Level *level);

/* Every cell and area given to these lies in the grid. */
void grid_put(Grid *grid, Cell cell, char glyph);
void grid_fill(Grid *grid, Area area, char glyph);

/* From side to side and never by a corner, so that a wall is tight. */
void grid_draw_line(Grid *grid, Cell from, Cell to, char glyph);

/* Shifts an area's cells by `offset`, or by as much as keeps them in the grid, and updates `area`.
 * They leave air behind, unless they are copied. False, and nothing changes, if one landmark would
 * land on another. */
bool grid_move(Grid *grid, Area *area, Cell offset, bool copies);

/* Adds or removes a row or column. A wall along the sides or the top stays the outermost, and the
 * room stretches; at the bottom there is more rock or less, so that all stays on its floor. False,
 * and nothing changes, past the limits or if a landmark would go. */
bool grid_resize(Grid *grid, Border edge, bool grows);
