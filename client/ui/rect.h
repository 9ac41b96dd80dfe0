/* Layout. Lengths are points: a pixel of a 1280 x 720 window, and never less than a pixel of any
 * other. A layout starts from a rectangle and cuts pieces off its sides. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y, w, h;
} Rect;

/* Each of these takes a piece off `from`, and `gap` more, and returns the piece. */

static inline Rect cut_top(Rect *from, float height, float gap)
{
    Rect piece = {from->x, from->y, from->w, height};
    from->y += height + gap;
    from->h -= height + gap;
    return piece;
}

static inline Rect cut_bottom(Rect *from, float height, float gap)
{
    from->h -= height + gap;
    return (Rect){from->x, from->y + from->h + gap, from->w, height};
}

static inline Rect cut_left(Rect *from, float width, float gap)
{
    Rect piece = {from->x, from->y, width, from->h};
    from->x += width + gap;
    from->w -= width + gap;
    return piece;
}

static inline Rect cut_right(Rect *from, float width, float gap)
{
    from->w -= width + gap;
    return (Rect){from->x + from->w + gap, from->y, width, from->h};
}

static inline Rect rect_inset(Rect rect, float across, float down)
{
    return (Rect){rect.x + across, rect.y + down, rect.w - 2 * across, rect.h - 2 * down};
}

/* In the middle of `outer`, and no larger than it. */
static inline Rect rect_centred(Rect outer, float width, float height)
{
    return rect_inset(outer, fmaxf(outer.w - width, 0) / 2, fmaxf(outer.h - height, 0) / 2);
}

/* The `index`th of `count` equal columns. */
static inline Rect rect_column(Rect row, int index, int count, float gap)
{
    float width = (row.w - gap * (float)(count - 1)) / (float)count;
    return (Rect){row.x + (width + gap) * (float)index, row.y, width, row.h};
}

/* The `index`th cell of a grid that starts at the top of `area`. */
static inline Rect rect_cell(Rect area, int index, int columns, float height, float gap)
{
    int row = index / columns;
    Rect strip = {area.x, area.y + (height + gap) * (float)row, area.w, height};
    return rect_column(strip, index % columns, columns, gap);
}

static inline bool rect_contains(Rect rect, float x, float y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static inline float clamp_f(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}
