/* What each end can do beyond the first release, which can do none of it. A client names its own
 * as it enters, and the room names everyone's. The numbers are the wire's: never reuse one. */
#pragma once

#include "common/level/glyphs.h"

typedef uint32_t Features; /* a set */

enum {
    /* A pick is answered without its file coming back, and one that cannot be read costs no seat.
     */
    FEATURE_PICK_ANSWERS = 1 << 0,
    /* Rewind, going on from before a death, shared hints, a slower speed, a choice after a win. */
    FEATURE_SECOND_CHANCES = 1 << 1,

    FEATURE_LEVEL_SHIFT = 8, /* from here up, LevelNeeds */

    FEATURES_OWN = FEATURE_PICK_ANSWERS | FEATURE_SECOND_CHANCES |
                   (NEEDS_SHADES | NEEDS_HOURGLASSES | NEEDS_SPREADSHEETS) << FEATURE_LEVEL_SHIFT,
};

static inline Features features_for_level(const Level *level)
{
    return level_needs(level) << FEATURE_LEVEL_SHIFT;
}

static inline bool features_include(Features features, Features wanted)
{
    return (features & wanted) == wanted;
}
