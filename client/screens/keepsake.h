/* Someone else's level, which one press adds to the player's own. */
#pragma once

#include "client/app/app.h"
#include "common/load/load.h"

/* All zeros offers nothing. */
typedef struct {
    LevelSource source;
} Keepsake;

/* Offers a copy of this one in place of any other, unless the player has it already. */
void keepsake_offer(Keepsake *keepsake, const LevelSource *source);
void keepsake_close(Keepsake *keepsake);

/* It may be NULL. */
static inline bool keepsake_is_on_offer(const Keepsake *keepsake)
{
    return keepsake && keepsake->source.bytes;
}

#define KEEPSAKE_BUTTON ((Button){.key = "yours.keep", .icon = ICON_KEEP})

void keepsake_take(Keepsake *keepsake, App *app);
