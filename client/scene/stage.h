/* What everything that appears in a frame is given to work with. */
#pragma once

#include <math.h>

#include "client/scene/canvas.h"
#include "client/scene/particles.h"
#include "client/scene/scene.h"

enum {
    COLOUR_LUMEN = 0xffd27a,
    COLOUR_UMBRA = 0xa394ff,
    COLOUR_FIRE = 0xffb04a,
    COLOUR_DANGER = 0xff5468,
    COLOUR_SHADOW = 0x04040c,
};

typedef struct {
    const Level *level;
    World world;   /* between the two ticks */
    World before;  /* as the last frame showed it */
    bool cut;      /* it does not follow from `before`: a new level or a new attempt */
    Events events; /* since the last frame */
    bool rewinding;
    float fraction; /* of the way through the last tick */
    float upright;  /* 1, or -1 while the room is upside down; between as things flip over */
    SceneOptions options;
    double time;   /* seconds */
    float seconds; /* since the last frame */
    float ended;   /* seconds since the win or the death */
    Layers layers;
    Particles particles;
} Stage;

static inline uint32_t spirit_colour(SpiritId id)
{
    return id == LUMEN ? COLOUR_LUMEN : COLOUR_UMBRA;
}

static inline Vec feet_of(Box box)
{
    return vec_of((Point){box_centre(box).x, box.bottom});
}

static inline Vec middle_of(Box box)
{
    return vec_of(box_centre(box));
}

static inline bool stage_shows_death(const Stage *stage)
{
    return stage->world.outcome == OUTCOME_DISSOLVED || stage->world.outcome == OUTCOME_CAUGHT;
}

/* Runs from 0 to 1 so many times a second; stands still with reduced motion. */
static inline float stage_cycle(const Stage *stage, float hertz, float phase)
{
    double turns = (stage->options.reduced_motion ? 0 : stage->time * hertz) + phase;
    return (float)(turns - floor(turns));
}

/* From -1 to 1, for idle movement; 0 with reduced motion. */
static inline float stage_sway(const Stage *stage, float hertz, float phase)
{
    return stage->options.reduced_motion ? 0
                                         : sinf(stage_cycle(stage, hertz, phase) * 2 * HALF_TURN);
}

/* The same for brightness, at under three a second; 0 with reduced flashing too. */
static inline float stage_pulse(const Stage *stage, float hertz, float phase)
{
    return stage->options.reduced_flashing ? 0 : stage_sway(stage, hertz, phase);
}

/* Moves `value` toward 1 or 0, taking so many seconds for the whole way. */
static inline void stage_ease(const Stage *stage, float *value, bool on, float duration)
{
    *value = approach(*value, on, stage->cut ? 1 : stage->seconds / duration);
}

/* Under a dark level's mask. */
static inline void stage_put(Stage *stage, Stamp stamp)
{
    stamps_add(&stage->layers.hidden, stamp);
}

/* Over it. */
static inline void stage_show(Stage *stage, Stamp stamp)
{
    stamps_add(&stage->layers.seen, stamp);
}

/* What hangs upside down is drawn upright, after a mark, and then folded over with its particles.
 */
typedef struct {
    int hidden, seen, particle;
} Fold;

Fold stage_mark(const Stage *stage);
void stage_fold(Stage *stage, Fold since, float y, float upright);

/* For what is fixed in a cell: -1 if it hangs from the ceiling, or else 1. */
static inline float stage_upright_at(const Stage *stage, int x, int y)
{
    return level_hangs_at(stage->level, x, y) ? -1 : 1;
}

static inline Stamp glow_at(Vec at, float radius, uint32_t tint, float strength)
{
    return (Stamp){.art = ART_GLOW,
                   .at = at,
                   .scale = evenly(radius / 16),
                   .tint = tint,
                   .fade = 1 - strength,
                   .shine = 1};
}
