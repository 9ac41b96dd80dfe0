/* Textures of single things for the menus, kept for the sizes last asked for. */
#pragma once

#include "client/scene/scene.h"

enum {
    SPRITE_CACHE_SIZE = 48,
};

typedef struct {
    SDL_Texture *texture;
    Sprite sprite;
    int size;
    uint64_t last_use;
} CachedSprite;

/* All zeros is empty. */
typedef struct {
    CachedSprite entries[SPRITE_CACHE_SIZE];
    uint64_t uses;
} SpriteCache;

/* A square at least `size` pixels wide, valid until the next call, or NULL. */
SDL_Texture *sprites_get(SpriteCache *cache, SDL_Renderer *renderer, Sprite sprite, int size);
void sprites_clear(SpriteCache *cache);
