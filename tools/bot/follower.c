#include "tools/bot/follower.h"

enum {
    /* Past its route a bot stands still, for as long as a partner seems to be playing on. */
    PATIENCE_TICKS = 10 * TICKS_PER_SECOND,
};

void follower_free(Follower *follower)
{
    script_free(&follower->script);
    route_free(&follower->route);
}

static const Leg *next_leg(const Follower *follower)
{
    const Script *script = &follower->script;
    return follower->legs_begun < script->leg_count ? &script->legs[follower->legs_begun] : NULL;
}

/* The room may go back by itself after a death. If that is far enough, the same keys lead on to
 * where the next leg starts. */
static void follow_attempt(Follower *follower, const Attempt *attempt)
{
    const Leg *next = next_leg(follower);
    if (attempt->number != follower->attempt && next &&
        (follower->legs_begun == 0 ||
         (attempt->began != BEGAN_WITH_LEVEL && attempt->began_at <= next->from))) {
        script_follow(&follower->script, follower->legs_begun++, &follower->route);
        follower->leg_attempt = attempt->number;
        follower->has_died = false;
    }
    follower->attempt = attempt->number;
}

static bool has_run_out(Follower *follower, const RunnerFigures *figures, const RoomView *view)
{
    uint32_t ticks = follower->route.ticks;
    if (view->room.phase != PHASE_PLAYING || view->status == SESSION_ENDED)
        return follower->confirmed > ticks;
    follower->confirmed = figures->confirmed_tick;
    if (follower->confirmed <= ticks || figures->partner_moves)
        follower->partner_moved = follower->confirmed;
    return follower->confirmed >= follower->partner_moved + PATIENCE_TICKS;
}

bool follower_play(Follower *follower, Pilot *pilot, Verdict *verdict)
{
    const RoomView *view = &pilot->view;
    if (view->room.phase == PHASE_PLAYING)
        follow_attempt(follower, &view->room.attempt);
    const Leg *next = next_leg(follower);
    bool is_at_end = pilot_fly(pilot, &follower->route, next != NULL);

    if (runner_take_verdict(pilot->runner, verdict)) {
        bool is_of_this_leg = verdict->attempt.number >= follower->leg_attempt;
        if (verdict->outcome == OUTCOME_WON || (is_of_this_leg && !next))
            return true;
        follower->has_died |= is_of_this_leg;
    }
    RunnerFigures figures = runner_figures(pilot->runner);
    if (!next && has_run_out(follower, &figures, view)) {
        *verdict = (Verdict){.tick = follower->route.ticks};
        unfinished_verdict_text(verdict->tick, verdict->text);
        return true;
    }
    bool is_over =
        follower->has_died || (is_at_end && figures.confirmed_tick >= follower->route.ticks);
    if (next && is_over && follower->asked_in != follower->attempt &&
        runner_ask(pilot->runner, (Request){REQUEST_REWIND, follower->attempt, .tick = next->from}))
        follower->asked_in = follower->attempt;
    return false;
}
