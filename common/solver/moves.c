#include "common/solver/moves.h"

#include "common/base/util.h"
#include "common/sim/hourglass.h"
#include "common/sim/light.h"

enum {
    ALWAYS = UINT8_MAX,
    SETTLE_TICKS = 240,
    FOLLOW_MARGIN = 10 * PIXEL,
    HOP_DISTANCE = 36 * PIXEL,
    WAY_JUMP_TICKS = 20,
};

/* A gait with a length of its own. After the run-up, it counts ticks and ends on the ground. */
typedef struct {
    bool from_brink; /* the run-up starts where the ground or the safety ends */
    uint8_t run_up;
    uint8_t jump_until;
    uint8_t steer_from, steer_until;
    bool turns; /* steers the other way after that */
} Timing;

static const Timing timings[GAIT_COUNT] = {
    [GAIT_JUMP] = {.jump_until = 20, .steer_until = 24},
    [GAIT_RUNNING_JUMP] = {.run_up = 5, .jump_until = 20, .steer_until = ALWAYS},
    [GAIT_CLIMB] = {.jump_until = 20, .steer_from = 8, .steer_until = 24},
    [GAIT_DOUBLE_BACK] = {.from_brink = true, .turns = true},
    [GAIT_HALF_JUMP] = {.jump_until = 20, .steer_until = 12},
    [GAIT_LATE_JUMP] = {.jump_until = 20, .steer_from = 14, .steer_until = ALWAYS},
    [GAIT_HOP] = {.run_up = 3, .jump_until = 4, .steer_until = ALWAYS},
    [GAIT_LOW_JUMP] = {.run_up = 5, .jump_until = 10, .steer_until = ALWAYS},
    [GAIT_SHORT_RUNNING_JUMP] = {.run_up = 5, .jump_until = 20, .steer_until = 26},
    [GAIT_LEDGE_JUMP] = {.from_brink = true, .jump_until = 20, .steer_until = ALWAYS},
    [GAIT_LAST_MOMENT_JUMP] = {.from_brink = true,
                               .run_up = 4,
                               .jump_until = 20,
                               .steer_until = ALWAYS},
    [GAIT_LEDGE_HOP] = {.from_brink = true, .run_up = 2, .jump_until = 7, .steer_until = ALWAYS},
    [GAIT_JUMP_AROUND] = {.run_up = 3, .jump_until = 20, .steer_until = 4, .turns = true},
    [GAIT_LEDGE_JUMP_AROUND] = {.from_brink = true, .jump_until = 20, .turns = true},
    [GAIT_LATE_DOUBLE_BACK] = {.from_brink = true, .run_up = 2, .turns = true},
    [GAIT_JUMP_UP] = {.jump_until = 20},
    [GAIT_DART_AND_BLOW] = {.from_brink = true, .turns = true},
    [GAIT_JUMP_AND_BLOW] = {.jump_until = 20},
};

typedef struct {
    uint8_t steer_from, steer_until; /* ALWAYS is until it lands */
    bool turns;
    bool jumps;
    uint8_t jump_at;
} Way;

/* clang-format off */
#define RECOVERIES(jumps, at)                                                                      \
    {0, ALWAYS, false, jumps, at}, {0, 0, false, jumps, at}, {0, 5, false, jumps, at},             \
    {0, 10, false, jumps, at}, {0, 16, false, jumps, at}, {0, 24, false, jumps, at},               \
    {8, ALWAYS, false, jumps, at}, {16, ALWAYS, false, jumps, at}, {0, 6, true, jumps, at},        \
    {0, 14, true, jumps, at}, {0, 24, true, jumps, at}
/* clang-format on */

static const Way ways[] = {
    [WAY_FIRST_TURNING / 2] = {.steer_from = TURN_TICKS, .steer_until = ALWAYS},
    {.steer_until = ALWAYS},

    [WAY_FIRST_RARE_TURNING / 2] = {.steer_from = TURN_TICKS, .steer_until = TURN_TICKS + 14},
    {.steer_from = TURN_TICKS, .steer_until = TURN_TICKS + 24},
    {.steer_from = TURN_TICKS + 14, .steer_until = ALWAYS},
    {.steer_from = TURN_TICKS - 12, .steer_until = ALWAYS},
    {.steer_from = TURN_TICKS - 12, .steer_until = TURN_TICKS + 4, .turns = true},
    {.steer_until = TURN_TICKS / 2},
    {.steer_until = TURN_TICKS},
    {.jumps = true, .jump_at = 10},
    {.steer_until = ALWAYS, .jumps = true, .jump_at = 10},

    [WAY_FIRST_DODGE / 2] = {.steer_until = 14},
    {.steer_until = 30},
    {.steer_until = ALWAYS, .jumps = true, .jump_at = 4},

    [WAY_FIRST_RECOVERY / 2] = RECOVERIES(false, 0),
    RECOVERIES(true, 0),
    RECOVERIES(true, 2),
    RECOVERIES(true, 8),
};

