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
    Rect area; /* where the scene was last drawn */
} LevelView;

typedef struct {
    float fraction; /* of the way from the previous world to the current one */
    uint32_t deaths;
    bool still;        /* paused: nothing moves, and no frames are asked for */
    bool covered;      /* by a menu: the level is dimmed, and has no buttons */
    const char *aside; /* said in place of the hint; may be NULL */
} ViewFrame;

typedef enum {
    VIEW_NOTHING,
    VIEW_PAUSE,
    VIEW_RESTART,
} ViewRequest;

/* `id` is the catalog's, or empty. Follow it with level_view_start_attempt. */
void level_view_set_level(LevelView *view, App *app, const Level *level, const char *id, int own);

/* Takes back the scene, the ambience and the controls. Call it on returning from another screen. */
void level_view_enter(LevelView *view, App *app);

void level_view_start_attempt(LevelView *view, App *app, const World *world);

/* After each tick. A death or a win is announced when `events` has it. */
void level_view_follow(LevelView *view, App *app, const World *world, Events events);

/* Fills the window. Esc and the buttons at the top come back as a request; for R, see
 * input_is_restart. */
ViewRequest level_view_draw(LevelView *view, App *app, ViewFrame frame);
