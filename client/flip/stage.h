/* The pieces that a corridor is painted from, at one instant. */
#pragma once

#include "client/app/app.h"
#include "common/flip/flip.h"

#define HALF_TURN 3.1415927f

/* One corridor's place on screen. */
typedef struct {
    App *app;
    Painter *paint;
    const Corridor *corridor;
    Rect box, air; /* with the stone, and between it */
    float unit;    /* the runner's size, and the measure of everything else */
    float pitch;   /* from column to column */
} FlipStage;

typedef struct {
    float column;
    float height; /* 0 on the floor, 1 on the ceiling */
    float stretch;
    Sprite sprite;
} FlipPose;

FlipStage stage_for(App *app, Rect box, const FlipCourse *course, int level);
FlipStage stage_shifted(FlipStage stage, float widths);
SDL_FPoint stage_place(const FlipStage *stage, float column, float height);

/* From the back to the front. */
void stage_draw_far_wall(const FlipStage *stage, const FlipPose *pose);
void stage_draw_light(const FlipStage *stage, const FlipPose *pose);
void stage_draw_corridor(const FlipStage *stage, const FlipState *state, const FlipPose *pose);
void stage_draw_runner(const FlipStage *stage, const FlipPose *pose);

/* A burst that flies `reach` units as `amount` goes from 0 to 1. */
void stage_draw_sparks(const FlipStage *stage, const FlipPose *from, float amount, float reach,
                       SDL_Color color);

static inline float smooth(float amount)
{
    amount = clamp_f(amount, 0, 1);
    return amount * amount * (3 - 2 * amount);
}

/* Steep in the middle, so that a flip passes between the obstacles on either side. */
static inline float height_between(float from, float to, float amount)
{
    return from + (to - from) * smooth(amount);
}
