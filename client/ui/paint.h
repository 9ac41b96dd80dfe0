/* Smooth shapes on any SDL renderer. Curves are rasterised at the size at which they are shown and
 * kept, and edges fall on whole pixels, so everything is sharp at any scale. */
#pragma once

#include "client/art/art.h"
#include "client/ui/icons.h"
#include "client/ui/rect.h"
#include "client/ui/theme.h"

enum {
    PAINT_MAX_DECALS = 128,
};

typedef struct {
    SDL_Texture *texture;
    int kind, size, detail;
    uint64_t last_use;
} Decal;

typedef struct {
    SDL_Renderer *renderer;
    float scale;   /* pixels to the point */
    float opacity; /* of everything drawn; 1 at the start of a frame */
    Decal decals[PAINT_MAX_DECALS];
    uint64_t uses;
    Decal backdrop;
} Painter;

/* Frees the kept textures. The painter stays usable. */
void paint_forget(Painter *painter);

SDL_Rect paint_pixels(const Painter *painter, Rect rect);

void paint_fill(Painter *painter, Rect rect, float radius, SDL_Color color);
/* Darkens a large area toward COLOR_NIGHT, by `amount` from 0 to 1. */
void paint_veil(Painter *painter, Rect rect, float amount);
void paint_outline(Painter *painter, Rect rect, float radius, float thickness, SDL_Color color);

/* A blur that reaches `spread` beyond a rounded rectangle, and leaves its inside alone. */
void paint_halo(Painter *painter, Rect rect, float radius, float spread, SDL_Color color);

/* A soft ellipse of light that fills `rect`. */
void paint_glow(Painter *painter, Rect rect, SDL_Color color);

typedef enum {
    SIDE_LEFT,
    SIDE_TOP,
    SIDE_BOTTOM,
} Side;

/* `color` along one side, fading to nothing at the other. */
void paint_fade(Painter *painter, Rect rect, Side from, SDL_Color color);

/* Fills `rect` with the dark: a little warm light in one corner, a little cold in the other. */
void paint_backdrop(Painter *painter, Rect rect);

/* As large as fits, in the middle of `rect`. */
void paint_icon(Painter *painter, Rect rect, Icon icon, SDL_Color color);

/* One of the game's drawings, as wide as `rect` and from its top left, multiplied by `color`. */
void paint_art(Painter *painter, Rect rect, ArtId art, SDL_RendererFlip flip, SDL_Color color);

/* Copies `part` of a texture, or all of it if that is NULL, multiplied by `color`. */
void paint_texture(Painter *painter, SDL_Texture *texture, const SDL_Rect *part, SDL_Rect to,
                   SDL_Color color);
