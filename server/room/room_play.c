/* A room while a level is played: keys in, keys and confirmations out, and the room's clock.
 * Clients pulse steadily and the room only ever answers, so it needs no timer of its own. */
#include <string.h>

#include "common/base/util.h"
#include "server/room/room.h"

#define COUNTDOWN_TIME (3 * SECOND)

enum {
    MAX_TRUSTED_PING_MS = 500, /* a ping is the client's own word */
    CLOCK_SLACK_TICKS = 6,     /* for jitter */
};

static Micros one_way_delay(const Seat *seat)
{
    return seat->player ? min_i32(seat->player->ping_ms, MAX_TRUSTED_PING_MS) * MILLISECOND / 2 : 0;
}

static bool is_rewinding(const Room *room)
{
    const SeatState *seats = room->state.seats;
    return room->rewind.is_due || seats[SEAT_HOST].holds_rewind || seats[SEAT_GUEST].holds_rewind;
}

static bool can_run(const Room *room)
{
    const RoomState *state = &room->state;
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        if (state->seats[id].presence != PRESENCE_HERE || state->seats[id].paused ||
            room->seats[id].level_held != state->level_serial)
            return false;
    return state->phase == PHASE_PLAYING && !is_rewinding(room);
}

static void update_checksum(Room *room)
{
    room->checksum =
        (uint32_t)world_checksum(room->match.history.level, &room->match.history.world);
}

/* An attempt starts no sooner than the news of it has reached the farther player. */
void room_open_attempt(Room *room, Micros now)
{
    Match *match = &room->match;
    Micros host = one_way_delay(&room->seats[SEAT_HOST]);
    Micros guest = one_way_delay(&room->seats[SEAT_GUEST]);
    Micros heard_at = now + (host > guest ? host : guest);
    if (match->starts_at < heard_at)
        match_resume(match, heard_at);
    for (SeatId id = 0; id < SEAT_COUNT; id++) {
        room->seats[id].partner_ticks_held = match->attempt.began_at;
        room->state.seats[id].holds_rewind = false;
    }
    room->rewind.is_due = room->state.moves_on = false;
    room->owes_worlds = match->attempt.began_at > 0;
    room->state.running = can_run(room);
    room->changed = true;
    update_checksum(room);
}

void room_begin_level(Room *room, Micros now)
{
    match_begin(&room->match, &room->level->level, now);
    room_open_attempt(room, now);
}

void room_run_or_hold(Room *room, Micros now)
{
    if (room->state.running == can_run(room))
        return;
    room_set_flag(room, &room->state.running, !room->state.running);
    if (room->state.running)
        match_resume(&room->match, now + COUNTDOWN_TIME);
}

void room_send_world(Room *room, SeatId seat, bool with_whole_past)
{
    const Match *match = &room->match;
    const History *history = &match->history;
    if (!room->seats[seat].player)
        return;
    Notice notice = {.type = NOTICE_WORLD, .world.attempt = match->attempt.number};
    snapshot_take(history->level, &history->world, &notice.world.snapshot);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        key_span_from(&notice.world.keys[id], &match->inputs[id], history->world.tick);

    uint8_t past[PAST_MAX_BYTES];
    uint32_t ticks = history->keys.ticks;
    if (!with_whole_past && ticks > PAST_RECENT_TICKS)
        ticks = PAST_RECENT_TICKS;
    if (room->state.seats[seat].features & FEATURE_SECOND_CHANCES)
        notice.world.past = past_write(&history->keys, ticks, past);
    player_notify(room->seats[seat].player, &notice);
}

/* The verdict may go down with a line, and both players are to keep the progress. */
static void remember_win(Room *room)
{
    const Match *match = &room->match;
    uint64_t checksum = world_checksum(match->history.level, match_world(match));
    room->win = (WinNotice){.attempt = match->attempt.number,
                            .tick = match_world(match)->tick,
                            .checksum_high = (uint32_t)(checksum >> 32),
                            .checksum_low = (uint32_t)checksum};
    memcpy(room->win.level_id, room->level->id, sizeof room->win.level_id);
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        room->seats[id].may_have_missed_win = true;
    room->changed |= is_rewinding(room);
}

