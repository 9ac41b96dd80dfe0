/* What players ask of the attempt under way: restarts, rewinds, hints, and what follows a win. */
#include "server/room/room.h"

/* A rewind replays some ticks. One that comes sooner than this allows is put off. */
#define REWIND_RATE ((Rate){SECOND / 2, 6})

static void let_go_of_rewind(Room *room)
{
    room->rewind.is_due = false;
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        room_set_flag(room, &room->state.seats[id].holds_rewind, false);
}

static void ask_for_rewind(Room *room, SeatId seat, uint32_t tick)
{
    room_set_flag(room, &room->state.seats[seat].holds_rewind, false);
    /* Of two at once, the one that goes farther back. */
    if (!room->rewind.is_due || tick < room->rewind.tick)
        room->rewind = (PendingRewind){.is_due = true, .tick = tick, .asked_by = seat};
}

void room_settle_rewind(Room *room, Micros now)
{
    RoomState *state = &room->state;
    if (state->phase != PHASE_PLAYING || !room_offers(state, FEATURE_SECOND_CHANCES) ||
        match_world(&room->match)->outcome == OUTCOME_WON)
        let_go_of_rewind(room);
    if (!room->rewind.is_due || state->seats[SEAT_HOST].holds_rewind ||
        state->seats[SEAT_GUEST].holds_rewind ||
        !allowance_spend(&room->rewinds, REWIND_RATE, 1, now))
        return;
    state->asked_by = (int)room->rewind.asked_by;
    match_rewind(&room->match, room->rewind.tick, now);
    room_open_attempt(room, now);
}

static void choose_after_win(Room *room, const Request *request, Micros now)
{
    RoomState *state = &room->state;
    if (request->type == REQUEST_ONWARD) {
        room_set_flag(room, &state->moves_on, true);
    } else if (request->type == REQUEST_AGAIN && !state->moves_on) {
        if (request->yes)
            state->host_spirit = (int)other_spirit((SpiritId)state->host_spirit);
        room_begin_level(room, now);
    }
}

static void take_second_chance(Room *room, SeatId seat, const Request *request, Micros now)
{
    Match *match = &room->match;
    switch (request->type) {
    case REQUEST_HOLD_REWIND:
        room_set_flag(room, &room->state.seats[seat].holds_rewind, true);
        break;
    case REQUEST_REWIND: ask_for_rewind(room, seat, request->tick); break;
    case REQUEST_UNDO_RESTART:
        if (allowance_spend(&room->rewinds, REWIND_RATE, 1, now))
            match_undo_restart(match, now);
        break;
    case REQUEST_HINT:
        attempt_note_hint(&match->attempt, (HintDepth)request->depth, request->tick);
        room->changed = true;
        break;
    default: break;
    }
}

void room_attempt_request(Room *room, SeatId seat, const Request *request, Micros now)
{
    Match *match = &room->match;
    bool is_offered = room_offers(&room->state, FEATURE_SECOND_CHANCES);
    if (request->number != match->attempt.number)
        return;
    if (match_world(match)->outcome == OUTCOME_WON) {
        if (is_offered)
            choose_after_win(room, request, now);
        return;
    }
    if (request->type == REQUEST_RESTART)
        match_restart(match, now);
    else if (is_offered)
        take_second_chance(room, seat, request, now);
    if (match->attempt.number != request->number) {
        room->state.asked_by = (int)seat;
        room_open_attempt(room, now);
    }
}
