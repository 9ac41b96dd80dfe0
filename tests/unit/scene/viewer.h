/* A picture and a world to look at in it, as a cmocka fixture. */
#pragma once

#include "client/scene/picture.h"
#include "tests/support/test.h"

typedef struct {
    Picture *picture;
    World world;
    int width, height;
} Viewer;

int viewer_set_up(void **state);
int viewer_tear_down(void **state);

#define VIEWER_TEST(test) cmocka_unit_test_setup_teardown(test, viewer_set_up, viewer_tear_down)

/* Shows the level's start, with `cell` pixels to the cell. */
void viewer_open(Viewer *viewer, const Level *level, int cell);

void viewer_paint(Viewer *viewer, float seconds);

/* Plays and paints so many ticks, and returns what happened in them. */
Events viewer_play(Viewer *viewer, Keys lumen, Keys umbra, int ticks);

SDL_Color viewer_pixel(const Viewer *viewer, Vec at);

/* How many cells the last frame painted. */
int viewer_painted_cells(const Viewer *viewer);

/* The first stamp of this art in the last frame, or NULL. */
const Stamp *viewer_find(const Viewer *viewer, ArtId art);
