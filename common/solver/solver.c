#include "common/solver/solver.h"

#include <stdlib.h>

#include "common/solver/reach.h"
#include "common/solver/search.h"
#include "common/solver/tidy.h"

enum {
    USUAL_GRAIN = 16 * PIXEL,
    FINE_GRAIN = 7 * PIXEL,
    SECOND_LOOK_SHARE = 10, /* it may always have one in this many of the budget's states */
    STATES_TO_SEE_HOW_FAR = 2000,
};

/* Searches again in another style, on a part of what is left of the budget. Only a win counts. */
static void look_again(const Level *level, const World *start, SearchStyle style,
                       const SolverLimits *limits, SolverResult *result, Plan *plan)
{
    int left = limits->states - result->states;
    if (left <= 0)
        return;
    style.states =
        result->states + min_i32(left, max_i32(limits->states / SECOND_LOOK_SHARE, style.states));
    SolverVerdict verdict = result->verdict;
    Plan better = {0};
    search_run(level, start, style, limits, result, &better);
    if (result->verdict != SOLVER_WON) {
        result->verdict = verdict;
        return;
    }
    free(plan->moves);
    *plan = better;
}

static SolverResult find_plan(const Level *level, const World *start, const SolverLimits *limits,
                              Plan *plan)
{
    SolverResult result = {.verdict = SOLVER_ALREADY_LOST};
    unsigned cut_off = reach_cut_off(level, start);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        result.spirits[id].cut_off = cut_off >> id & 1;
        result.spirits[id].nearest = cell_under(spirit_box(&start->spirits[id]));
        result.spirits[id].distance = -1;
    }
    if (start->outcome != OUTCOME_PLAYING && start->outcome != OUTCOME_WON)
        return result;

    SearchStyle style = {.grain = USUAL_GRAIN, .states = limits->states};
    if (cut_off) {
        style.states = min_i32(style.states, STATES_TO_SEE_HOW_FAR);
        style.keeps_hopeless = true;
    }
    search_run(level, start, style, limits, &result, plan);
    if (cut_off && result.verdict != SOLVER_WON)
        result.verdict = SOLVER_CUT_OFF;
    if (result.verdict == SOLVER_TRIED_EVERY_MOVE)
        look_again(level, start, (SearchStyle){.grain = FINE_GRAIN}, limits, &result, plan);
    return result;
}

SolverResult solver_decide(const Level *level, const World *start, const SolverLimits *limits)
{
    Plan plan = {0};
    SolverResult result = find_plan(level, start, limits, &plan);
    free(plan.moves);
    return result;
}

SolverResult solver_find_route(const Level *level, const World *start, const SolverLimits *limits,
                               Route *route)
{
    Plan plan = {0};
    SolverResult result = find_plan(level, start, limits, &plan);
    static const int32_t grains[] = {USUAL_GRAIN, FINE_GRAIN};
    for (size_t i = 0; i < COUNT_OF(grains); i++) {
        SearchStyle careful = {grains[i], SHIELD_TO_SPARE, .states = result.states};
        if (result.verdict == SOLVER_WON && result.least_shield < SHIELD_TO_SPARE)
            look_again(level, start, careful, limits, &result, &plan);
    }
    if (result.verdict == SOLVER_WON &&
        !tidy_route(level, start, &plan, route, &result.least_shield))
        result.verdict = SOLVER_OUT_OF_MEMORY;
    free(plan.moves);
    return result;
}
