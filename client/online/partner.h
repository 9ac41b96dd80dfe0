/* Where the partner is drawn. The guess runs her past every ledge at which she has stopped, so she
 * is shown as she was about a round trip ago, by which time her real keys have come.
 *
 * All else is shown as it is now. She therefore hurries to meet whatever she is about to touch,
 * stays in the present while she pushes or carries a light, and then falls behind again. */
#pragma once

#include "common/sim/world.h"

enum {
    PARTNER_MOMENTS = 64,
    SUBTICKS = 16, /* to the tick */
};

typedef struct {
    uint32_t counts[EVENT_COUNT];
} EventTally;

typedef enum {
    TIE_NONE,
    TIE_TOUCH, /* she works a device or rides a block, and should be seen to */
    TIE_FAST,  /* nothing before this moment fits the present */
} Tie;

typedef struct {
    Spirit spirit;
    Tie tie;
    EventTally events;
} Moment;

/* Times are in subticks. */
typedef struct {
    const Level *level;
    SpiritId id;
    Moment moments[PARTNER_MOMENTS]; /* by tick, in a ring: the truth, and after it the guess */
    int32_t first;                   /* the earliest that it knows */
    int32_t shown, shown_before;     /* at the player's latest tick, and at the one before */
    int32_t news_age;                /* of her keys as they arrive, smoothed */
} Partner;

/* Forgets her past, but not how late news of her is. */
void partner_start(Partner *partner, const World *world, const EventTally *events);

/* Notes or rewrites her moment in one step of a world, with all that has happened so far. */
void partner_note(Partner *partner, const World *before, const World *after,
                  const EventTally *events);

/* Her latest keys have come, and are so many ticks behind the player's. */
void partner_hear(Partner *partner, int32_t ticks);

/* Goes on by a tick, to the player's `tick`. `present` is the guess, played on with these keys. */
void partner_advance(Partner *partner, const World *present, uint32_t tick,
                     const Keys keys[SPIRIT_COUNT]);

/* After her moments were rewritten: goes back to the one that is nearest to where she was drawn. */
void partner_rejoin(Partner *partner, const World *present, Point drawn);

/* Skips the moments at which she cannot be shown in `present`; all of them with `to_the_end`. */
void partner_fit(Partner *partner, const World *present, bool to_the_end);

Point partner_place(const Partner *partner, int32_t time);

/* What has happened up to the moment on show. */
const EventTally *partner_events(const Partner *partner);

/* Puts her into a world as she was at `time`. */
void partner_put(const Partner *partner, int32_t time, World *world);

/* Once she is where she will be drawn: she looks safe only if she was, and that place still is. */
void partner_feel_light(const Partner *partner, const World *present, World *shown);
