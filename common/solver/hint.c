#include "common/solver/hint.h"

#include <stdlib.h>

#include "common/solver/hindsight.h"

enum {
    HINT_STATES = 150000,
};

struct Adviser {
    Level level;
    Hint hint;
    Solver *solver;
    StepFinder *finder;
    Hindsight *hindsight;
};

Adviser *adviser_create(const History *history)
{
    Adviser *adviser = calloc(1, sizeof *adviser);
    if (!adviser)
        return NULL;
    adviser->level = *history->level;
    adviser->hint.world = history->world;
    adviser->solver =
        solver_create(history->level, &history->world, (SolverOptions){SOLVER_ADVISE, HINT_STATES});
    adviser->hindsight = hindsight_create(&adviser->level, history);
    if (adviser->solver && adviser->hindsight)
        return adviser;
    adviser_destroy(adviser);
    return NULL;
}

void adviser_destroy(Adviser *adviser)
{
    if (!adviser)
        return;
    hindsight_destroy(adviser->hindsight);
    step_finder_destroy(adviser->finder);
    solver_destroy(adviser->solver);
    route_free(&adviser->hint.step.keys);
    route_free(&adviser->hint.solution);
    free(adviser);
}

static void solve(Adviser *adviser, int effort)
{
    if (!solver_run(adviser->solver, effort))
        return;
    const SolverResult *result = solver_result(adviser->solver);
    if (solver_found_no_way(result->verdict)) {
        hindsight_start(adviser->hindsight, solver_exhausted_search(adviser->solver), HINT_STATES);
        return;
    }
    if (result->verdict == SOLVER_WON && result->plan.count > 0)
        adviser->finder = step_finder_create(&adviser->level, &adviser->hint.world, &result->plan);
    if (!adviser->finder)
        adviser->hint.verdict = HINT_UNKNOWN;
}

static void find_step(Adviser *adviser, Effort *effort)
{
    Hint *hint = &adviser->hint;
    if (!step_finder_run(adviser->finder, effort))
        return;
    hint->solution = solver_take_route(adviser->solver);
    hint->verdict = step_finder_take(adviser->finder, &hint->step) ? HINT_FOUND : HINT_UNKNOWN;
}

static void look_back(Adviser *adviser, Effort *effort)
{
    Hint *hint = &adviser->hint;
    if (!hindsight_run(adviser->hindsight, effort))
        return;
    bool found = hindsight_found(adviser->hindsight, &hint->last_chance, &hint->rewind_to);
    hint->verdict = found ? HINT_DEAD_END : HINT_NO_WAY;
}

bool adviser_run(Adviser *adviser, int effort)
{
    if (adviser->hint.verdict != HINT_THINKING)
        return true;
    Effort left = effort_for(&adviser->level, effort);
    if (solver_result(adviser->solver)->verdict == SOLVER_SEARCHING)
        solve(adviser, effort);
    else if (adviser->finder)
        find_step(adviser, &left);
    else
        look_back(adviser, &left);
    return adviser->hint.verdict != HINT_THINKING;
}

const Hint *adviser_hint(const Adviser *adviser)
{
    return &adviser->hint;
}
