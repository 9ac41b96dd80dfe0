#include "client/editor/leaps.h"

#include <string.h>

#include "client/editor/preview.h"
#include "common/base/util.h"
#include "common/sim/spirits.h"

enum {
    STEERING_STEP = 3, /* ticks, in which a spirit goes a third of a cell */
    LONGEST_STEERING = TICKS_PER_SECOND,
};

typedef struct {
    int side;     /* -1 or 1 */
    bool runs_up; /* to the edge, rather than jumping from where she stands */
    int jump_ticks, steer_from, steer_until;
} Leap;

static void take_off(Spirit *spirit, const Level *level, const World *world, Cell from, Leap leap)
{
    *spirit = (Spirit){.at = standing_in(from, SPIRIT_WIDTH, SPIRIT_HEIGHT),
                       .grounded = true,
                       .coyote_ticks = COYOTE_TICKS};
    if (!leap.runs_up)
        return;
    int32_t to_the_edge = leap.side * ((CELL + SPIRIT_WIDTH) / 2 - PIXEL);
    spirit->at.x += solids_allow(level, world, spirit_box(spirit), AXIS_X, to_the_edge);
    spirit->speed_x = leap.side * RUN_SPEED;
}

/* With a foot on a ledge, her middle may be over the drop. */
static void note_landing(Leaps *leaps, const Level *level, const World *world, Box body)
{
    int y = cell_of(box_centre(body).y);
    for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
        if (preview_floor_below(world, level, (Cell){(int16_t)x, (int16_t)y}).y == y)
            leaps->lands[y][x] = true;
}

static void try_leap(Leaps *leaps, const Level *level, const World *start, Cell from, Leap leap,
                     Arc *arc)
{
    World world = *start;
    Spirit *spirit = &world.spirits[LUMEN];
    take_off(spirit, level, &world, from, leap);
    arc->ticks = 0;
    for (int tick = 0; tick < LEAP_MAX_TICKS; tick++) {
        bool steers = tick >= leap.steer_from && tick < leap.steer_until;
        Keys keys = (Keys)((tick < leap.jump_ticks ? KEY_JUMP : 0) |
                           (steers ? (leap.side < 0 ? KEY_LEFT : KEY_RIGHT) : 0));
        uint64_t pushed = 0;
        arc->middles[arc->ticks++] = box_centre(spirit_box(spirit));
        spirit_move(level, &world, LUMEN, keys, &pushed);
        spirit->keys = keys;
        if (spirit->grounded) {
            note_landing(leaps, level, &world, spirit_box(spirit));
            return;
        }
    }
}

void leaps_find(Leaps *leaps, const Level *level, const World *world, Cell from)
{
    static const int jumps[] = {0, 4, 10, LEAP_MAX_TICKS}, delays[] = {0, 8, 16};
    memset(leaps->lands, 0, sizeof leaps->lands);
    for (int i = 0; i < LEAP_SIDES; i++) {
        Arc *arc = &leaps->longest[i];
        Leap leap = {.side = 2 * i - 1};
        for (size_t way = 0; way < COUNT_OF(jumps) * (COUNT_OF(delays) + 1); way++) {
            size_t start = way / COUNT_OF(jumps);
            leap.jump_ticks = jumps[way % COUNT_OF(jumps)];
            leap.runs_up = start == COUNT_OF(delays);
            leap.steer_from = leap.runs_up ? 0 : delays[start];
            for (leap.steer_until = leap.steer_from; leap.steer_until < LONGEST_STEERING;
                 leap.steer_until += STEERING_STEP)
                try_leap(leaps, level, world, from, leap, arc);
        }
        leap = (Leap){leap.side, true, LEAP_MAX_TICKS, 0, LEAP_MAX_TICKS};
        try_leap(leaps, level, world, from, leap, arc);
    }
}
