/* The picture of a level. It reads worlds and their events and never changes them, draws no text,
 * and looks the same on every renderer. Screen places are in the renderer's pixels. */
#pragma once

#include <SDL.h>

#include "common/sim/world.h"

typedef struct Scene Scene;

/* All zeros is the default. */
typedef struct {
    float brightness; /* of what is unlit, from -1 to 1 */
    bool outline;     /* along the boundary between lit and unlit */
    bool reduced_motion;
    bool reduced_flashing;
} SceneOptions;

typedef enum {
    FOLLOW_NOBODY,
    FOLLOW_LUMEN,
    FOLLOW_UMBRA,
    FOLLOW_BOTH,
} Follow;

/* The camera follows only where the whole level would leave the spirits too small, and glides from
 * one choice to the next. All zeros shows the whole level. */
typedef struct {
    Follow follow;
    float density;  /* pixels to a logical one */
    SDL_Rect clear; /* the part of the area, from its corner, that nothing covers; empty for all */

    /* With a `cell`, the view is the caller's instead, and changes at once. Beyond a few cells of
     * rock it shows nothing. Memory grows with the level's size in pixels. */
    int cell;         /* pixels */
    SDL_Point origin; /* of the level's top left corner, from the area's */
} SceneCamera;

/* Who should act next, and where. */
typedef struct {
    SpiritId spirit;
    Cell cell;
} SceneHint;

/* The worlds may jump, back as well as forward, from one frame to the next. */
typedef struct {
    const World *previous, *current; /* may be the same */
    float fraction;                  /* of the way from one to the other */
    float seconds;                   /* since the last frame; 0 holds every animation still */
    bool rewinding;                  /* they are being shown backwards; add no events meanwhile */
    const SceneHint *hint;           /* or NULL */

    /* Another run of the same level, whose spirits and moved pieces show as ghosts; or NULL. */
    const World *ghost_previous, *ghost_current;
} SceneFrame;

/* NULL without memory. Destroy it before its renderer. */
Scene *scene_create(SDL_Renderer *renderer);
void scene_destroy(Scene *scene);

/* Copies the level, which the next frames open on. A restart needs no call. */
void scene_set_level(Scene *scene, const Level *level);

/* The same for a level that is being edited: there is no fade, the camera stays, and only what has
 * changed is painted again. Any level will do. Clear `dark` to see all of a dark one. */
void scene_edit_level(Scene *scene, const Level *level);

void scene_set_options(Scene *scene, SceneOptions options);

/* Holds until the next level is set. */
void scene_set_camera(Scene *scene, SceneCamera camera);

/* Their effects begin in the next frame. */
void scene_add_events(Scene *scene, Events events);

/* Marks a spot for a few seconds, in place of that spirit's last mark. */
void scene_ping(Scene *scene, SpiritId from, Point at);

/* Fills all of `area`: the level, and rock around it. False, with SDL_GetError, if there is
 * no level or no memory. */
bool scene_draw(Scene *scene, const SceneFrame *frame, SDL_Rect area);

/* A new level, size or view is soft at first, so that no frame is late. Until this is true, go on
 * drawing, even a frame that stands still. */
bool scene_is_sharp(const Scene *scene);

/* Whether the area last drawn was too small for the whole level, so that following matters. */
bool scene_can_follow(const Scene *scene);

/* Both go by the area last drawn. A point on screen may lie outside the level. */
SDL_FPoint scene_to_screen(const Scene *scene, Point at);
Point scene_to_world(const Scene *scene, SDL_FPoint at);

/* For SDL_RENDER_DEVICE_RESET. Thumbnails are lost then too, and are the caller's to make again. */
void scene_device_reset(Scene *scene);

/* A still of the level's start, for the caller to destroy, or NULL. It takes a few milliseconds, so
 * keep it. The level being played is not disturbed. */
SDL_Texture *scene_thumbnail(Scene *scene, const Level *level, int width, int height);

typedef enum {
    SPRITE_LUMEN = LUMEN,
    SPRITE_UMBRA = UMBRA,
    SPRITE_LUMEN_HAPPY,
    SPRITE_UMBRA_HAPPY,
    SPRITE_LUMEN_HURT,
    SPRITE_UMBRA_HURT,
    SPRITE_STONE, /* a block of wall that fills its box */
    SPRITE_FIRST_GLYPH,
} Sprite;

/* The piece that a level's glyph stands for. */
static inline Sprite sprite_of_glyph(char glyph)
{
    return (Sprite)(SPRITE_FIRST_GLYPH + (uint8_t)glyph);
}

/* All zeros is the sprite as it is, facing right. */
typedef struct {
    SDL_RendererFlip flip;
    float degrees;  /* clockwise */
    float fade;     /* 1 is invisible */
    SDL_Color tint; /* none while its alpha is 0 */
} SpriteStyle;

/* Draws one thing, sharp at any size, with or without a level. A square box keeps its shape. */
void scene_draw_sprite(Scene *scene, Sprite sprite, SDL_FRect box, SpriteStyle style);
