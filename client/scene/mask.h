/* The darkness over a dark level, with a hole for each light circle. Circles are soft, so they
 * are summed on a coarse grid, and only where one has changed. The sharp edges come from the
 * light map. */
#pragma once

#include "client/scene/circles.h"

typedef struct Mask Mask;

/* NULL without memory. */
Mask *mask_create(const View *view);
void mask_destroy(Mask *mask);

/* Marks the cells that it redraws in `changed`, and returns whether there were any. Always pass
 * the same pool. With the pool switched off, neither this nor mask_apply does anything or needs
 * a mask. */
bool mask_update(Mask *mask, const CirclePool *pool, CellSet *changed);

/* Darkens `area` of the canvas, given the light map's tones. */
void mask_apply(Mask *mask, const CirclePool *pool, uint32_t *pixels, const uint8_t *tones,
                SDL_Rect area);
