#include "common/solver/hindsight.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"
#include "common/solver/solver.h"

enum {
    SCAN_STRIDE = 8,      /* ticks between the worlds of a replay that are looked at */
    ROOT_STATES = 30,     /* what setting out costs, out of the budget */
    GLANCE_STATES = 1000, /* before it turns from a world that is not calm to an earlier one */
    FIRST_LEAP = 5 * TICKS_PER_SECOND,
    LEAP_GROWTH = 4,
    BREATHING_SPACE = TICKS_PER_SECOND / 2,
    HANDS_OFF_TICKS = 8,
};

typedef enum {
    CHOOSING,
    FLOODING, /* from a mark, in the hope of passing over all the ticks after it */
    SCANNING, /* for a world that is known to be lost, or else up to the one to search from */
    SEARCHING,
    LEAPING, /* far back, where going tick by tick has used up the budget */
    SOLVING,
    CALMING,
    FOUND,
    FAILED,
} Stage;

/* Ticks count from the history's origin. */
struct Hindsight {
    const Level *level;
    Keys (*keys)[SPIRIT_COUNT];
    World *marks; /* at every HISTORY_MARK_TICKS, from 0 */

    Stage stage;
    int lost_from; /* no win is found from this tick on */
    int budget, states_left;
    int flooded_mark;
    int leap;
    Search *search, *own_search;
    bool is_exhausted;
    Flood *flood;
    Solver *solver;

    World world; /* of a replay */
    int tick, goal;
    int last_chance, calm;
};

Hindsight *hindsight_create(const Level *level, const History *history)
{
    Hindsight *hindsight = malloc(sizeof *hindsight);
    if (!hindsight)
        return NULL;
    uint32_t ticks = history->keys.ticks, marks = ticks / HISTORY_MARK_TICKS + 1;
    *hindsight = (Hindsight){.level = level,
                             .keys = malloc((ticks + 1) * sizeof *hindsight->keys),
                             .marks = malloc(marks * sizeof(World)),
                             .lost_from = (int)ticks,
                             .flooded_mark = -1,
                             .leap = FIRST_LEAP,
                             .flood = flood_create(level)};
    if (!hindsight->keys || !hindsight->marks || !hindsight->flood) {
        hindsight_destroy(hindsight);
        return NULL;
    }
    if (ticks > 0)
        memcpy(hindsight->keys, history->keys.keys, ticks * sizeof *hindsight->keys);
    for (uint32_t i = 0; i < marks; i++)
        hindsight->marks[i] =
            history_world_at(history, history->origin.tick + i * HISTORY_MARK_TICKS);
    return hindsight;
}

void hindsight_destroy(Hindsight *hindsight)
{
    if (!hindsight)
        return;
    free(hindsight->keys);
    free(hindsight->marks);
    search_destroy(hindsight->own_search);
    flood_destroy(hindsight->flood);
    solver_destroy(hindsight->solver);
    free(hindsight);
}

void hindsight_start(Hindsight *hindsight, Search *exhausted, int states)
{
    hindsight->search = exhausted;
    hindsight->is_exhausted = true;
    hindsight->budget = hindsight->states_left = states;
}

/* Replaying */

static void replay_to(Hindsight *hindsight, int goal, Stage stage)
{
    hindsight->world = hindsight->marks[goal / HISTORY_MARK_TICKS];
    hindsight->tick = goal - goal % HISTORY_MARK_TICKS;
    hindsight->goal = goal;
    hindsight->stage = stage;
}

/* False if it is at its goal. */
static bool replay_tick(Hindsight *hindsight, Effort *effort)
{
    effort_spend_ticks(effort, 1);
    if (hindsight->tick == hindsight->goal)
        return false;
    world_step(hindsight->level, &hindsight->world, hindsight->keys[hindsight->tick++]);
    return true;
}

static bool is_worth_a_look(const Hindsight *hindsight)
{
    return hindsight->tick % SCAN_STRIDE == 0 && world_is_calm(hindsight->level, &hindsight->world);
}

/* Calming */

static void find_calm_before(Hindsight *hindsight, int last_chance)
{
    hindsight->last_chance = last_chance;
    hindsight->calm = -1;
    replay_to(hindsight, max_i32(0, last_chance - BREATHING_SPACE), CALMING);
}

static bool stays_calm(const Level *level, World world, Effort *effort)
{
    uint8_t pressed = world.pressed_groups;
    effort_spend_ticks(effort, HANDS_OFF_TICKS);
    for (int tick = 0; tick < HANDS_OFF_TICKS && world_is_calm(level, &world); tick++)
        world_step(level, &world, (Keys[SPIRIT_COUNT]){0});
    return world_is_calm(level, &world) && world.pressed_groups == pressed;
}

