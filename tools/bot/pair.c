#include "tools/bot/pair.h"

#include <string.h>

#include "common/base/util.h"
#include "tools/bot/pilot.h"

static void open_player(Pair *pair, SeatId seat, const Invite *invite)
{
    ConnectionOptions options = {.invite = *invite,
                                 .kind = seat == SEAT_HOST ? ENTRY_CREATE : ENTRY_JOIN,
                                 .name = "Load",
                                 .password = pair->plan->password,
                                 .websocket_only = pair->plan->websocket_only};
    pair->players[seat].connection = connection_open(pair->plan->network, &options);
}

static Session *session_of(const Pair *pair, SeatId seat)
{
    return connection_session(pair->players[seat].connection);
}

static void pick_stage(Pair *pair, int stage)
{
    pair->stage = stage % pair->plan->stage_count;
    const CatalogEntry *entry = &pair->plan->stages[pair->stage].entry;
    session_pick_level(session_of(pair, SEAT_HOST), entry->id,
                       (Bytes){entry->level->bytes, entry->level->size}, true);
}

void pair_open(Pair *pair, const PairPlan *plan, int first_stage)
{
    *pair = (Pair){.plan = plan};
    open_player(pair, SEAT_HOST, &(Invite){.endpoints = {plan->server}, .endpoint_count = 1});
    if (pair->players[SEAT_HOST].connection)
        pick_stage(pair, first_stage);
}

/* The invite's last address is the one that the host reached the server by. */
static void invite_guest(Pair *pair)
{
    Ticket ticket;
    if (!connection_ticket(pair->players[SEAT_HOST].connection, &ticket))
        return;
    Invite *invite = &ticket.invite;
    invite->endpoints[0] = invite->endpoints[invite->endpoint_count - 1];
    invite->endpoint_count = 1;
    open_player(pair, SEAT_GUEST, invite);
}

/* For a moment after a pick, a player is still in the level before it. */
static const Route *route_for(const Pair *pair, const Session *session)
{
    const PairPlan *plan = pair->plan;
    const Stage *stage = &plan->stages[pair->stage];
    if (strcmp(stage->entry.id, session->level_id) != 0)
        stage = &plan->stages[(pair->stage + plan->stage_count - 1) % plan->stage_count];
    return &stage->route;
}

static void add_delay(Delays *delays, Micros delay)
{
    delays->counts[clamp_i32((int32_t)(delay / MILLISECOND), 0, TALLY_MAX_MS)]++;
}

static void tally_traffic(PairPlayer *player, NetTotals *sum)
{
    NetTotals now = connection_totals(player->connection);
    net_totals_add(sum, now, player->traffic);
    player->traffic = now;
}

static void tally_player(PairPlayer *player, const Session *session, Tally *tally)
{
    const Prediction *prediction = &session->prediction;
    tally->mismatches += prediction->stats.mismatches - player->mismatches;
    tally->reconnections += session->reconnections - player->reconnections;
    tally->ran += session->pace.ran - player->ran;
    tally->waited += session->pace.waited - player->waited;
    player->mismatches = prediction->stats.mismatches;
    player->reconnections = session->reconnections;
    player->ran = session->pace.ran;
    player->waited = session->pace.waited;
    tally_traffic(player, &tally->traffic);
    if (session->attempt != 0 && session->room.running) {
        add_delay(&tally->round_trips, session->round_trip);
        add_delay(&tally->confirmations,
                  duration_of((int64_t)prediction_tick(prediction) - prediction->confirmed.tick));
    }
}

static void follow_progress(Pair *pair, Tally *tally)
{
    Session *host = session_of(pair, SEAT_HOST);
    if (host->attempt == 0)
        return;
    if (host->attempt != pair->attempt)
        pair->confirmed = 0;
    pair->attempt = host->attempt;
    if (host->prediction.confirmed.tick > pair->confirmed) {
        tally->ticks_confirmed += host->prediction.confirmed.tick - pair->confirmed;
        pair->confirmed = host->prediction.confirmed.tick;
    }

    Verdict verdict;
    if (!session_take_verdict(host, &verdict))
        return;
    if (verdict.world.outcome == OUTCOME_WON) {
        tally->wins++;
        pick_stage(pair, pair->stage + 1);
    } else {
        tally->deaths++;
    }
}

PairStatus pair_play(Pair *pair, Tally *tally, Ending *ending, Micros now)
{
    if (!pair->players[SEAT_HOST].connection) {
        *ending = (Ending){.kind = ENDING_NO_SOCKET};
        return PAIR_FAILED;
    }
    if (!pair->players[SEAT_GUEST].connection)
        invite_guest(pair);
    follow_progress(pair, tally);

    for (SeatId seat = 0; seat < SEAT_COUNT && pair->players[seat].connection; seat++) {
        PairPlayer *player = &pair->players[seat];
        Session *session = session_of(pair, seat);
        if (session->status == SESSION_ENDED) {
            *ending = session->ending;
            return PAIR_FAILED;
        }
        pilot_fly(session, route_for(pair, session), &player->asked_at, now);
        connection_flush(player->connection);
        tally_player(player, session, tally);
    }
    return pair->attempt != 0 ? PAIR_PLAYING : PAIR_GATHERING;
}

void pair_cut_line(Pair *pair, SeatId seat, Micros now)
{
    if (pair->players[seat].connection && session_of(pair, seat)->status == SESSION_IN_ROOM)
        session_disconnected(session_of(pair, seat), now);
}

void pair_close(Pair *pair, bool with_goodbye)
{
    for (SeatId seat = 0; seat < SEAT_COUNT && pair->players[seat].connection; seat++) {
        if (!with_goodbye)
            session_end(session_of(pair, seat), (Ending){.kind = ENDING_LEFT});
        connection_close(pair->players[seat].connection);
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
