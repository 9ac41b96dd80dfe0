#include "common/solver/moves.h"

#include "common/sim/light.h"

enum {
    ALWAYS = UINT8_MAX,
    SETTLE_TICKS = 240,
    FOLLOW_MARGIN = 10 * PIXEL,
};

/* A gait with a length of its own. After the run-up, it counts ticks and ends on the ground. */
typedef struct {
    bool from_brink; /* the run-up starts where the ground or the safety ends */
    uint8_t run_up;
    uint8_t jump_until;
    uint8_t steer_from, steer_until;
    bool turns; /* steers the other way after that */
} Script;

static const Script scripts[GAIT_COUNT] = {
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

bool gait_seeks_brink(Gait gait)
{
    return scripts[gait].from_brink;
}

Move move_alone(SpiritId id, Gait gait, int direction, int ticks)
{
    Move move = {.ticks = (uint16_t)ticks};
    move.gaits[id] = (uint8_t)gait;
    move.directions[id] = (int8_t)direction;
    return move;
}

void play_start(Play *play, const World *world, Move move)
{
    play->world = *world;
    play->move = move;
    play->tick = 0;
    play->least_shield = SHIELD_FULL;
    play->events = 0;
    play->record = NULL;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Script *script = &scripts[move.gaits[id]];
        play->actors[id].launch = script->from_brink ? -1 : move.delays[id] + script->run_up;
        play->actors[id].done = play->actors[id].hurt = false;
        play->actors[id].heading = move.directions[id];
    }
}

static Keys key_toward(int direction)
{
    return (Keys)(direction > 0 ? KEY_RIGHT : direction < 0 ? KEY_LEFT : 0);
}

static Keys follow_keys(const Level *level, const Play *play, SpiritId id)
{
    int direction = (int)play->move.directions[id];
    Point ahead = box_centre(spirit_box(&play->world.spirits[id]));
    ahead.x = clamp_i32(ahead.x + direction * FOLLOW_MARGIN, 0, level->width * CELL - 1);
    bool safe_ahead = is_lit(level, &play->world, ahead) == (id == LUMEN);
    return safe_ahead || !spirit_is_safe(&play->world, id) ? key_toward(direction) : 0;
}

static Keys script_keys(Play *play, SpiritId id)
{
    const Script *script = &scripts[play->move.gaits[id]];
    const Spirit *spirit = &play->world.spirits[id];
    int direction = (int)play->move.directions[id];
    int *launch = &play->actors[id].launch;
    if (*launch < 0 && (!spirit->grounded || !spirit_is_safe(&play->world, id)))
        *launch = play->tick + script->run_up;
    if (*launch < 0 || play->tick < *launch)
        return key_toward(direction);

    int tick = play->tick - *launch;
    play->actors[id].done = tick > 0 && spirit->grounded;
    Keys keys = tick < script->jump_until ? KEY_JUMP : 0;
    if (play->move.gaits[id] >= GAIT_FIRST_BLOWING &&
        (tick == script->jump_until || !spirit_is_safe(&play->world, id)))
        keys |= KEY_USE;
    if (tick < script->steer_until)
        return tick >= script->steer_from ? keys | key_toward(direction) : keys;
    if (!script->turns)
        return keys;
    play->actors[id].heading = (int8_t)-direction;
    return keys | key_toward(-direction);
}

static Keys gait_keys(const Level *level, Play *play, SpiritId id)
{
    Gait gait = play->move.gaits[id];
    if (play->tick < play->move.delays[id])
        return 0;
    if (gait >= GAIT_FIRST_COMMON)
        return script_keys(play, id);
    play->actors[id].done = play->tick >= play->move.ticks;
    switch (gait) {
    case GAIT_USE: return play->tick == 0 ? KEY_USE : 0;
    case GAIT_WALK: return key_toward(play->move.directions[id]);
    case GAIT_FOLLOW: return follow_keys(level, play, id);
    default: return 0;
    }
}

static Keys actor_keys(const Level *level, Play *play, SpiritId id)
{
    Keys keys = play->actors[id].done ? 0 : gait_keys(level, play, id);
    if (!play->actors[id].done)
        return keys;
    /* Whoever ends up in danger carries on until it is over. */
    bool flees = play->world.spirits[id].grounded && !spirit_is_safe(&play->world, id);
    return flees ? key_toward(play->actors[id].heading) : 0;
}

bool play_tick(const Level *level, Play *play)
{
    Keys keys[SPIRIT_COUNT] = {actor_keys(level, play, LUMEN), actor_keys(level, play, UMBRA)};
    if (play->record && !route_append(play->record, keys, 1))
        return false;
    play->events |= world_step(level, &play->world, keys);
    play->tick++;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        play->least_shield = min_i32(play->least_shield, play->world.spirits[id].shield);
        play->actors[id].hurt |= play->world.spirits[id].shield < SHIELD_FULL;
        if (play->actors[id].launch < 0 && play->tick > BRINK_TICKS)
            return false;
    }
    return play->world.outcome == OUTCOME_PLAYING;
}

static bool is_at_rest(const Level *level, const Play *play)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Spirit *spirit = &play->world.spirits[id];
        if (!play->actors[id].done || !spirit->grounded || spirit->speed_x != 0 ||
            spirit->keys != 0 || spirit->shield < SHIELD_FULL)
            return false;
    }
    for (int i = 0; i < level->block_count; i++)
        if (play->world.bodies[i].speed_y != 0)
            return false;
    return true;
}

bool play_finish(const Level *level, Play *play)
{
    while (play->world.outcome == OUTCOME_PLAYING && !is_at_rest(level, play))
        if (play->tick > play->move.ticks + SETTLE_TICKS || !play_tick(level, play))
            return play->world.outcome == OUTCOME_WON;
    return play->world.outcome == OUTCOME_PLAYING || play->world.outcome == OUTCOME_WON;
}
