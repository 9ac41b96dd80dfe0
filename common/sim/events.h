/* What happened during a tick, for sound and effects. The rules never read it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/level/level.h"

typedef enum {
    /* Each of these happens to a spirit, and is followed by a free number for Umbra's. */
    EVENT_JUMP = 0,
    EVENT_LAND = 2,
    EVENT_ENTER_DOOR = 4,
    EVENT_DISSOLVE = 6,

    EVENT_WIN = 8,
    EVENT_LAMP_LAND,  /* or a shade */
    EVENT_PLATE_DOWN, /* a group's first plate; EVENT_PLATE_UP is its last */
    EVENT_PLATE_UP,
    EVENT_GATE_OPEN,
    EVENT_GATE_CLOSE,
    EVENT_TORCH_TAKE, /* from a stand or from the ground; also a renewal */
    EVENT_TORCH_UPGRADE,
    EVENT_TORCH_PLANT,
    EVENT_TORCH_BLOWN_OUT,
    EVENT_TORCH_BURNT_OUT,
    EVENT_TORCH_REFUSED,
    EVENT_LURKER_FREEZE,
    EVENT_LURKER_WAKE,
    EVENT_TURN_BEGIN, /* a spirit has used an hourglass */
    EVENT_TURN_OVER,  /* gravity has reversed */
    EVENT_COUNT,
} Event;

typedef uint32_t Events; /* a set */

static inline Events event_bit(Event event)
{
    return (Events)1 << event;
}

static inline Events spirit_event_bit(Event event, SpiritId spirit)
{
    return event_bit(event) << spirit;
}
