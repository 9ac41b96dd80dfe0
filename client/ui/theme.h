/* The colours and measures that every screen shares. */
#pragma once

#include <SDL.h>

#define COLOR_WHITE ((SDL_Color){255, 255, 255, 255})
#define COLOR_NIGHT ((SDL_Color){6, 9, 22, 255})
#define COLOR_PANEL ((SDL_Color){15, 21, 45, 255})
#define COLOR_RAISED ((SDL_Color){29, 39, 74, 255})
#define COLOR_LINE ((SDL_Color){66, 82, 134, 255})
#define COLOR_TEXT ((SDL_Color){235, 238, 250, 255})
#define COLOR_MUTED ((SDL_Color){154, 166, 204, 255})
#define COLOR_AMBER ((SDL_Color){255, 197, 104, 255})
#define COLOR_VIOLET ((SDL_Color){168, 156, 255, 255})
#define COLOR_GOOD ((SDL_Color){134, 226, 176, 255})
#define COLOR_DANGER ((SDL_Color){255, 138, 128, 255})

enum {
    TEXT_SMALL = 14,
    TEXT_BODY = 17,
    TEXT_LARGE = 22,
    TEXT_HEADING = 30,
    UI_ROW = 48, /* the height of a widget */
    UI_GAP = 10,
    UI_MARGIN = 16,
    UI_RADIUS = 12,
    UI_MIN_WIDTH = 390,
    UI_MIN_HEIGHT = 360,
};

static inline SDL_Color color_faded(SDL_Color color, float opacity)
{
    color.a = (Uint8)((float)color.a * opacity);
    return color;
}

static inline SDL_Color color_mixed(SDL_Color from, SDL_Color to, float amount)
{
    return (SDL_Color){
        (Uint8)(from.r + (float)(to.r - from.r) * amount),
        (Uint8)(from.g + (float)(to.g - from.g) * amount),
        (Uint8)(from.b + (float)(to.b - from.b) * amount),
        (Uint8)(from.a + (float)(to.a - from.a) * amount),
    };
}