static void look_for_calm(Hindsight *hindsight, Effort *effort)
{
    if (is_worth_a_look(hindsight) && stays_calm(hindsight->level, hindsight->world, effort))
        hindsight->calm = hindsight->tick;
    if (replay_tick(hindsight, effort))
        return;
    int mark = hindsight->goal - hindsight->goal % HISTORY_MARK_TICKS;
    if (hindsight->calm < 0 && mark > 0) {
        replay_to(hindsight, mark - 1, CALMING);
        return;
    }
    hindsight->calm = max_i32(hindsight->calm, 0);
    hindsight->stage = FOUND;
}

/* Going back */

/* The first tick is left to a whole solver, which also takes a finer look. */
static void choose(Hindsight *hindsight, Effort *effort)
{
    int tick = hindsight->lost_from - 1, mark = tick / HISTORY_MARK_TICKS;
    if (!hindsight->search)
        hindsight->search = hindsight->own_search =
            search_create(hindsight->level, (SearchStyle){.grain = USUAL_GRAIN}, effort);
    if (!hindsight->search || hindsight->leap == 0) {
        hindsight->stage = FAILED;
    } else if (tick <= 0 || hindsight->states_left <= 0) {
        replay_to(hindsight, max_i32(0, tick - hindsight->leap), LEAPING);
    } else if (mark != hindsight->flooded_mark) {
        hindsight->flooded_mark = mark;
        flood_start(hindsight->flood, &hindsight->marks[mark], effort);
        hindsight->stage = FLOODING;
    } else {
        replay_to(hindsight, tick, SCANNING);
    }
}

static void run_flood(Hindsight *hindsight, Effort *effort)
{
    if (!flood_run(hindsight->flood, effort))
        return;
    if (flood_cut_off(hindsight->flood))
        hindsight->lost_from = hindsight->flooded_mark * HISTORY_MARK_TICKS;
    hindsight->stage = CHOOSING;
}

static void scan(Hindsight *hindsight, Effort *effort)
{
    if (hindsight->is_exhausted && is_worth_a_look(hindsight) &&
        search_has_met(hindsight->search, &hindsight->world, effort)) {
        hindsight->lost_from = hindsight->tick;
        hindsight->stage = CHOOSING;
    } else if (!replay_tick(hindsight, effort)) {
        bool is_calm = world_is_calm(hindsight->level, &hindsight->world);
        search_set_out(hindsight->search, &hindsight->world,
                       is_calm ? hindsight->states_left : GLANCE_STATES);
        hindsight->stage = SEARCHING;
    }
}

static void run_search(Hindsight *hindsight, Effort *effort)
{
    SearchStatus status = search_run(hindsight->search, effort);
    if (status == SEARCH_WON) {
        find_calm_before(hindsight,
                         (int)(search_winning_tick(hindsight->search) - hindsight->marks[0].tick));
    } else if (status != SEARCH_GOING) {
        hindsight->states_left -= search_states(hindsight->search) + ROOT_STATES;
        hindsight->is_exhausted = status == SEARCH_TRIED_EVERY_MOVE;
        if (status == SEARCH_OUT_OF_MEMORY)
            hindsight->states_left = 0;
        hindsight->lost_from = hindsight->tick;
        hindsight->stage = CHOOSING;
    }
}

static void run_leap(Hindsight *hindsight, Effort *effort)
{
    if (replay_tick(hindsight, effort))
        return;
    solver_destroy(hindsight->solver);
    hindsight->solver = solver_create(hindsight->level, &hindsight->world,
                                      (SolverOptions){SOLVER_DECIDE, hindsight->budget});
    hindsight->stage = hindsight->solver ? SOLVING : FAILED;
}

static void solve(Hindsight *hindsight, Effort *effort)
{
    bool finished = solver_run(hindsight->solver, effort->left);
    effort->left = 0;
    if (finished && solver_result(hindsight->solver)->verdict == SOLVER_WON) {
        find_calm_before(hindsight, hindsight->tick);
    } else if (finished) {
        hindsight->lost_from = hindsight->tick;
        hindsight->leap = hindsight->tick == 0 ? 0 : hindsight->leap * LEAP_GROWTH;
        hindsight->stage = CHOOSING;
    }
}

bool hindsight_run(Hindsight *hindsight, Effort *effort)
{
    static void (*const stages[])(Hindsight *, Effort *) = {
        [CHOOSING] = choose,       [FLOODING] = run_flood, [SCANNING] = scan,
        [SEARCHING] = run_search,  [LEAPING] = run_leap,   [SOLVING] = solve,
        [CALMING] = look_for_calm,
    };
    while (hindsight->stage < FOUND && effort->left > 0)
        stages[hindsight->stage](hindsight, effort);
    return hindsight->stage >= FOUND;
}

bool hindsight_found(const Hindsight *hindsight, uint32_t *last_chance, uint32_t *calm)
{
    if (hindsight->stage != FOUND)
        return false;
    *last_chance = hindsight->marks[0].tick + (uint32_t)hindsight->last_chance;
    *calm = hindsight->marks[0].tick + (uint32_t)hindsight->calm;
    return true;
}
