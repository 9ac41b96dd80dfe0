#include "common/solver/solver.h"

#include <stdlib.h>

#include "common/base/util.h"
#include "common/sim/hourglass.h"
#include "common/solver/deduction.h"
#include "common/solver/overlap.h"
#include "common/solver/search.h"
#include "common/solver/tidy.h"

enum {
    STATES_TO_SEE_HOW_FAR = 2000,
};

static const struct {
    int finer_share; /* a finer search may have one in this many of the budget's states */
    int safer_share; /* and a safer one at least one in this many */
    int patience;    /* the ticks that tidying may play, and overlapping again */
} aims[] = {
    [SOLVER_DECIDE] = {10, 1, 0},
    [SOLVER_ADVISE] = {25, 25, 600000},
    [SOLVER_POLISH] = {10, 50, 4000000},
};

/* The searches, in order. Those after the first have a part of the budget, and only a win counts.
 */
typedef enum {
    LOOK_FIRST,
    LOOK_FINER, /* if that has tried every move */
    LOOK_SAFER, /* if the plan so far is narrow */
    LOOK_SAFER_AND_FINER,
    LOOKS_DONE,
} Attention;

typedef enum {
    DEDUCING,
    CHOOSING, /* the next search */
    SEARCHING,
    TIDYING,
    OVERLAPPING,
    FINISHED,
} Stage;

struct Solver {
    Level level;
    World start;
    SolverOptions options;
    SolverResult result;
    Stage stage;

    Attention look;
    bool stopped;
    SolverVerdict verdict; /* so far */
    int earlier_states;    /* of the searches that are over */
    Deduction *deduction;
    Search *search, *exhausted;
    Tidy *tidy;
    Overlap *overlap;
};

static void finish(Solver *solver, SolverVerdict verdict)
{
    solver->result.verdict = verdict;
    solver->stage = FINISHED;
}

static void run_deduction(Solver *solver, Effort *effort)
{
    if (!deduction_run(solver->deduction, effort))
        return;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        solver->result.spirits[id].cut_off = deduction_cut_off(solver->deduction) >> id & 1;
    if (solver->start.outcome == OUTCOME_PLAYING || solver->start.outcome == OUTCOME_WON)
        solver->stage = CHOOSING;
    else
        finish(solver, SOLVER_ALREADY_LOST);
}

/* The budget of the next search, or 0 to leave it out. */
static int plan_look(const Solver *solver, SearchStyle *style)
{
    int budget = solver->options.states, used = solver->result.states;
    bool fine = solver->look == LOOK_FINER || solver->look == LOOK_SAFER_AND_FINER;
    *style = (SearchStyle){.grain = fine ? FINE_GRAIN : USUAL_GRAIN};
    if (solver->look == LOOK_FIRST) {
        style->keeps_hopeless = deduction_cut_off(solver->deduction) != 0;
        return style->keeps_hopeless ? min_i32(budget, STATES_TO_SEE_HOW_FAR) : budget;
    }
    int finer = budget / aims[solver->options.aim].finer_share;
    int safer = budget / aims[solver->options.aim].safer_share;
    if (solver->look == LOOK_FINER)
        return solver->verdict == SOLVER_TRIED_EVERY_MOVE ? min_i32(budget - used, finer) : 0;
    style->least_shield = SHIELD_TO_SPARE;
    bool wanted = solver->verdict == SOLVER_WON && solver->result.least_shield < SHIELD_TO_SPARE &&
                  solver->options.aim != SOLVER_DECIDE;
    return wanted ? min_i32(budget - used, max_i32(safer, used)) : 0;
}

/* A turn at just the right moment may save what none of the solver's own turns does. */
static bool is_in_flight(const Level *level, const World *world)
{
    return level_has_hourglass(level) && !world_is_calm(level, world) &&
           (world->turn_ticks > 0 || spirit_at_hourglass(level, world, LUMEN) ||
            spirit_at_hourglass(level, world, UMBRA));
}

static void start_tidying(Solver *solver)
{
    SolverResult *result = &solver->result;
    if (solver->verdict == SOLVER_TRIED_EVERY_MOVE && is_in_flight(&solver->level, &solver->start))
        solver->verdict = SOLVER_IN_FLIGHT;
    if (solver->verdict != SOLVER_WON) {
        finish(solver, solver->verdict);
        return;
    }
    solver->tidy = tidy_create(&solver->level, &solver->start, &result->plan, result->least_shield,
                               aims[solver->options.aim].patience);
    solver->stage = TIDYING;
    if (!solver->tidy)
        finish(solver, SOLVER_OUT_OF_MEMORY);
}

static void choose_search(Solver *solver, Effort *effort)
{
    if (solver->look == LOOKS_DONE || (solver->stopped && solver->look != LOOK_FIRST)) {
        start_tidying(solver);
        return;
    }
    SearchStyle style;
    int states = plan_look(solver, &style);
    if (states <= 0) {
        solver->look++;
        return;
    }
    search_destroy(solver->search);
    solver->search = search_create(&solver->level, style, effort);
    if (!solver->search) {
        finish(solver, SOLVER_OUT_OF_MEMORY);
        return;
    }
    search_set_out(solver->search, &solver->start, states);
    solver->earlier_states = solver->result.states;
    solver->stage = SEARCHING;
}

