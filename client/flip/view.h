/* Gravity Flip as a player sees and steers it: score, board, status line, buttons and sound.
 *
 * The view never advances the game. It hands back what the player asked for, and is shown each new
 * state, whether that comes from the reducer next door or from a server. */
#pragma once

#include "client/flip/board.h"

typedef struct {
    FlipCourse course;
    FlipTurn turn;            /* `turn.after` is the state on show */
    FlipAction partners_move; /* which this player cannot make; FLIP_NO_ACTION when alone */
} FlipView;

/* The course and every state must be valid. */
void flip_view_open(FlipView *view, const FlipCourse *course, const FlipState *state);

/* Acts out `action`, which has led to `state`, or cuts to that if moves were missed in between. It
 * also records the best score. */
void flip_view_show(FlipView *view, App *app, FlipAction action, const FlipState *state);

/* Both of these give FLIP_NO_ACTION unless the player asked for something. An event is the view's,
 * and nobody else's, if the result is true. */
bool flip_view_event(FlipView *view, App *app, const SDL_Event *event, FlipAction *action);
FlipAction flip_view_draw(FlipView *view, App *app, Rect area);
