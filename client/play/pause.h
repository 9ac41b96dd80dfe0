/* The pause menu. */
#pragma once

#include "client/app/app.h"

typedef enum {
    PAUSE_NOTHING,
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_SOLUTION,
    PAUSE_LEVELS,
    PAUSE_SETTINGS,
    PAUSE_LEAVE,
} PauseChoice;

/* Zero means default. */
typedef struct {
    const char *title;
    const char *levels_key, *leave_key; /* the words on those two buttons */
    bool offer_solution;
} PauseMenu;

/* Call it as the menu opens, to start from Resume. */
void pause_begin(App *app);

/* Over whatever has been drawn. Going back resumes. */
PauseChoice pause_draw(App *app, PauseMenu menu);