_Static_assert(2 * COUNT_OF(ways) == WAY_COUNT, "the ranges in moves.h must match the table");

static bool blocks_rest(const Level *level, const World *world)
{
    for (int i = 0; i < level->block_count; i++)
        if (world->bodies[i].speed_y != 0)
            return false;
    return world->turn_ticks == 0;
}

static bool spirit_rests(const Spirit *spirit)
{
    return spirit->grounded && spirit->speed_x == 0 && spirit->keys == 0 &&
           spirit->buffer_ticks == 0 && spirit->shield == SHIELD_FULL;
}

bool world_is_calm(const Level *level, const World *world)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (!world->spirits[id].grounded || !spirit_is_safe(world, id))
            return false;
    return world->outcome == OUTCOME_PLAYING && blocks_rest(level, world);
}

bool world_is_at_rest(const Level *level, const World *world)
{
    return spirit_rests(&world->spirits[LUMEN]) && spirit_rests(&world->spirits[UMBRA]) &&
           world_is_calm(level, world);
}

bool gait_seeks_brink(Gait gait)
{
    return timings[gait].from_brink;
}

Move move_alone(SpiritId id, Gait gait, int direction, int ticks)
{
    Move move = {.ticks = (uint16_t)ticks};
    move.parts[id] = (Part){.gait = (uint8_t)gait, .direction = (int8_t)direction};
    return move;
}

void play_start(Play *play, const World *world, Move move)
{
    play->world = *world;
    play->move = move;
    play->tick = 0;
    play->least_shield = SHIELD_FULL;
    play->events = 0;
    play->turn_began = world->turn_ticks > 0 ? world->turn_ticks - TURN_TICKS : 0;
    play->turns_left = move.parts[LUMEN].turns + move.parts[UMBRA].turns;
    /* Whoever is already in the air cannot wait for it. */
    play->awaits_turn = play->turns_left > 0 && world->turn_ticks == 0 &&
                        world->spirits[LUMEN].grounded && world->spirits[UMBRA].grounded;
    play->ghost = NOBODY;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Part *part = &move.parts[id];
        const Timing *timing = &timings[part->gait];
        play->actors[id].launch = timing->from_brink ? NEVER : part->delay + timing->run_up;
        play->actors[id].hurt_at = play->actors[id].brushed_at = NEVER;
        play->actors[id].bounced_at = NEVER;
        play->actors[id].done = play->actors[id].pushed = false;
        play->actors[id].heading = part->direction;
    }
}

/* Keys */

static Keys key_toward(int direction)
{
    return (Keys)(direction > 0 ? KEY_RIGHT : direction < 0 ? KEY_LEFT : 0);
}

static Keys follow_keys(const Level *level, const Play *play, SpiritId id)
{
    int direction = (int)play->move.parts[id].direction;
    Point ahead = box_centre(spirit_box(&play->world.spirits[id]));
    ahead.x = clamp_i32(ahead.x + direction * FOLLOW_MARGIN, 0, level->width * CELL - 1);
    bool safe_ahead = is_lit(level, &play->world, ahead) == (id == LUMEN);
    return safe_ahead || !spirit_is_safe(&play->world, id) ? key_toward(direction) : 0;
}

static Keys run_keys(const Level *level, const Play *play, SpiritId id)
{
    const Spirit *spirit = &play->world.spirits[id];
    int direction = (int)play->move.parts[id].direction;
    Point centre = box_centre(spirit_box(spirit));
    int x = cell_of(max_i32(0, centre.x + direction * HOP_DISTANCE)), y = cell_of(centre.y);
    bool hops = spirit->grounded && !(spirit->keys & KEY_JUMP) &&
                level_tile(level, x, y) == TILE_WALL &&
                level_tile(level, x, y - world_down(&play->world)) != TILE_WALL;
    return key_toward(direction) | (hops || spirit->rising ? KEY_JUMP : 0);
}

