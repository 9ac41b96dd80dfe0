/* Which part of a level is on screen, and how large. It knows nothing of pixels in memory.
 *
 * Sizes are in screen pixels to the cell. At rest the size is a whole number, and one of a few, so
 * that the picture is sharp and is seldom painted anew. */
#pragma once

#include "client/scene/stage.h"

/* The room that there is for a level, in pixels. */
typedef struct {
    int width, height;
    SDL_Rect clear; /* the part that nothing covers */
    float density;  /* as in SceneCamera */
    bool is_held;   /* by camera_hold, and not aimed */
} Framing;

typedef struct {
    float value, speed;
} Glide;

typedef struct {
    Framing framing;
    Vec extent;       /* of the level */
    int whole, close; /* the sizes that show all of it and that follow one spirit; may be equal */
    int wanted;       /* the size that it is on its way to */
    Vec aim;          /* and the place */
    float ahead;      /* from -1 to 1: the side on which it shows more */
    float level_y;    /* the height that it keeps to while a spirit jumps */
    Glide x, y;       /* the place that is in the middle of the clear part */
    Glide size;
} Camera;

/* Follow it with camera_aim and camera_jump. */
void camera_frame(Camera *camera, const Level *level, Framing framing);

void camera_aim(Camera *camera, const Stage *stage, Follow follow);

/* Aims at a view of the caller's choice, as in SceneCamera. */
void camera_hold(Camera *camera, int cell, SDL_Point origin);

/* Toward the aim, but to no size under `smallest`. */
void camera_glide(Camera *camera, float seconds, float smallest);
void camera_jump(Camera *camera);

/* The place that is at the screen's top left corner: now, and once it has arrived. */
Vec camera_corner(const Camera *camera);
Vec camera_last_corner(const Camera *camera);

/* The most that can show beside the level and over or under it, in cells, at this size or above. */
Vec camera_overhang(const Camera *camera, float size);
