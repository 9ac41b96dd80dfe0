#include "client/scene/view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"

View view_of_size(const Level *level, int cell, Vec overhang)
{
    View view = {
        .cell = cell,
        .margin_x = (int)overhang.x + 1,
        .margin_y = (int)overhang.y + 1,
        .zoom = (float)cell / CELL_PIXELS,
    };
    /* A stretched picture is read a little past its edge. */
    view.columns = level->width + 2 * view.margin_x + 1 + 2 / cell;
    view.rows = level->height + 2 * view.margin_y + 1 + 2 / cell;
    view.width = view.columns * cell;
    view.height = view.rows * cell;
    view.window = (SDL_Rect){0, 0, view.width, view.height};
    return view;
}

View view_fit(const Level *level, int width, int height)
{
    int cell = min_i32(width / level->width, height / max_i32(level->height, FEWEST_ROWS));
    return view_of_size(level, max_i32(cell, 1), (Vec){0, 0});
}

SDL_FPoint view_to_canvas(const View *view, Vec at)
{
    return (SDL_FPoint){at.x * view->zoom + (float)(view->margin_x * view->cell),
                        at.y * view->zoom + (float)(view->margin_y * view->cell)};
}

Vec view_from_canvas(const View *view, SDL_FPoint at)
{
    return (Vec){(at.x - (float)(view->margin_x * view->cell)) / view->zoom,
                 (at.y - (float)(view->margin_y * view->cell)) / view->zoom};
}

SDL_Rect view_around(const View *view, SDL_FPoint centre, float radius)
{
    int left = max_i32((int)floorf(centre.x - radius), 0);
    int top = max_i32((int)floorf(centre.y - radius), 0);
    return (SDL_Rect){left, top, min_i32((int)ceilf(centre.x + radius), view->width) - left,
                      min_i32((int)ceilf(centre.y + radius), view->height) - top};
}

bool cells_create(CellSet *set, const View *view)
{
    *set = (CellSet){malloc((size_t)view->columns * (size_t)view->rows), view->cell, view->columns,
                     view->rows};
    if (set->marks)
        cells_fill(set, true);
    return set->marks != NULL;
}

void cells_free(CellSet *set)
{
    free(set->marks);
    *set = (CellSet){0};
}

void cells_fill(CellSet *set, bool marked)
{
    memset(set->marks, marked, (size_t)set->columns * (size_t)set->rows);
}

void cells_mark(CellSet *set, SDL_Rect pixels)
{
    SDL_Rect all = {0, 0, set->columns * set->cell, set->rows * set->cell}, part;
    if (!SDL_IntersectRect(&pixels, &all, &part))
        return;
    int first = part.x / set->cell, end = (part.x + part.w - 1) / set->cell + 1;
    for (int y = part.y / set->cell; y * set->cell < part.y + part.h; y++)
        memset(&set->marks[y * set->columns + first], true, (size_t)(end - first));
}

int cells_count(const CellSet *set, SDL_Rect pixels)
{
    SDL_Rect part =
        overlap_of(pixels, (SDL_Rect){0, 0, set->columns * set->cell, set->rows * set->cell});
    int count = 0;
    for (int y = part.y / set->cell; y * set->cell < part.y + part.h; y++)
        for (int x = part.x / set->cell; x * set->cell < part.x + part.w; x++)
            count += set->marks[y * set->columns + x];
    return count;
}

void cells_take(CellSet *set, CellSet *from, SDL_Rect pixels)
{
    cells_fill(set, false);
    cells_mark(set, pixels);
    for (int i = 0; i < set->columns * set->rows; i++) {
        set->marks[i] &= from->marks[i];
        from->marks[i] ^= set->marks[i];
    }
}

bool cells_next_run(const CellSet *set, SDL_Rect *run)
{
    int from = run->y / set->cell * set->columns + (run->x + run->w) / set->cell;
    const uint8_t *mark =
        memchr(&set->marks[from], true, (size_t)(set->columns * set->rows - from));
    if (!mark)
        return false;
    int x = (int)(mark - set->marks) % set->columns, y = (int)(mark - set->marks) / set->columns;
    int length = 1;
    while (x + length < set->columns && mark[length])
        length++;
    *run = (SDL_Rect){x * set->cell, y * set->cell, length * set->cell, set->cell};
    return true;
}