static Keys timed_keys(Play *play, SpiritId id)
{
    const Part *part = &play->move.parts[id];
    const Timing *timing = &timings[part->gait];
    const Spirit *spirit = &play->world.spirits[id];
    int direction = (int)part->direction;
    int *launch = &play->actors[id].launch;
    if (*launch == NEVER && (!spirit->grounded || !spirit_is_safe(&play->world, id)))
        *launch = play->tick + timing->run_up;
    if (*launch == NEVER || play->tick < *launch)
        return key_toward(direction);

    int tick = play->tick - *launch;
    play->actors[id].done = tick > 0 && spirit->grounded;
    Keys keys = tick < timing->jump_until ? KEY_JUMP : 0;
    if (part->gait >= GAIT_FIRST_BLOWING &&
        (tick == timing->jump_until || !spirit_is_safe(&play->world, id)))
        keys |= KEY_USE;
    if (tick < timing->steer_until)
        return tick >= timing->steer_from ? keys | key_toward(direction) : keys;
    if (!timing->turns)
        return keys;
    play->actors[id].heading = (int8_t)-direction;
    return keys | key_toward(-direction);
}

static Keys gait_keys(const Level *level, Play *play, SpiritId id)
{
    const Part *part = &play->move.parts[id];
    if (part->gait >= GAIT_FIRST_COMMON)
        return timed_keys(play, id);
    play->actors[id].done = play->tick >= play->move.ticks;
    switch (part->gait) {
    case GAIT_USE: return play->tick == 0 ? KEY_USE : 0;
    case GAIT_WALK: return key_toward(part->direction);
    case GAIT_FOLLOW: return follow_keys(level, play, id);
    case GAIT_RUN: return run_keys(level, play, id);
    default: return 0;
    }
}

static Keys way_keys(Play *play, SpiritId id)
{
    const Part *part = &play->move.parts[id];
    const Way *way = &ways[part->way / 2];
    const Spirit *spirit = &play->world.spirits[id];
    int tick = play->tick - play->turn_began - part->delay;
    int least = way->steer_until == ALWAYS ? way->steer_from + 1 : way->steer_until;
    play->actors[id].done =
        spirit->grounded && play->world.turn_ticks == 0 && tick >= max_i32(least, way->jump_at + 1);

    bool jumps = way->jumps && tick >= way->jump_at && tick < way->jump_at + WAY_JUMP_TICKS;
    /* A jump to an hourglass goes on while it turns. */
    Keys keys = jumps || (part->turns && spirit->rising) ? KEY_JUMP : 0;
    bool is_past = way->steer_until != ALWAYS && tick >= way->steer_until;
    int direction = (part->way % 2 ? 1 : -1) * (is_past && way->turns ? -1 : 1);
    play->actors[id].heading = (int8_t)direction;
    return tick < way->steer_from || (is_past && !way->turns) ? keys : keys | key_toward(direction);
}

static Keys bounce_keys(Play *play, SpiritId id)
{
    const Part *part = &play->move.parts[id];
    int tick = play->tick - play->actors[id].bounced_at;
    int direction = part->bounce == BOUNCE_BACK ? -part->direction : part->direction;
    play->actors[id].done = tick > 0 && play->world.spirits[id].grounded;
    play->actors[id].heading = (int8_t)direction;
    return (tick < WAY_JUMP_TICKS ? KEY_JUMP : 0) |
           (part->bounce == BOUNCE_UP ? 0 : key_toward(direction));
}

static Keys own_keys(const Level *level, Play *play, SpiritId id)
{
    const Part *part = &play->move.parts[id];
    const Spirit *spirit = &play->world.spirits[id];
    if (part->bounce != BOUNCE_NONE && play->actors[id].bounced_at == NEVER && spirit->grounded &&
        !(spirit->keys & KEY_JUMP) &&
        play->events & (event_bit(EVENT_GATE_OPEN) | event_bit(EVENT_GATE_CLOSE))) {
        play->actors[id].bounced_at = play->tick;
        play->actors[id].done = false;
    }
    if (play->actors[id].done)
        return 0;
    if (play->actors[id].bounced_at != NEVER)
        return bounce_keys(play, id);
    return part->way != WAY_NONE && !play->awaits_turn ? way_keys(play, id)
                                                       : gait_keys(level, play, id);
}

