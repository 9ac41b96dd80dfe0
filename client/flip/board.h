/* The picture of a corridor, its runner and the path so far. It only shows what it is told. */
#pragma once

#include "client/flip/stage.h"

/* The last thing that happened, which the board acts out. */
typedef struct {
    FlipState before, after;
    FlipAction action;
    FlipResult result;
    double at; /* on the interface's clock */
} FlipTurn;

/* Fills `box`, and asks for frames for as long as something moves. */
void flip_board_draw(App *app, Rect box, const FlipCourse *course, const FlipTurn *turn);
