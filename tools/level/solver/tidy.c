#include "tools/level/solver/tidy.h"

#include <stdlib.h>
#include <string.h>

#include "tools/level/solver/overlap.h"

enum {
    AMPLE_SHIELD = SHIELD_FULL / 2, /* more than this may be given up for a tidier route */
    EFFORT_TICKS = 4000000,         /* after playing this many, the route is tidy enough */
    LONGEST_WALK = 1200,
    LONGEST_DETOUR = 12, /* in moves */
    LANDING_TOLERANCE = 2 * CELL,
    BRAKING_TICKS = 2, /* a spirit slides about as far as it runs in this time */
};

/* A move and what it was for, so that it can be made again from a slightly different place. */
typedef struct {
    Move move;
    Point from[SPIRIT_COUNT], to[SPIRIT_COUNT];
    bool dropped;
} Step;

typedef struct {
    const Level *level;
    int needed_shield;
    int effort;
    Step *steps, *draft;
    World *worlds, *draft_worlds; /* before each step, and after the last */
    int count;
} Tidy;

/* The one spirit that takes part in a move, or SPIRIT_COUNT if both or neither do. */
static SpiritId lone_mover(Move move)
{
    if ((move.gaits[LUMEN] == GAIT_STAND) == (move.gaits[UMBRA] == GAIT_STAND))
        return SPIRIT_COUNT;
    return move.gaits[LUMEN] == GAIT_STAND ? UMBRA : LUMEN;
}

