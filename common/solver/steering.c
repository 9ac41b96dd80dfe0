#include "common/solver/steering.h"

enum {
    FATAL = 1, /* as the hash of a landing */
};

void steering_start(Steering *steering, const Outset *from, Move base)
{
    *steering = (Steering){.base = base, .first_way = WAY_FIRST_TURNING};
    Part lead = base.parts[from->task.spirit];
    bool all = lead.turns <= 2 && (from->task.kind == TASK_RARE_MOVES || lead.gait != GAIT_STAND);
    steering->end_way = all ? WAY_FIRST_DODGE : WAY_FIRST_RARE_TURNING;
    if (!move_turns(base) && from->world.turn_ticks == 0) {
        steering->first_way = WAY_FIRST_RECOVERY;
        steering->end_way = WAY_COUNT;
    }
    uint64_t turns = (uint64_t)base.parts[LUMEN].turns + base.parts[UMBRA].turns;
    /* Where the lurkers land depends on the moment. */
    uint64_t moment = 0;
    for (int i = from->level->block_count; i < from->level->body_count; i++)
        moment = hash_with(moment, point_rounded(from->world.bodies[i].at, CELL) << 1 |
                                       (from->world.bodies[i].heading > 0));
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Part *part = &base.parts[id];
        uint64_t gait = (uint64_t)(part->gait << 1 | (part->direction > 0));
        uint64_t ticks = part->gait == GAIT_WALK ? base.ticks : 0;
        steering->shelves[id] = hash_with(forecast_shelves(from, id).hashes[SCOPE_THINGS] + moment,
                                          hash_with(hash_with(turns, gait), ticks));
    }
}

/* What is found from a root holds for no other state. */
static uint32_t recall(const Steering *steering, const Outset *from, const Forecasts *forecasts)
{
    return from->node.kind == NODE_ROOT ? 0 : forecasts_recall(forecasts, steering->hash);
}

static void add_landing(Steering *steering, uint32_t hash)
{
    Landing *landings = steering->landings[steering->spirit];
    int *count = &steering->counts[steering->spirit];
    bool is_new = hash != FATAL && *count < MAX_LANDINGS;
    for (int i = 0; i < *count; i++)
        is_new &= landings[i].hash != hash;
    if (is_new)
        landings[(*count)++] = (Landing){(uint8_t)steering->way, hash};

    steering->way = steering->way == WAY_NONE ? steering->first_way : steering->way + 1;
    if (steering->way < steering->end_way)
        return;
    /* One who is lost alone may yet be saved by what the partner does. */
    if (*count == 0) {
        landings[(*count)++] = (Landing){WAY_NONE, FATAL};
        landings[(*count)++] = (Landing){(uint8_t)steering->first_way, FATAL};
        landings[(*count)++] = (Landing){(uint8_t)(steering->first_way + 1), FATAL};
    }
    steering->way = WAY_NONE;
    steering->spirit++;
}

static bool next_rehearsal(Steering *steering, const Outset *from, const Forecasts *forecasts,
                           Play *play)
{
    while (steering->spirit != NOBODY) {
        SpiritId id = (SpiritId)steering->spirit;
        steering->hash = hash_with(steering->shelves[id], (uint64_t)steering->way);
        uint32_t known = recall(steering, from, forecasts);
        if (known != 0) {
            add_landing(steering, known);
            continue;
        }
        Move move = steering->base;
        move.parts[id].way = (uint8_t)steering->way;
        play_start(play, &from->world, move);
        play->ghost = (int)partner_of(id);
        return true;
    }
    return false;
}

bool steering_next(Steering *steering, const Outset *from, const Forecasts *forecasts, Play *play)
{
    if (next_rehearsal(steering, from, forecasts, play))
        return true;
    while (steering->pair < steering->counts[LUMEN] * steering->counts[UMBRA]) {
        int pair = steering->pair++;
        const Landing *lumen = &steering->landings[LUMEN][pair % steering->counts[LUMEN]];
        const Landing *umbra = &steering->landings[UMBRA][pair / steering->counts[LUMEN]];
        uint64_t ends = (uint64_t)lumen->hash << 32 | umbra->hash;
        steering->hash = hash_with(from->likeness.things, ends);
        bool is_hope = lumen->hash == FATAL || umbra->hash == FATAL;
        if (is_hope)
            steering->hash = hash_with(steering->hash, (uint64_t)pair);
        if (recall(steering, from, forecasts))
            continue;
        Move move = steering->base;
        move.parts[LUMEN].way = lumen->way;
        move.parts[UMBRA].way = umbra->way;
        play_start(play, &from->world, move);
        return true;
    }
    return false;
}

void steering_note(Steering *steering, const Outset *from, Forecasts *forecasts, const Play *play,
                   const Likeness *reached)
{
    uint32_t outcome = reached ? FATAL + 1 : 0;
    if (play->ghost != NOBODY) {
        outcome = FATAL;
        if (reached) {
            uint64_t hash = hash_with(reached->things + (play->least_shield < SHIELD_TO_SPARE),
                                      reached->spirits[steering->spirit].zone);
            outcome = FATAL + 1 + (uint32_t)(hash % (TABLE_MAX_VALUE - FATAL));
        }
        add_landing(steering, outcome);
    }
    if (outcome != 0 && from->node.kind != NODE_ROOT)
        forecasts_keep(forecasts, steering->hash, outcome);
}
