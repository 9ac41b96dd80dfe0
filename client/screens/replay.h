/* Watching a route, which can be paused, slowed and wound to and fro. */
#pragma once

#include "client/app/app.h"
#include "common/match/route.h"

/* Plays it from `start` or, if that is NULL, from the level's start. All is copied. */
void replay_open(App *app, const char *id, const Level *level, const World *start,
                 const Route *route);
