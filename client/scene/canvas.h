/* The pixels of the picture. Each frame is described afresh, as stamps over the lit backdrop, and a
 * cell is painted again only if its light, its mask or the hash of its stamps has changed.
 * Nothing is painted before it comes into the view's window, which the caller may move. */
#pragma once

#include "client/scene/lightmap.h"
#include "client/scene/mask.h"
#include "client/scene/stamp.h"

/* Darkens all but two spots, to open a level or to point at a death. */
typedef struct {
    Vec centres[SPIRIT_COUNT];
    float radius;
    float darkness; /* outside them, from 0 to 1 */
} Iris;

typedef struct {
    Stamps hidden, seen; /* under a dark level's mask, and over it */
    Iris iris;
    float ambient; /* 1 is the usual brightness of what is unlit */
    bool outline;
} Layers;

typedef struct {
    const Level *level;
    Atlas *atlas;
    View view;
    uint32_t *pixels; /* 0x..RRGGBB, by row */
    CellSet painted;  /* by the last canvas_paint */

    CellSet stale; /* to be painted once they are in the window */
    CellSet bare;  /* without a backdrop yet */
    uint32_t *backdrop;
    LightMap *light;
    Mask *mask;                     /* NULL unless the level is dark */
    float *gains;                   /* of one row */
    uint64_t *hashes, *last_hashes; /* by cell */
    SDL_Rect bounds[2][MAX_STAMPS]; /* of the hidden and the seen stamps */
} Canvas;

/* NULL without memory. The level and the atlas must outlive it. */
Canvas *canvas_create(const Level *level, Atlas *atlas, const View *view);
void canvas_destroy(Canvas *canvas);

/* Its level is about to become this one, which differs only in some cells. */
void canvas_expect_edit(Canvas *canvas, const Level *edited);

/* Does a little of the work that a first frame with this window would. False if none is left. */
bool canvas_prepare(Canvas *canvas, SDL_Rect window, const World *world, const CirclePool *circles,
                    const Layers *layers);

/* How much of this window has never been painted. */
int canvas_bare_pixels(const Canvas *canvas, SDL_Rect window);

void canvas_paint(Canvas *canvas, const World *world, const CirclePool *circles,
                  const Layers *layers);
