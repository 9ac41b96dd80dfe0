#include "tools/bot/pair.h"

#include "common/base/util.h"

static void open_player(Pair *pair, SeatId seat, const Invite *invite)
{
    RunnerOptions options = {.kind = seat == SEAT_HOST ? ENTRY_CREATE : ENTRY_JOIN,
                             .invite = *invite,
                             .name = "Load",
                             .password = pair->plan->password,
                             .websocket_only = pair->plan->websocket_only};
    pair->players[seat].pilot.runner = runner_open(pair->plan->network, &options);
}

static Runner *runner_of(const Pair *pair, SeatId seat)
{
    return pair->players[seat].pilot.runner;
}

/* The room's level with this serial. */
static const RoutedLevel *level_for(const Pair *pair, uint32_t serial)
{
    return &pair->plan->levels[((uint32_t)pair->first_level + serial) %
                               (uint32_t)pair->plan->level_count];
}

static void pick_next_level(Pair *pair)
{
    uint32_t serial = pair->players[SEAT_HOST].pilot.view.room.level_serial + 1;
    runner_ask(runner_of(pair, SEAT_HOST),
               request_for_built_in(&level_for(pair, serial)->entry, true));
}

void pair_open(Pair *pair, const PairPlan *plan, int first_level)
{
    *pair = (Pair){.plan = plan, .first_level = first_level + plan->level_count - 1};
    open_player(pair, SEAT_HOST, &(Invite){.endpoints = {plan->server}, .endpoint_count = 1});
    if (runner_of(pair, SEAT_HOST))
        pick_next_level(pair);
}

/* A load is aimed at one address, whatever others the server names. */
static void invite_guest(Pair *pair)
{
    Invite invite = pair->players[SEAT_HOST].pilot.view.invite;
    invite.endpoints[0] = pair->plan->server;
    invite.endpoint_count = 1;
    open_player(pair, SEAT_GUEST, &invite);
}

static void add_delay(Delays *delays, Micros delay)
{
    delays->counts[clamp_i32((int32_t)(delay / MILLISECOND), 0, TALLY_MAX_MS)]++;
}

static void tally_player(PairPlayer *player, SeatId seat, Tally *tally)
{
    const RunnerFigures now = runner_figures(player->pilot.runner), *then = &player->tallied;
    tally->mismatches += now.prediction.mismatches - then->prediction.mismatches;
    tally->reconnections += now.reconnections - then->reconnections;
    tally->ran += now.ran - then->ran;
    tally->waited += now.waited - then->waited;
    net_totals_add(&tally->traffic, now.traffic, then->traffic);
    uint32_t confirmed = now.attempt == then->attempt ? then->confirmed_tick : now.confirmed_tick;
    if (seat == SEAT_HOST && now.confirmed_tick > confirmed)
        tally->ticks_confirmed += now.confirmed_tick - confirmed;
    if (now.attempt != 0 && player->pilot.view.room.running) {
        add_delay(&tally->round_trips, now.round_trip);
        add_delay(&tally->confirmations,
                  duration_of((int64_t)now.played_tick - now.confirmed_tick));
    }
    player->tallied = now;
}

static void follow_verdict(Pair *pair, Tally *tally)
{
    Verdict verdict;
    if (!runner_take_verdict(runner_of(pair, SEAT_HOST), &verdict))
        return;
    if (verdict.outcome == OUTCOME_WON) {
        tally->wins++;
        pick_next_level(pair);
    } else {
        tally->deaths++;
    }
}

PairStatus pair_play(Pair *pair, Tally *tally, Ending *ending)
{
    const RoomView *hosts_view = &pair->players[SEAT_HOST].pilot.view;
    if (!runner_of(pair, SEAT_HOST)) {
        *ending = (Ending){.kind = ENDING_NO_SOCKET};
        return PAIR_FAILED;
    }
    if (!runner_of(pair, SEAT_GUEST) && hosts_view->has_entered)
        invite_guest(pair);
    follow_verdict(pair, tally);

    for (SeatId seat = 0; seat < SEAT_COUNT && runner_of(pair, seat); seat++) {
        Pilot *pilot = &pair->players[seat].pilot;
        pilot_look(pilot);
        if (pilot->view.status == SESSION_ENDED) {
            *ending = pilot->view.ending;
            return PAIR_FAILED;
        }
        pilot_fly(pilot, &level_for(pair, pilot->view.room.level_serial)->route, false);
        tally_player(&pair->players[seat], seat, tally);
    }
    return hosts_view->room.attempt.number != 0 ? PAIR_PLAYING : PAIR_GATHERING;
}

void pair_cut_line(Pair *pair, SeatId seat)
{
    if (runner_of(pair, seat))
        runner_cut_line(runner_of(pair, seat), false);
}

void pair_close(Pair *pair, bool with_goodbye)
{
    for (SeatId seat = 0; seat < SEAT_COUNT && runner_of(pair, seat); seat++) {
        if (!with_goodbye)
            runner_cut_line(runner_of(pair, seat), true);
        runner_leave(runner_of(pair, seat));
    }
    *pair = (Pair){0};
}

int delays_percentile(const Delays *delays, int percent)
{
    uint64_t total = 0, within = 0;
    for (int ms = 0; ms <= TALLY_MAX_MS; ms++)
        total += delays->counts[ms];
    int ms = 0;
    while ((within += delays->counts[ms]) * 100 < total * (uint64_t)percent)
        ms++;
    return ms;
}
