/* With many lurkers and many lights, tracing every pair on every tick would cost more than all the
 * rest of a server's work. So each lurker keeps a survey of a few cells around it: the lights that
 * cannot reach any point of them. It saves time, changes no result, and is in no snapshot. */
#pragma once

#include "common/sim/light.h"

enum {
    SURVEY_FROM_PAIRS = 64, /* of a lurker and a light */
};

static inline bool level_is_surveyed(const Level *level)
{
    int lights = level->block_count + (level->has_stands ? MAX_TORCHES : 0);
    return (level->body_count - level->block_count) * lights >= SURVEY_FROM_PAIRS;
}

/* The lights that are known not to reach `at`, a point beside or in the lurker numbered `body`.
 * Surveys anew if it lies outside the last survey. */
LightSet survey_hidden(const Level *level, World *world, int body, Point at);

/* For lights that have moved, grown or been lit. */
void surveys_forget_lights(const Level *level, World *world, LightSet lights);

/* For a gate that has opened. */
void surveys_forget_all(const Level *level, World *world);

/* Once a tick: forgets the lights that have moved, and now and then a whole survey, so that a light
 * which has come to rest is left out again. */
void surveys_age(const Level *level, World *world, LightSet moved);
