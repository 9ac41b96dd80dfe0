/* A level as the players see and hear it: the scene, the bar above it and the controls below. It is
 * shown worlds and never steps one. level_bar.c draws the bar, and level_notes.c what floats beside
 * the spirits. */
#pragma once

#include "client/online/view.h"
#include "client/screens/level_controls.h"

enum {
    VIEW_TRAIL_WORLDS = 48,
    VIEW_MAX_NOTES = 12,
};

/* Starts as all zeros. */
typedef struct {
    LevelInPlay level; /* a copy, which stays on show while the next one arrives */
    int number;        /* in its chapter, from 1; 0 for a level from a file */
    PlayView play;     /* with the worlds on show */
    bool shows_all;    /* by the player's choice, where the camera would follow */
    double opened_at;
    double moved_at[SPIRIT_COUNT]; /* when each first did in this level; infinite until then */
    World death;                   /* the last one */
    double died_at;

    /* The last few seconds, oldest first, to run through backwards when play jumps back. */
    World trail[VIEW_TRAIL_WORLDS];
    int trail_count;
    uint32_t unwinds_from; /* the tick, or 0 */
    double unwinds_since;

    /* As last drawn. */
    Rect area; /* between the bar and the controls; under fingers the scene goes on behind both */
    Rect tools, hint_box;
    Rect notes[VIEW_MAX_NOTES];
    int note_count;
} LevelView;

/* Zero means default. */
typedef struct {
    bool still;        /* nothing moves, and no frames are asked for */
    const char *aside; /* said in place of the level's hint */
    float tools_width; /* to leave free in the bar, as `tools` */
    bool can_rewind;
    bool is_watched; /* and not played, so it has no controls */
    bool is_paused;  /* the pause lies over the bar and the controls */
    Icon pointed_at; /* that of the bar's button which the card of help speaks of */
    const SceneHint *hint;
    const World *ghost_previous, *ghost_current;
} ViewFrame;

/* What was done with the bar's buttons. */
typedef struct {
    bool pause, hint, holds_rewind;
} BarUse;

/* Takes back the scene, the ambience and the controls. Call it on returning from another screen. */
void level_view_enter(LevelView *view, App *app);

/* Once a turn, with what has happened since the last. */
void level_view_follow(LevelView *view, App *app, const LevelInPlay *level, const PlayView *play,
                       Events events);

/* Fills the window. */
BarUse level_view_draw(LevelView *view, App *app, ViewFrame frame);

/* After that: a place of this size beside a spirit, clear of both spirits and of the others given
 * out in this frame. */
Rect level_view_place(LevelView *view, const App *app, SpiritId spirit, float width, float height);

/* The rest is shared by the view's own files. */

BarUse level_bar_draw(LevelView *view, App *app, Rect bar, ViewFrame frame);
void level_notes_draw(LevelView *view, App *app, ViewFrame frame);
bool level_view_is_teaching(const LevelView *view);