static void note_progress(Solver *solver)
{
    SolverResult *result = &solver->result;
    result->states = solver->earlier_states + search_states(solver->search);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Approach approach = search_approach(solver->search, id);
        int *least = &result->spirits[id].distance;
        if (solver->look == LOOK_FIRST || (approach.distance >= 0 && approach.distance < *least)) {
            *least = approach.distance;
            result->spirits[id].nearest =
                *least < 0 ? spirit_cell(&solver->start, id) : approach.nearest;
        }
    }
}

static void run_search(Solver *solver, Effort *effort)
{
    static const SolverVerdict verdicts[] = {
        [SEARCH_GOING] = SOLVER_STOPPED,
        [SEARCH_TRIED_EVERY_MOVE] = SOLVER_TRIED_EVERY_MOVE,
        [SEARCH_OUT_OF_STATES] = SOLVER_OUT_OF_STATES,
        [SEARCH_OUT_OF_MEMORY] = SOLVER_OUT_OF_MEMORY,
    };
    SearchStatus status = search_run(solver->search, effort);
    note_progress(solver);
    if (status == SEARCH_GOING && !solver->stopped)
        return;
    SolverResult *result = &solver->result;
    if (status == SEARCH_WON) {
        free(result->plan.moves);
        bool written = search_write_plan(solver->search, &result->plan, &result->least_shield);
        solver->verdict = written ? SOLVER_WON : SOLVER_OUT_OF_MEMORY;
    } else if (solver->look == LOOK_FIRST) {
        solver->verdict = deduction_cut_off(solver->deduction) ? SOLVER_CUT_OFF : verdicts[status];
    }
    if (solver->look++ == LOOK_FIRST && solver->verdict == SOLVER_TRIED_EVERY_MOVE) {
        solver->exhausted = solver->search;
        solver->search = NULL;
    }
    solver->stage = CHOOSING;
}

static void run_tidy(Solver *solver, Effort *effort)
{
    if (!tidy_run(solver->tidy, effort))
        return;
    SolverResult *result = &solver->result;
    free(result->plan.moves);
    if (tidy_write_plan(solver->tidy, &result->plan))
        solver->overlap = overlap_create(&solver->level, &solver->start, &result->plan,
                                         tidy_needed_shield(result->least_shield),
                                         aims[solver->options.aim].patience);
    solver->stage = OVERLAPPING;
    if (!solver->overlap)
        finish(solver, SOLVER_OUT_OF_MEMORY);
}

static void run_overlap(Solver *solver, Effort *effort)
{
    SolverResult *result = &solver->result;
    if (overlap_run(solver->overlap, effort))
        finish(solver, overlap_take_route(solver->overlap, &result->route, &result->least_shield)
                           ? SOLVER_WON
                           : SOLVER_OUT_OF_MEMORY);
}

Solver *solver_create(const Level *level, const World *world, SolverOptions options)
{
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->level = *level;
    solver->options = options;
    if (world)
        solver->start = *world;
    else
        world_start(level, &solver->start);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        solver->result.spirits[id].nearest = spirit_cell(&solver->start, id);
        solver->result.spirits[id].distance = -1;
    }
    solver->deduction = deduction_create(&solver->level, &solver->start);
    if (!solver->deduction) {
        free(solver);
        return NULL;
    }
    return solver;
}

void solver_destroy(Solver *solver)
{
    if (!solver)
        return;
    deduction_destroy(solver->deduction);
    search_destroy(solver->search);
    search_destroy(solver->exhausted);
    tidy_destroy(solver->tidy);
    overlap_destroy(solver->overlap);
    route_free(&solver->result.route);
    free(solver->result.plan.moves);
    free(solver);
}

bool solver_run(Solver *solver, int effort)
{
    static void (*const stages[])(Solver *, Effort *) = {
        [DEDUCING] = run_deduction, [CHOOSING] = choose_search,  [SEARCHING] = run_search,
        [TIDYING] = run_tidy,       [OVERLAPPING] = run_overlap,
    };
    Effort left = effort_for(&solver->level, effort);
    while (solver->stage != FINISHED && left.left > 0)
        stages[solver->stage](solver, &left);
    return solver->stage == FINISHED;
}

void solver_stop(Solver *solver)
{
    solver->stopped = true;
}

const SolverResult *solver_result(const Solver *solver)
{
    return &solver->result;
}

const SolverResult *solver_finish(Solver *solver)
{
    while (!solver_run(solver, SOLVER_SLICE))
        continue;
    return &solver->result;
}

Search *solver_exhausted_search(Solver *solver)
{
    return solver->exhausted;
}

Route solver_take_route(Solver *solver)
{
    Route route = solver->result.route;
    solver->result.route = (Route){0};
    return route;
}
