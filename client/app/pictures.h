/* Stills of levels. They are made when first drawn and kept here, so that no screen holds a texture
 * that a reset of the graphics device, or a change of brightness, would spoil. */
#pragma once

#include "client/scene/scene.h"

enum {
    PICTURES_MAX = 48,
};

typedef struct {
    SDL_Texture *texture;
    uint64_t fingerprint, last_use;
    int width, height;
} Still;

/* All zeros is empty. */
typedef struct {
    Still stills[PICTURES_MAX];
    uint64_t uses;
    int made; /* in this frame */
} Pictures;

void pictures_forget(Pictures *pictures);

/* Only a few are made in a frame, so that a page of them opens at once. Until its turn comes a
 * picture is of another size, or NULL, and `is_final` is false. */
SDL_Texture *pictures_get(Pictures *pictures, Scene *scene, const Level *level, SDL_Rect box,
                          bool *is_final);
