/* A room while a level is played: keys in, keys and confirmations out, and the room's clock.
 * Clients pulse steadily and the room only ever answers, so it needs no timer of its own. */
#include <string.h>

#include "common/base/util.h"
#include "server/prefetch.h"
#include "server/room.h"

#define COUNTDOWN_TIME (3 * SECOND)

enum {
    MAX_TRUSTED_PING_MS = 500, /* a ping is the client's own word */
    CLOCK_SLACK_TICKS = 6,     /* for jitter */
};

static Micros one_way_delay(const Seat *seat)
{
    return seat->player ? min_i32(seat->player->ping_ms, MAX_TRUSTED_PING_MS) * MILLISECOND / 2 : 0;
}

static bool can_run(const Room *room)
{
    const RoomState *state = &room->state;
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        if (state->seats[id].presence != PRESENCE_HERE || state->seats[id].paused ||
            room->seats[id].level_held != state->level_serial)
            return false;
    return state->phase == PHASE_PLAYING;
}

static void update_checksum(Room *room)
{
    room->checksum =
        (uint32_t)world_checksum(room->match.history.level, &room->match.history.world);
}

/* An attempt starts when the news of it has reached the farther player. */
static void open_attempt(Room *room, Micros now)
{
    Micros host = one_way_delay(&room->seats[SEAT_HOST]);
    Micros guest = one_way_delay(&room->seats[SEAT_GUEST]);
    Micros start = now + (host > guest ? host : guest);
    if (room->starts_at < start)
        room->starts_at = start;
    match_set_clock(&room->match, 0, room->starts_at);
    room->seats[SEAT_HOST].partner_ticks_held = room->seats[SEAT_GUEST].partner_ticks_held = 0;
    room->changed = true;
    update_checksum(room);
}

void room_begin_level(Room *room, Micros now)
{
    match_begin(&room->match, &room->level->level, now);
    room->starts_at = now;
    open_attempt(room, now);
    room->state.running = can_run(room);
}

void room_restart_level(Room *room, Micros now)
{
    if (match_restart(&room->match, now))
        open_attempt(room, now);
}

void room_run_or_hold(Room *room, Micros now)
{
    if (room->state.running == can_run(room))
        return;
    room->state.running = !room->state.running;
    room->changed = true;
    if (room->state.running) {
        /* From where the player who got less far stands; the other waits for the clock. */
        uint32_t lumen = room->match.inputs[LUMEN].count, umbra = room->match.inputs[UMBRA].count;
        room->starts_at = now + COUNTDOWN_TIME;
        match_set_clock(&room->match, lumen < umbra ? lumen : umbra, room->starts_at);
    }
}

void room_send_world(Room *room, SeatId seat)
{
    const Match *match = &room->match;
    if (!room->seats[seat].player)
        return;
    Notice notice = {.type = NOTICE_WORLD, .world.attempt = match->attempt};
    snapshot_take(match->history.level, &match->history.world, &notice.world.snapshot);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        key_span_from(&notice.world.keys[id], &match->inputs[id], match->history.world.tick);
    player_notify(room->seats[seat].player, &notice);
}

/* The verdict may go down with a line, and both players are to keep the progress. */
static void remember_win(Room *room)
{
    const Match *match = &room->match;
    uint64_t checksum = world_checksum(match->history.level, &match->history.world);
    room->win = (WinNotice){.attempt = match->attempt,
                            .tick = match->history.world.tick,
                            .checksum_high = (uint32_t)(checksum >> 32),
                            .checksum_low = (uint32_t)checksum};
    memcpy(room->win.level_id, room->level->id, sizeof room->win.level_id);
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        room->seats[id].may_have_missed_win = true;
}

void room_advance(Room *room, Micros now)
{
    Match *match = &room->match;
    if (room->state.phase != PHASE_PLAYING)
        return;
    if (match_recover(match, now))
        open_attempt(room, now);

    uint32_t before = match->history.world.tick;
    match_advance(match, now);
    if (match->history.world.tick == before)
        return;
    update_checksum(room);
    if (match->history.world.outcome == OUTCOME_WON)
        remember_win(room);
    for (SeatId id = 0; id < SEAT_COUNT && match->history.world.outcome != OUTCOME_PLAYING; id++)
        room_send_world(room, id);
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
        pulse.attempt = match->attempt;
        pulse.confirmed = match->history.world.tick;
        pulse.checksum = room->checksum;
        pulse.own_ticks_held = match->inputs[spirit].count;
        int64_t lead = match_clock(match, now) - match->history.world.tick;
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
    if (room->seats[other_seat(id)].player)
        prefetch_player(room->seats[other_seat(id)].player);
    if (pulse->attentive)
        note_attention(room, id, now);
    bool is_current = room->state.phase == PHASE_PLAYING && pulse->attempt == room->match.attempt;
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
