/* From the canvas to the screen: pixel for pixel, or stretched while the camera zooms, and with the
 * vignette over it. */
#pragma once

#include "client/scene/view.h"

/* All zeros has no size. */
typedef struct {
    int width, height; /* of the screen */
    SDL_FPoint origin; /* the place on the canvas that is at its top left corner */
    float step;        /* canvas pixels to one of the screen's */
    SDL_Rect covered;  /* the part of the screen that the canvas reaches; the rest is night */
    bool moved;        /* by the last lens_point */
    float *vignette_across;
    uint32_t *row;
} Lens;

/* False without memory. */
bool lens_resize(Lens *lens, int width, int height);
void lens_free(Lens *lens);

/* Puts `corner` of the level at the screen's, with `size` pixels to the cell, which is at least
 * half of the view's. Returns the part of the canvas that it then reads. */
SDL_Rect lens_point(Lens *lens, const View *view, Vec corner, float size);

SDL_FPoint lens_to_screen(const Lens *lens, const View *view, Vec at);
Vec lens_from_screen(const Lens *lens, const View *view, SDL_FPoint at);

/* Writes `part` of the screen to `out`, whose rows are `pitch` bytes apart. */
void lens_project(const Lens *lens, const View *view, const uint32_t *canvas, SDL_Rect part,
                  void *out, int pitch);