void room_advance(Room *room, Micros now)
{
    Match *match = &room->match;
    if (room->state.phase != PHASE_PLAYING)
        return;
    if (!is_rewinding(room) && match_recover(match, now))
        room_open_attempt(room, now);

    uint32_t before = match_world(match)->tick;
    match_advance(match, now);
    if (match_world(match)->tick == before)
        return;
    update_checksum(room);
    room->changed |= match->attempt.can_undo_restart != room->state.attempt.can_undo_restart ||
                     match->attempt.was_slowed != room->state.attempt.was_slowed;
    if (match_world(match)->outcome == OUTCOME_WON)
        remember_win(room);
    for (SeatId id = 0; id < SEAT_COUNT && match_world(match)->outcome != OUTCOME_PLAYING; id++)
        room_send_world(room, id, false);
}

/* Returns whether any of the keys were new. */
static bool take_keys(Room *room, SeatId id, const ClientPulse *pulse, Micros now)
{
    Match *match = &room->match;
    Seat *seat = &room->seats[id];
    SpiritId spirit = seat_spirit(&room->state, id);
    uint32_t before = match->inputs[spirit].count;
    Keys keys;
    while (key_span_at(&pulse->keys, match->inputs[spirit].count, &keys))
        if (!match_add_keys(match, spirit, keys))
            break;
    seat->partner_ticks_held = pulse->partner_ticks_held;

    /* The clock waits for a player who fell behind, who would otherwise have to skip ticks. */
    int64_t latest =
        match->inputs[spirit].count + ticks_in(one_way_delay(seat)) + CLOCK_SLACK_TICKS;
    if (match_clock(match, now) > latest)
        match_set_clock(match, latest, now);
    return match->inputs[spirit].count != before;
}

static void send_pulse(Room *room, SeatId id, Micros now)
{
    const Match *match = &room->match;
    const Seat *seat = &room->seats[id];
    const Player *partner = room->seats[other_seat(id)].player;
    ServerPulse pulse = {.partner_ping_ms = partner ? partner->ping_ms : 0};
    if (room->state.phase == PHASE_PLAYING) {
        SpiritId spirit = seat_spirit(&room->state, id);
        pulse.attempt = match->attempt.number;
        pulse.confirmed = match_world(match)->tick;
        pulse.checksum = room->checksum;
        pulse.own_ticks_held = match->inputs[spirit].count;
        int64_t lead = match_clock(match, now) - match_world(match)->tick;
        pulse.clock_runs = room->state.running && lead >= INT16_MIN && lead <= INT16_MAX;
        pulse.clock_lead = pulse.clock_runs ? (int)lead : 0;
        key_span_from(&pulse.partner_keys, &match->inputs[other_spirit(spirit)],
                      seat->partner_ticks_held);
    }
    player_pulse(seat->player, &pulse, now);
}

static void note_attention(Room *room, SeatId id, Micros now)
{
    room->seats[id].attentive_at = now;
    if (room->state.seats[id].presence == PRESENCE_STALLED) {
        room->state.seats[id].presence = PRESENCE_HERE;
        room->changed = true;
    }
}

void room_pulse(Room *room, SeatId id, const ClientPulse *pulse, Micros now)
{
    if (pulse->attentive)
        note_attention(room, id, now);
    bool is_current =
        room->state.phase == PHASE_PLAYING && pulse->attempt == room->match.attempt.number;
    if (pulse->attempt > room->win.attempt)
        room->seats[id].may_have_missed_win = false;
    bool has_news = is_current && take_keys(room, id, pulse, now);
    room_advance(room, now);
    if (room->changed)
        room_settle(room, now);

    /* New keys go on to the partner at once, and that pulse carries the partner's confirmation too.
     * So the sender needs an answer of its own only while it gets no such news itself. */
    Seat *partner = &room->seats[other_seat(id)];
    if (has_news && partner->player) {
        send_pulse(room, other_seat(id), now);
        partner->relayed_at = now;
    }
    const Seat *seat = &room->seats[id];
    if (now - seat->relayed_at > PULSE_INTERVAL * 3 / 2)
        send_pulse(room, id, now);
}
