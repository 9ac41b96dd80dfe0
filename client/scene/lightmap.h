/* How lit every pixel of the canvas looks. The lights are summed first and one curve is applied
 * after, so the picture's boundary is the rule's. A light keeps its shadows until it, a gate or a
 * shade moves, and only the cells that such a light reaches, or reached, are summed again. */
#pragma once

#include "client/scene/view.h"
#include "common/sim/world.h"

typedef struct LightMap LightMap;

/* NULL without memory. The level must outlive it. */
LightMap *lightmap_create(const Level *level, const View *view);
void lightmap_destroy(LightMap *map);

/* Its level is about to become this one, which differs only in some cells. */
void lightmap_expect_edit(LightMap *map, const Level *edited);

/* From now on only these pixels are kept up to date. At first all are. */
void lightmap_watch(LightMap *map, SDL_Rect pixels);

/* Marks the cells that it rebuilds in `changed`, and returns whether there were any. */
bool lightmap_update(LightMap *map, const World *world, CellSet *changed);

/* A tone (spans.h) for each pixel of the canvas, by row. Solid cells hold the light that spills
 * onto their faces. */
const uint8_t *lightmap_tones(const LightMap *map);