static bool same_place(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static void walk_to(const Level *level, Play *play, const World *world, SpiritId id, int32_t x)
{
    int direction = x > world->spirits[id].at.x ? 1 : -1;
    play_start(play, world, move_alone(id, GAIT_WALK, direction, LONGEST_WALK));
    const Spirit *spirit = &play->world.spirits[id];
    while (play->tick < LONGEST_WALK &&
           (x - spirit->at.x - BRAKING_TICKS * spirit->speed_x) * direction > PIXEL) {
        if (!play_tick(level, play) || (spirit->grounded && spirit->speed_x == 0))
            break;
    }
    play->move.ticks = (uint16_t)play->tick;
}

/* Plays a step from `world`, and brings it up to date. False if it no longer does its job. */
static bool redo(Tidy *tidy, Step *step, const World *world, World *after)
{
    Play play;
    SpiritId id = lone_mover(step->move);
    if (id != SPIRIT_COUNT && step->move.gaits[id] == GAIT_WALK &&
        (step->move.ticks == 0 || !same_place(world->spirits[id].at, step->from[id])))
        walk_to(tidy->level, &play, world, id, step->to[id].x);
    else
        play_start(&play, world, step->move);
    bool sound = play_finish(tidy->level, &play) && play.least_shield >= tidy->needed_shield;
    tidy->effort += play.tick;

    step->move = play.move;
    *after = play.world;
    if (id != SPIRIT_COUNT && after->outcome != OUTCOME_WON) {
        Point end = after->spirits[id].at;
        sound &= abs_i32(end.x - step->to[id].x) < LANDING_TOLERANCE &&
                 abs_i32(end.y - step->to[id].y) < CELL / 2;
    }
    for (id = 0; id < SPIRIT_COUNT; id++)
        step->from[id] = world->spirits[id].at;
    return sound;
}

/* The draft differs from the steps from `first` on. Keeps it if it wins, and no later. */
static bool try_draft(Tidy *tidy, int first)
{
    int kept = first;
    World *worlds = tidy->draft_worlds;
    worlds[first] = tidy->worlds[first];
    for (int i = first; i < tidy->count && worlds[kept].outcome != OUTCOME_WON; i++) {
        if (tidy->draft[i].dropped)
            continue;
        tidy->draft[kept] = tidy->draft[i];
        if (!redo(tidy, &tidy->draft[kept], &worlds[kept], &worlds[kept + 1]))
            return false;
        kept++;
    }
    if (worlds[kept].outcome != OUTCOME_WON || worlds[kept].tick > tidy->worlds[tidy->count].tick)
        return false;
    tidy->count = kept;
    memcpy(tidy->steps, tidy->draft, (size_t)kept * sizeof(Step));
    memcpy(tidy->worlds + first, worlds + first, (size_t)(kept + 1 - first) * sizeof(World));
    return true;
}

static Step *new_draft(Tidy *tidy)
{
    return memcpy(tidy->draft, tidy->steps, (size_t)tidy->count * sizeof(Step));
}

static Step walk_instead(Step step, SpiritId id)
{
    step.move = move_alone(id, GAIT_WALK, 1, 0);
    return step;
}

/* Tries walking straight to where the spirit is after its next `length` moves from `first` on. */
static bool try_shortcut(Tidy *tidy, int first, SpiritId id, int length, bool early)
{
    Step *draft = new_draft(tidy);
    int last = first;
    for (int i = first; length > 0; i++) {
        if (i == tidy->count)
            return false;
        if (draft[i].move.gaits[id] == GAIT_STAND)
            continue;
        draft[i].move.gaits[id] = GAIT_STAND;
        draft[i].move.directions[id] = 0;
        draft[i].dropped = lone_mover(draft[i].move) == SPIRIT_COUNT;
        last = i;
        length--;
    }
    int walk = early ? first : last;
    if (!draft[walk].dropped || draft[last].to[id].y + CELL / 2 < draft[first].from[id].y)
        return false;
    draft[walk] = walk_instead(tidy->steps[last], id);
    return try_draft(tidy, first);
}

static bool simplify_step(Tidy *tidy, int index)
{
    Move move = tidy->steps[index].move;
    SpiritId id = lone_mover(move);
    for (int length = LONGEST_DETOUR; id != SPIRIT_COUNT && length > 1; length--)
        if (try_shortcut(tidy, index, id, length, false) ||
            try_shortcut(tidy, index, id, length, true))
            return true;
    for (int length = 1; length <= 3 && index + length <= tidy->count; length++) {
        Step *draft = new_draft(tidy);
        for (int i = 0; i < length; i++)
            draft[index + i].dropped = true;
        if (try_draft(tidy, index))
            return true;
    }
    if (id != SPIRIT_COUNT)
        return move.gaits[id] != GAIT_WALK && try_shortcut(tidy, index, id, 1, false);
    for (id = 0; id < SPIRIT_COUNT && move.gaits[id] != GAIT_STAND; id++) {
        new_draft(tidy)[index] = walk_instead(tidy->steps[index], id);
        if (try_draft(tidy, index))
            return true;
    }
    return false;
}

static void simplify(Tidy *tidy)
{
    for (bool improved = true; improved;) {
        improved = false;
        for (int index = 0; index < tidy->count && tidy->effort < EFFORT_TICKS;) {
            if (simplify_step(tidy, index))
                improved = true;
            else
                index++;
        }
    }
}

static void read_plan(Tidy *tidy, const World *start, const Plan *plan)
{
    tidy->worlds[0] = *start;
    for (int i = 0; i < plan->count; i++) {
        Play play;
        play_start(&play, &tidy->worlds[i], plan->moves[i]);
        play_finish(tidy->level, &play);
        tidy->worlds[i + 1] = play.world;
        tidy->steps[i] = (Step){.move = plan->moves[i]};
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
            tidy->steps[i].from[id] = tidy->worlds[i].spirits[id].at;
            tidy->steps[i].to[id] = play.world.spirits[id].at;
        }
    }
    tidy->count = plan->count;
}

bool tidy_route(const Level *level, const World *start, const Plan *plan, Route *route,
                int *least_shield)
{
    size_t room = (size_t)plan->count + 1;
    Step *steps = calloc(2 * room, sizeof *steps);
    World *worlds = calloc(2 * room, sizeof *worlds);
    Plan simple = {.moves = calloc(room, sizeof(Move))};
    bool done = steps && worlds && simple.moves;
    if (done) {
        Tidy tidy = {.level = level,
                     .needed_shield = min_i32(*least_shield, AMPLE_SHIELD),
                     .steps = steps,
                     .draft = steps + room,
                     .worlds = worlds,
                     .draft_worlds = worlds + room};
        read_plan(&tidy, start, plan);
        simplify(&tidy);
        for (; simple.count < tidy.count; simple.count++)
            simple.moves[simple.count] = steps[simple.count].move;
        *least_shield = tidy.needed_shield;
        done = overlap_moves(level, start, &simple, route, least_shield);
    }
    free(steps);
    free(worlds);
    free(simple.moves);
    return done;
}
