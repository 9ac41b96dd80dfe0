/* What seated players ask of their room. A request that comes too late to make sense does nothing,
 * since an honest client cannot know what changed while it was on its way. */
#include <string.h>

#include "server/room.h"

static bool pick_game(Room *room, const Pick *pick)
{
    if (pick->game == GAME_LIGHT_AND_SHADOW) {
        RoomLevel *level = shelf_take(room->shelf, pick);
        if (!level)
            return false;
        shelf_give_back(room->level);
        room->level = level;
        room->state.level_serial++;
    }
    room_enter_lobby(room);
    room->state.picks++;
    room->state.game = pick->game;
    if (pick->start)
        room->state.phase = PHASE_STARTING;
    return true;
}

static void set_flag(Room *room, bool *flag, bool value)
{
    room->changed |= *flag != value;
    *flag = value;
}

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

static void restart(Room *room, uint32_t decided_on, Micros now)
{
    if (room->state.phase == PHASE_FLIPPING && decided_on == room->flip.revision)
        room_play_flip(room, FLIP_RESTART);
    else if (room->state.phase == PHASE_PLAYING && decided_on == room->match.attempt)
        room_restart_level(room, now);
}

static void flip(Room *room, SeatId seat, const Request *request)
{
    FlipAction action = flip_read_action(request->action, strlen(request->action));
    if (room->state.phase == PHASE_FLIPPING && request->number == room->flip.revision &&
        action == spirit_flip_action(seat_spirit(&room->state, seat)))
        room_play_flip(room, action);
}

static bool obey(Room *room, SeatId seat, const Request *request, Micros now)
{
    RoomState *state = &room->state;
    switch (request->type) {
    case REQUEST_ENTER: return false;
    case REQUEST_PICK: return seat == SEAT_HOST && pick_game(room, &request->pick);
    case REQUEST_LEAVE: room_vacate(room, seat, REFUSAL_OTHER); break;
    case REQUEST_PAUSE: set_flag(room, &state->seats[seat].paused, request->yes); break;
    case REQUEST_RESTART: restart(room, request->number, now); break;
    case REQUEST_LOBBY: room_enter_lobby(room); break;
    case REQUEST_FLIP: flip(room, seat, request); break;
    case REQUEST_HAVE_LEVEL:
        if (request->number != room->seats[seat].level_sent)
            return false;
        room->seats[seat].level_held = request->number;
        break;
    case REQUEST_READY:
        if (state->phase == PHASE_LOBBY)
            set_flag(room, &state->seats[seat].ready, request->yes);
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
            room_send_world(room, seat);
        break;
    case REQUEST_CHAT:
        room_notify_both(room, &(Notice){.type = NOTICE_CHAT, .chat = {(int)seat, request->chat}});
        break;
    default: break; /* from a later version */
    }
    return true;
}

bool room_request(Room *room, SeatId seat, const Request *request, Micros now)
{
    bool honest = obey(room, seat, request, now);
    room_settle(room, now);
    return honest;
}