static Keys actor_keys(const Level *level, Play *play, SpiritId id)
{
    const Part *part = &play->move.parts[id];
    if (play->tick < part->delay)
        return 0;
    Keys keys = own_keys(level, play, id);
    const World *world = &play->world;
    /* Whoever ends up in danger carries on until it is over. */
    if (play->actors[id].done) {
        bool flees = world->spirits[id].grounded && !spirit_is_safe(world, id);
        keys = flees && (int)id != play->ghost ? key_toward(play->actors[id].heading) : 0;
    }
    if (part->turns && play->turns_left > 0 && world->turn_ticks == 0 &&
        !(world->spirits[id].keys & KEY_USE) && spirit_at_hourglass(level, world, id))
        keys |= KEY_USE;
    return keys;
}

/* Playing */

static bool brushes_hourglass(const Level *level, const World *world, SpiritId id)
{
    if (!spirit_at_hourglass(level, world, id))
        return false;
    Box body = spirit_box(&world->spirits[id]);
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (glyph_role(level_glyph(level, x, y)) == GLYPH_HOURGLASS &&
                !cell_is_solid(level, world, x, y + world_down(world)))
                return true;
    return !spirit_is_safe(world, id);
}

static void follow_turns(const Level *level, Play *play, Events events)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (play->actors[id].brushed_at == NEVER && move_involves(play->move, id) &&
            brushes_hourglass(level, &play->world, id))
            play->actors[id].brushed_at = play->tick;
    if (!(events & event_bit(EVENT_TURN_BEGIN)))
        return;
    play->turns_left--;
    if (!play->awaits_turn)
        return;
    play->awaits_turn = false;
    play->turn_began = play->tick;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        play->actors[id].done &= play->move.parts[id].way == WAY_NONE;
}

static void spare_ghost(Play *play)
{
    World *world = &play->world;
    world->spirits[play->ghost].shield = SHIELD_FULL;
    if (world->outcome > OUTCOME_WON && world->victim == play->ghost)
        world->outcome = OUTCOME_PLAYING;
}

bool play_tick(const Level *level, Play *play, Effort *effort)
{
    Keys keys[SPIRIT_COUNT];
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        keys[id] = actor_keys(level, play, id);
    Events events = world_step(level, &play->world, keys);
    effort_spend_ticks(effort, 1);
    play->events |= events;
    play->tick++;
    if (level_has_hourglass(level))
        follow_turns(level, play, events);
    if (play->ghost != NOBODY)
        spare_ghost(play);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Spirit *spirit = &play->world.spirits[id];
        play->least_shield = min_i32(play->least_shield, spirit->shield);
        play->actors[id].pushed |= spirit->pushing;
        if (play->actors[id].hurt_at == NEVER && spirit->shield < SHIELD_FULL)
            play->actors[id].hurt_at = play->tick;
        if (play->actors[id].launch == NEVER && play->tick > BRINK_TICKS)
            return false;
    }
    return play->world.outcome == OUTCOME_PLAYING;
}

bool play_record(const Play *play, Route *route)
{
    const Spirit *spirits = play->world.spirits;
    return route_append(route, (Keys[SPIRIT_COUNT]){spirits[LUMEN].keys, spirits[UMBRA].keys}, 1);
}

static bool has_come_to_rest(const Level *level, const Play *play)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (!play->actors[id].done || !spirit_rests(&play->world.spirits[id]))
            return false;
    return blocks_rest(level, &play->world);
}

MoveStatus play_on(const Level *level, Play *play, Effort *effort)
{
    if (play->world.outcome == OUTCOME_PLAYING) {
        if (has_come_to_rest(level, play))
            return play->turns_left == 0 ? PLAY_DONE : PLAY_FAILED;
        if (play->tick <= play->move.ticks + SETTLE_TICKS && play_tick(level, play, effort))
            return PLAY_GOING;
    }
    return play->world.outcome == OUTCOME_WON ? PLAY_DONE : PLAY_FAILED;
}

MoveStatus play_finish(const Level *level, Play *play, Effort *effort)
{
    MoveStatus status = PLAY_GOING;
    while (status == PLAY_GOING && effort->left > 0)
        status = play_on(level, play, effort);
    return status;
}
