/* The one way in which SVG becomes pixels. */
#pragma once

#include <SDL.h>

/* Of a drawing whose root element has a `viewBox` of whole numbers. */
SDL_Rect svg_view_box(const char *svg);

/* Rasterised at that width, as red, green, blue and alpha bytes, for the caller to free. NULL with
 * SDL_GetError. The root element must not have a size of its own. */
SDL_Surface *svg_render(const char *svg, int width);
