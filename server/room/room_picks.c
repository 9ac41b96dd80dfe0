/* What a room is to play, and getting the level to both players. */
#include <string.h>

#include "server/room/room.h"

static bool can_read_level(const Room *room, const Seat *seat)
{
    return seat->player &&
           features_include(seat->player->entry.features, room->state.level_features);
}

/* One level at a time, so that a host who keeps picking cannot pile them up for a slow guest. */
static void offer_level(Room *room, Seat *seat, bool is_own)
{
    uint32_t serial = room->state.level_serial;
    if (!can_read_level(room, seat) || seat->level_sent == serial ||
        seat->level_sent != seat->level_held)
        return;
    Bytes file = {room->level->file, is_own ? 0 : room->level->size};
    Notice notice = {.type = NOTICE_LEVEL,
                     .level = {.serial = serial, .file = file, .is_own = is_own}};
    memcpy(notice.level.id, room->level->id, sizeof notice.level.id);
    player_notify(seat->player, &notice);
    seat->level_sent = serial;
}

size_t room_level_on_its_way(const Room *room, SeatId id)
{
    const Seat *seat = &room->seats[id];
    return seat->level_sent != seat->level_held ? room->level->size : 0;
}

void room_offer_level(Room *room)
{
    RoomState *state = &room->state;
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        offer_level(room, &room->seats[id], false);
    /* The lobby is where the players are told who must update. */
    if (state->game == GAME_LIGHT_AND_SHADOW && state->phase != PHASE_LOBBY &&
        !room_offers(state, state->level_features))
        room_enter_lobby(room);
}

bool room_pick(Room *room, const Pick *pick)
{
    Seat *host = &room->seats[SEAT_HOST];
    bool takes_answers = host->player->entry.features & FEATURE_PICK_ANSWERS;
    room->state.picks++;
    room->changed = true;
    if (pick->game == GAME_LIGHT_AND_SHADOW) {
        RoomLevel *level = shelf_take(room->shelf, pick);
        if (!level && takes_answers)
            player_notify(host->player, &(Notice){.type = NOTICE_UNREADABLE});
        if (!level)
            return takes_answers;
        shelf_give_back(room->level);
        room->level = level;
        room->state.level_serial++;
        room->state.level_features = features_for_level(&level->level);
        offer_level(room, host, takes_answers);
    }
    room_enter_lobby(room);
    room->state.game = pick->game;
    if (pick->start)
        room->state.phase = PHASE_STARTING;
    return true;
}
