#include "client/scene/sprites.h"

#include <stdlib.h>

#include "client/scene/figures.h"
#include "client/scene/samples.h"

enum {
    LARGEST_SPRITE = 2048,
    STONE_COLOUR = 0x6a80d8,
};

typedef struct {
    Stamps stamps;
    Atlas atlas;
} Workshop;

/* Each fills one cell. */
static void describe(Stamps *stamps, Sprite sprite)
{
    if (sprite >= SPRITE_FIRST_GLYPH) {
        char glyph = (char)(sprite - SPRITE_FIRST_GLYPH);
        int spirit = glyph_which(glyph, GLYPH_START);
        if (spirit < 0 && glyph_role(glyph) != GLYPH_WALL) {
            sample_describe(stamps, glyph);
            return;
        }
        sprite = spirit < 0 ? SPRITE_STONE : (Sprite)spirit;
    }
    if (sprite == SPRITE_STONE) {
        stamps_add(stamps,
                   (Stamp){.art = ART_STONE_1, .at = cell_middle(0, 0), .tint = STONE_COLOUR});
        return;
    }
    /* The spirits come first, a pair for each mood. */
    figure_spirit(stamps, (SpiritId)(sprite % SPIRIT_COUNT),
                  (Pose){.mood = (Mood)(sprite / SPIRIT_COUNT)});
    for (Stamp *piece = stamps->list; piece < stamps->list + stamps->count; piece++) {
        const float shrink = 0.84f;
        piece->at =
            vec_moved(cell_floor(0, 0), piece->at.x * shrink + 0.8f, piece->at.y * shrink - 1.4f);
        piece->scale = evenly(shrink);
    }
}

/* SDL's blending wants colours that are not multiplied by their alpha. */
static uint32_t straightened(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24, result = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
        result |= SDL_min((pixel >> shift & 0xff) * 255 / alpha, 255) << shift;
    return result;
}

static void paint(Workshop *workshop, Sprite sprite, uint32_t *pixels, int size)
{
    View view = {.cell = size, .width = size, .height = size, .zoom = (float)size / CELL_PIXELS};
    atlas_set_zoom(&workshop->atlas, view.zoom);
    describe(&workshop->stamps, sprite);
    for (int i = 0; i < workshop->stamps.count; i++)
        stamp_paint(&workshop->stamps.list[i], &workshop->atlas, &view, pixels,
                    (SDL_Rect){0, 0, size, size});
    atlas_set_zoom(&workshop->atlas, 0);
    for (int i = 0; i < size * size; i++)
        pixels[i] = straightened(pixels[i]);
}

static SDL_Texture *make_texture(SDL_Renderer *renderer, Sprite sprite, int size)
{
    Workshop *workshop = calloc(1, sizeof *workshop);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Texture *texture = NULL;
    if (workshop && surface) {
        paint(workshop, sprite, surface->pixels, size);
        texture = SDL_CreateTextureFromSurface(renderer, surface);
    }
    if (texture)
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_FreeSurface(surface);
    free(workshop);
    return texture;
}

/* Sizes go up in steps of about an eighth, so a sprite that grows or squashes is not made anew for
 * every frame. */
static int rounded_up(int size)
{
    int step = 8;
    while (step < size && step < LARGEST_SPRITE)
        step += step / 8;
    return step;
}

SDL_Texture *sprites_get(SpriteCache *cache, SDL_Renderer *renderer, Sprite sprite, int size)
{
    size = rounded_up(size);
    CachedSprite *oldest = cache->entries;
    for (CachedSprite *entry = oldest; entry < cache->entries + SPRITE_CACHE_SIZE; entry++) {
        if (entry->texture && entry->sprite == sprite && entry->size == size) {
            entry->last_use = ++cache->uses;
            return entry->texture;
        }
        if (entry->last_use < oldest->last_use)
            oldest = entry;
    }
    if (oldest->texture)
        SDL_DestroyTexture(oldest->texture);
    *oldest = (CachedSprite){make_texture(renderer, sprite, size), sprite, size, ++cache->uses};
    return oldest->texture;
}

void sprites_clear(SpriteCache *cache)
{
    for (int i = 0; i < SPRITE_CACHE_SIZE; i++)
        if (cache->entries[i].texture)
            SDL_DestroyTexture(cache->entries[i].texture);
    *cache = (SpriteCache){0};
}
