/* A level as the players see and hear it: the scene, its name, hint, time and deaths, the controls,
 * and word of a death or a win. It is told of worlds and never steps one, so they may as well come
 * from the network. */
#pragma once

#include "client/play/controls.h"

typedef struct {
    const Level *level; /* the caller keeps it alive */
    int own;            /* the SpiritId that this player moves, or BOTH_SPIRITS */
    int number;         /* in its chapter, from 1; 0 for a level from a file */
    World previous, current;
    double moved_at[SPIRIT_COUNT]; /* when each first did in this level; infinite until then */
    World ended;                   /* the last death or win */
    double ended_at;
    bool new_best;
    Rect view; /* where the scene was last drawn */
} Stage;

typedef struct {
    float fraction; /* of the way from the previous world to the current one */
    uint32_t deaths;
    bool still;        /* paused: nothing moves, and no frames are asked for */
    bool covered;      /* by a menu, so the stage's own buttons are left out */
    const char *aside; /* said in place of the hint; may be NULL */
} StageFrame;

typedef enum {
    STAGE_NOTHING,
    STAGE_PAUSE,
    STAGE_RESTART,
} StageRequest;

/* `id` is the catalog's, or empty. Follow it with stage_start_attempt. */
void stage_set_level(Stage *stage, App *app, const Level *level, const char *id, int own);

/* Takes back the scene, the ambience and the controls. Call it on returning from another screen. */
void stage_enter(Stage *stage, App *app);

void stage_start_attempt(Stage *stage, App *app, const World *world);

/* After each tick. A death or a win is announced when `events` has it. */
void stage_follow(Stage *stage, App *app, const World *world, Events events);

/* Fills the window. Esc and the buttons at the top come back as a request; for R, see
 * input_is_restart. */
StageRequest stage_draw(Stage *stage, App *app, StageFrame frame);
