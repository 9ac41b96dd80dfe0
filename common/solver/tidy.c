#include "common/solver/tidy.h"

#include <stdlib.h>
#include <string.h>

#include "common/solver/overlap.h"

enum {
    AMPLE_SHIELD = SHIELD_FULL / 2, /* more than this may be given up for a tidier route */
    EFFORT_TICKS = 4000000,         /* after playing this many, the route is tidy enough */
    LONGEST_WALK = 1200,
    LONGEST_DETOUR = 24, /* in steps */
    MOVE_FUSS = 10,
    JUMP_FUSS = 40,
    LANDING_TOLERANCE = 2 * CELL,
    BRAKING_TICKS = 2, /* a spirit slides about as far as it runs in this time */
};

/* A move and what it was for, so that it can be made again from a slightly different place. */
typedef struct {
    Move move;
    Point from[SPIRIT_COUNT], to[SPIRIT_COUNT];
} Step;

typedef struct {
    const Level *level;
    int needed_shield;
    int effort;
    Step *steps, *draft;
    World *worlds, *draft_worlds; /* before each step, and after the last */
    int count, draft_count, max_count;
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
    bool walks = id != SPIRIT_COUNT && step->move.gaits[id] == GAIT_WALK;
    if (walks && (step->move.ticks == 0 || !same_place(world->spirits[id].at, step->from[id])))
        walk_to(tidy->level, &play, world, id, step->to[id].x);
    else
        play_start(&play, world, step->move);
    bool is_there = walks && play.move.ticks == 0;
    bool sound =
        is_there || (play_finish(tidy->level, &play) && play.least_shield >= tidy->needed_shield);
    tidy->effort += play.tick;

    step->move = play.move;
    *after = play.world;
    for (id = 0; id < SPIRIT_COUNT; id++) {
        Point end = after->spirits[id].at;
        if (step->move.gaits[id] != GAIT_STAND && after->outcome != OUTCOME_WON)
            sound &= abs_i32(end.x - step->to[id].x) < LANDING_TOLERANCE &&
                     abs_i32(end.y - step->to[id].y) < CELL / 2;
        step->from[id] = world->spirits[id].at;
    }
    return sound;
}

/* What there is to do in all, for both players: the measure that tidying lowers. */
static int fuss(const Step steps[], const World worlds[], int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        int ticks = (int)(worlds[i + 1].tick - worlds[i].tick);
        sum += ticks;
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            if (steps[i].move.gaits[id] != GAIT_STAND)
                sum +=
                    ticks + (steps[i].move.gaits[id] >= GAIT_FIRST_COMMON ? JUMP_FUSS : MOVE_FUSS);
    }
    return sum;
}

/* A draft is the steps before `first`, then what is added, then the steps from `rest` on. */

static void start_draft(Tidy *tidy, int first)
{
    memcpy(tidy->draft, tidy->steps, (size_t)first * sizeof(Step));
    tidy->draft_count = first;
}

static void add_to_draft(Tidy *tidy, Step step)
{
    tidy->draft[tidy->draft_count++] = step;
}

/* Keeps the draft if it wins with less fuss. */
static bool try_draft(Tidy *tidy, int first, int rest)
{
    for (; rest < tidy->count; rest++)
        add_to_draft(tidy, tidy->steps[rest]);
    Step *draft = tidy->draft;
    World *worlds = tidy->draft_worlds;
    worlds[first] = tidy->worlds[first];
    int count = first;
    for (int i = first; i < tidy->draft_count && worlds[count].outcome != OUTCOME_WON; i++) {
        draft[count] = draft[i];
        if (!redo(tidy, &draft[count], &worlds[count], &worlds[count + 1]))
            return false;
        count += worlds[count + 1].tick > worlds[count].tick; /* not a walk to where it stands */
    }
    if (worlds[count].outcome != OUTCOME_WON || count > tidy->max_count ||
        fuss(draft + first, worlds + first, count - first) >=
            fuss(tidy->steps + first, tidy->worlds + first, tidy->count - first))
        return false;
    tidy->count = count;
    memcpy(tidy->steps, draft, (size_t)count * sizeof(Step));
    memcpy(tidy->worlds + first, worlds + first, (size_t)(count + 1 - first) * sizeof(World));
    return true;
}

/* A walk to wherever the step took the spirit. */
static Step walk_instead(Step step, SpiritId id)
{
    step.move = move_alone(id, GAIT_WALK, 1, 0);
    return step;
}

static void add_partners_part(Tidy *tidy, Step step, SpiritId id)
{
    SpiritId partner = partner_of(id);
    Gait gait = step.move.gaits[partner];
    if (step.move.gaits[id] == GAIT_STAND) {
        add_to_draft(tidy, step);
    } else if (gait >= GAIT_FIRST_COMMON) {
        step.move = move_alone(partner, gait, step.move.directions[partner], 0);
        add_to_draft(tidy, step);
    } else if (gait != GAIT_STAND) {
        add_to_draft(tidy, walk_instead(step, partner));
    }
}

/* Has one spirit walk straight to where the steps from `first` to `last` take it, before or after
 * what its partner does in them. */
static bool try_shortcut(Tidy *tidy, int first, int last, SpiritId id, bool early)
{
    start_draft(tidy, first);
    if (early)
        add_to_draft(tidy, walk_instead(tidy->steps[last], id));
    for (int i = first; i <= last; i++)
        add_partners_part(tidy, tidy->steps[i], id);
    if (!early)
        add_to_draft(tidy, walk_instead(tidy->steps[last], id));
    return try_draft(tidy, first, last + 1);
}

static bool try_shortcuts(Tidy *tidy, int first, SpiritId id)
{
    const Step *steps = tidy->steps;
    for (int last = min_i32(tidy->count - 1, first + LONGEST_DETOUR); last >= first; last--) {
        bool climbs = steps[last].to[id].y + CELL / 2 < steps[first].from[id].y;
        bool is_plain_walk = last == first && lone_mover(steps[first].move) == id &&
                             steps[first].move.gaits[id] == GAIT_WALK;
        if (steps[last].move.gaits[id] == GAIT_STAND || climbs || is_plain_walk)
            continue;
        if (try_shortcut(tidy, first, last, id, false) ||
            (tidy->draft_count > tidy->count - (last - first) &&
             try_shortcut(tidy, first, last, id, true)))
            return true;
    }
    return false;
}

static bool simplify_step(Tidy *tidy, int index)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (tidy->steps[index].move.gaits[id] != GAIT_STAND && try_shortcuts(tidy, index, id))
            return true;
    for (int rest = min_i32(tidy->count, index + LONGEST_DETOUR); rest > index; rest--) {
        start_draft(tidy, index);
        if (try_draft(tidy, index, rest))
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
    int max_count = 2 * plan->count; /* a move together may be split in two */
    size_t room = (size_t)max_count + 2;
    Step *steps = calloc(2 * room, sizeof *steps);
    World *worlds = calloc(2 * room, sizeof *worlds);
    Plan simple = {.moves = calloc(room, sizeof(Move))};
    bool done = steps && worlds && simple.moves;
    if (done) {
        Tidy tidy = {.level = level,
                     .needed_shield = min_i32(*least_shield, AMPLE_SHIELD),
                     .steps = steps,
                     .draft = steps + room,
                     .max_count = max_count,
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
