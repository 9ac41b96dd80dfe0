/* Turns what happens in a world into cues for the synthesizer.
 *
 * Running sounds (steps, pushing, a draining shield) come only from ticks never seen before.
 * An event is remembered, so that it stays quiet when a rollback plays it again, even a
 * little moved. */
#pragma once

#include "client/audio/sounds.h"
#include "common/sim/world.h"

enum {
    DIRECTOR_MAX_CUES = 48,
    DIRECTOR_MEMORY = 8, /* of each event */
};

typedef struct {
    SoundCue cues[DIRECTOR_MAX_CUES];
    int count;
} SoundCues;

typedef struct {
    uint32_t tick; /* 0 in a free slot */
    bool undone;   /* by a rollback, so it may well come again */
} Heard;

typedef struct {
    int32_t x;
    int32_t to_step, to_scrape;       /* units still to walk */
    uint32_t next_drain, next_lurker; /* ticks */
    unsigned steps;
} Pacing;

typedef struct {
    uint32_t last_tick, newest_tick;
    uint32_t next_gutter;
    unsigned rewind_beats;
    bool ended;
    Pacing spirits[SPIRIT_COUNT];
    Heard heard[EVENT_COUNT][DIRECTOR_MEMORY];
} Director;

/* Begins an attempt, and returns its opening sound. */
SoundCue director_start(Director *director, const Level *level);

/* Play goes on from this world, which may be an earlier one: what follows it has not been heard. */
void director_resume(Director *director, const World *world);

/* The same for a world that is shown backwards, at an even beat. Its sound is the higher the
 * farther it has come since the last. */
SoundCue director_rewind(Director *director, const World *world);

void director_follow(Director *director, const Level *level, const World *world, Events events,
                     SoundCues *cues);
