/* What seated players ask of their room. A request that comes too late to make sense does nothing,
 * since an honest client cannot know what changed while it was on its way. */
#include "server/room/room.h"

#define PAST_RATE ((Rate){2 * SECOND, 4}) /* a whole past is large */

static void choose_spirit(Room *room, SeatId seat, SpiritId spirit)
{
    if (room->state.phase != PHASE_LOBBY || seat_spirit(&room->state, seat) == spirit)
        return;
    room->state.host_spirit = (int)other_spirit((SpiritId)room->state.host_spirit);
    room_enter_lobby(room);
}

static void remove_guest(Room *room, Micros now)
{
    if (room->state.seats[SEAT_GUEST].presence == PRESENCE_EMPTY)
        return;
    room_vacate(room, SEAT_GUEST, REFUSAL_REMOVED);
    room->state.code = room_code_random();
    if (room->knocker)
        room_answer_knock(room, false, now);
}

/* In the lobby both say ready to it afresh. During a level it changes only while play is held. */
static void slow_down(Room *room, uint32_t percent)
{
    if (room->state.running || percent > FULL_SPEED - SLOWEST_SPEED)
        return;
    room->match.slowdown = (int)percent;
    room->changed = true;
    if (room->state.phase == PHASE_LOBBY)
        room_enter_lobby(room);
}

static bool obey(Room *room, SeatId seat, const Request *request, Micros now)
{
    RoomState *state = &room->state;
    switch (request->type) {
    case REQUEST_ENTER: return false;
    case REQUEST_PICK: return seat == SEAT_HOST && room_pick(room, &request->pick);
    case REQUEST_LEAVE: room_vacate(room, seat, REFUSAL_OTHER); break;
    case REQUEST_PAUSE: room_set_flag(room, &state->seats[seat].paused, request->yes); break;
    case REQUEST_LOBBY: room_enter_lobby(room); break;
    case REQUEST_SLOWDOWN: slow_down(room, request->number); break;
    case REQUEST_DEATH_RULE:
        if (seat != SEAT_HOST)
            return false;
        room_set_flag(room, &state->restarts_after_death, request->yes);
        break;
    case REQUEST_HAVE_LEVEL:
        if (request->number != room->seats[seat].level_sent)
            return false;
        room->seats[seat].level_held = request->number;
        break;
    case REQUEST_READY:
        if (state->phase == PHASE_LOBBY)
            room_set_flag(room, &state->seats[seat].ready, request->yes);
        break;
    case REQUEST_SPIRIT: choose_spirit(room, seat, request->number == LUMEN ? LUMEN : UMBRA); break;
    case REQUEST_REMOVE_GUEST:
        if (seat != SEAT_HOST)
            return false;
        remove_guest(room, now);
        break;
    case REQUEST_ANSWER_KNOCK:
        if (room->knocker && request->number == state->knock)
            room_answer_knock(room, request->yes, now);
        break;
    case REQUEST_WORLD:
        if (state->phase == PHASE_PLAYING)
            room_send_world(room, seat,
                            request->yes && allowance_spend(&room->pasts, PAST_RATE, 1, now));
        break;
    case REQUEST_CHAT:
        room_notify_both(room, &(Notice){.type = NOTICE_CHAT, .chat = {(int)seat, request->chat}});
        break;
    default: /* the game's own, or from a later version */
        if (state->phase == PHASE_FLIPPING)
            room_flip_request(room, seat, request);
        else if (state->phase == PHASE_PLAYING)
            room_attempt_request(room, seat, request, now);
        break;
    }
    return true;
}

bool room_request(Room *room, SeatId seat, const Request *request, Micros now)
{
    bool honest = obey(room, seat, request, now);
    room_settle(room, now);
    return honest;
}
