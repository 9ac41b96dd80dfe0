#include "common/sim/hourglass.h"

#include "common/sim/bodies.h"
#include "common/sim/lurkers.h"

enum {
    LONGEST_FALL_TICKS = 4 * TICKS_PER_SECOND, /* through the tallest level */
};

bool spirit_at_hourglass(const Level *level, const World *world, SpiritId id)
{
    Box body = spirit_box(&world->spirits[id]);
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (glyph_role(level_glyph(level, x, y)) == GLYPH_HOURGLASS)
                return true;
    return false;
}

/* Plays a tick whatever the last one came to. False once nothing has risen or fallen in it and no
 * shield is draining. */
static bool goes_on(const Level *level, World *world)
{
    World before = *world;
    world->outcome = OUTCOME_PLAYING;
    world_step(level, world, (Keys[SPIRIT_COUNT]){0});
    bool going = before.turn_ticks > 0 || before.open_gates != world->open_gates;
    for (int i = 0; i < mover_count(level); i++)
        going |= mover_place(&before, i).y != mover_place(world, i).y;
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        if (before.spirits[id].shield == 0 || lurkers_catch(level, world, (SpiritId)id))
            world->spirits[id].shield = 0;
        going |= world->spirits[id].shield < before.spirits[id].shield;
    }
    return going;
}

void hourglass_foresee(const Level *level, const World *world, World *landing)
{
    *landing = *world;
    if (landing->turn_ticks == 0)
        landing->turn_ticks = TURN_TICKS;
    int ticks = 0;
    while (ticks < TURN_TICKS + LONGEST_FALL_TICKS && goes_on(level, landing))
        ticks++;
}

Events hourglass_run(const Level *level, World *world)
{
    if (world->turn_ticks == 0 || --world->turn_ticks > 0)
        return 0;
    world->upside_down = !world->upside_down;
    for (Spirit *spirit = world->spirits; spirit < world->spirits + SPIRIT_COUNT; spirit++) {
        spirit->speed_y = 0;
        spirit->grounded = spirit->rising = false;
        spirit->coyote_ticks = 0;
    }
    for (int i = 0; i < level->body_count; i++)
        world->bodies[i].speed_y = 0;
    return event_bit(EVENT_TURN_OVER);
}

Events hourglass_use(const Level *level, World *world, Keys pressed[SPIRIT_COUNT])
{
    bool used = false;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        if (pressed[id] & KEY_USE && spirit_at_hourglass(level, world, id)) {
            pressed[id] &= (Keys)~KEY_USE;
            used = true;
        }
    }
    if (!used || world->turn_ticks > 0)
        return 0;
    world->turn_ticks = TURN_TICKS;
    return event_bit(EVENT_TURN_BEGIN);
}
