#include "server/room/room.h"

#include <stdlib.h>
#include <string.h>

#define KNOCK_TIME (60 * SECOND)
#define STALL_TIME (1500 * MILLISECOND)

Room *room_create(Shelf *shelf, const FlipCourse *course, const Whereabouts *whereabouts)
{
    Room *room = calloc(1, sizeof *room);
    if (room) {
        room->state.code = room_code_random();
        room->shelf = shelf;
        room->state.server_features = FEATURES_OWN;
        room->match.history.most_ticks = PAST_MAX_TICKS;
        room->flip.course = *course;
        room->whereabouts = whereabouts;
    }
    return room;
}

void room_destroy(Room *room)
{
    shelf_give_back(room->level);
    match_free(&room->match);
    free(room);
}

void room_notify_both(Room *room, const Notice *notice)
{
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        if (room->seats[id].player)
            player_notify(room->seats[id].player, notice);
}

void room_set_flag(Room *room, bool *flag, bool value)
{
    room->changed |= *flag != value;
    *flag = value;
}

static bool both_can_start(const Room *room)
{
    const RoomState *state = &room->state;
    bool needs_level = state->game == GAME_LIGHT_AND_SHADOW;
    for (const Seat *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++)
        if (!seat->player ||
            seat->level_held != (needs_level ? state->level_serial : seat->level_sent))
            return false;
    return !needs_level || room->level;
}

static void start_game(Room *room, Micros now)
{
    RoomState *state = &room->state;
    state->seats[SEAT_HOST].ready = state->seats[SEAT_GUEST].ready = false;
    state->phase = state->game == GAME_GRAVITY_FLIP ? PHASE_FLIPPING : PHASE_PLAYING;
    room->changed = true;
    if (state->phase == PHASE_FLIPPING)
        room_play_flip(room, FLIP_RESTART);
    else
        room_begin_level(room, now);
}

static void announce(Room *room, Micros now)
{
    RoomState *state = &room->state;
    const Match *match = &room->match;
    state->attempt = match->attempt;
    state->slowdown = match->slowdown;
    state->clock_ms = state->running ? (int)(match_time(match, now) / MILLISECOND) : 0;
    state->starts_in_ms =
        match->starts_at > now ? (int)((match->starts_at - now) / MILLISECOND) : 0;
    for (SeatId id = 0; id < SEAT_COUNT; id++) {
        if (!room->seats[id].player)
            continue;
        Notice notice = {.type = NOTICE_ROOM, .room = *state};
        if (state->seats[id].features == 0)
            notice.room.server_features = 0;
        player_notify(room->seats[id].player, &notice);
        if (room->owes_worlds && state->phase == PHASE_PLAYING)
            room_send_world(room, id, false);
    }
    room->changed = room->owes_worlds = false;
}

void room_settle(Room *room, Micros now)
{
    RoomState *state = &room->state;
    bool has_second_chances = room_offers(state, FEATURE_SECOND_CHANCES);
    room->match.restarts_after_death = state->restarts_after_death || !has_second_chances;
    if (!has_second_chances)
        room->match.slowdown = 0;
    room_offer_level(room);
    bool both_ready = state->seats[SEAT_HOST].ready && state->seats[SEAT_GUEST].ready;
    if ((state->phase == PHASE_STARTING || both_ready) && both_can_start(room))
        start_game(room, now);
    room_settle_rewind(room, now);
    room_run_or_hold(room, now);
    if (room->changed)
        announce(room, now);
}

void room_enter_lobby(Room *room)
{
    room->state.phase = PHASE_LOBBY;
    for (SeatId id = 0; id < SEAT_COUNT; id++) {
        SeatState *seat = &room->state.seats[id];
        seat->ready = false;
        if (seat->presence == PRESENCE_STALLED)
            seat->presence = PRESENCE_HERE;
    }
    room->changed = true;
}

static Player *take_knocker(Room *room)
{
    Player *knocker = room->knocker;
    room->knocker = NULL;
    room->state.knock = 0;
    room->state.knocker[0] = '\0';
    room->changed = true;
    return knocker;
}

static void welcome(Room *room, SeatId id, Player *player, bool by_old_token, Micros now)
{
    Notice notice = {.type = NOTICE_WELCOME,
                     .welcome = {.seat = (int)id, .by_old_token = by_old_token}};
    notice.welcome.whereabouts = *room->whereabouts;
    player_notify(player, &notice);

    bool win_is_on_show =
        room->state.phase == PHASE_PLAYING && room->match.attempt.number == room->win.attempt;
    if (room->seats[id].may_have_missed_win && !win_is_on_show)
        player_notify(player, &(Notice){.type = NOTICE_WIN, .win = room->win});
    if (room->state.phase == PHASE_FLIPPING)
        player_notify(player, &(Notice){.type = NOTICE_FLIP, .flip = room->flip});
    room_settle(room, now);
    /* Also where the level starts by this very return, which its player cannot tell. */
    if (room->state.phase == PHASE_PLAYING)
        room_send_world(room, id, false);
}

void room_seat(Room *room, SeatId id, Player *player, Micros now)
{
    Seat *seat = &room->seats[id];
    if (seat->player)
        player_dismiss(seat->player, REFUSAL_SEAT_LOST);
    if (room->knocker && room->seats[other_seat(id)].player)
        player_dismiss(take_knocker(room), REFUSAL_ROOM_FULL);

    const EntryRequest *entry = &player->entry;
    bool is_newcomer = player->state == PLAYER_KNOCKING;
    bool by_old_token = entry->features != 0 && entry->has_old_token &&
                        seat_token_equal(&entry->old_token, &seat->token);
    *seat = (Seat){.player = player,
                   .token = entry->token,
                   .attentive_at = now,
                   .may_have_missed_win = seat->may_have_missed_win && !is_newcomer};
    /* It is about to be sent the world, and pulses must go on from there. */
    seat->partner_ticks_held = room->match.history.world.tick;
    if (entry->level_serial == room->state.level_serial)
        seat->level_sent = seat->level_held = entry->level_serial;
    SeatState *state = &room->state.seats[id];
    *state = (SeatState){.presence = PRESENCE_HERE, .features = entry->features};
    memcpy(state->name, entry->name, sizeof state->name);
    memcpy(state->first_unwon, entry->first_unwon, sizeof state->first_unwon);
    room->changed = true;

    player->state = PLAYER_SEATED;
    player->room = room;
    player->seat = id;
    player->knocked_in_vain = false;
    if (id == SEAT_HOST)
        player->link.message_limit = LARGE_MESSAGE_LIMIT;
    welcome(room, id, player, by_old_token, now);
}

/* A knocker who has reconnected neither rings again nor gains time. */
static void carry_knock_over(Room *room, Player *player)
{
    player->since = room->knocker->since;
    room->knocker->knocked_in_vain = false;
    player_dismiss(room->knocker, REFUSAL_SEAT_LOST);
}

static void ring(Room *room, Player *player, Micros now)
{
    player->since = now;
    room->state.knock = ++room->knocks;
    memcpy(room->state.knocker, player->entry.name, PLAYER_NAME_SIZE);
    room->changed = true;
}

bool room_knock(Room *room, Player *player, Micros now)
{
    bool host_is_in = room->seats[SEAT_HOST].player, guest_is_in = room->seats[SEAT_GUEST].player;
    if (room->knocker && seat_token_equal(&room->knocker->entry.token, &player->entry.token))
        carry_knock_over(room, player);
    else if (!room->knocker && host_is_in != guest_is_in)
        ring(room, player, now);
    else
        return false;

    room->knocker = player;
    player->state = PLAYER_KNOCKING;
    player->room = room;
    player->knocked_in_vain = true;
    player_notify(player, &(Notice){.type = NOTICE_KNOCKED});
    room_settle(room, now);
    return true;
}

void room_answer_knock(Room *room, bool let_in, Micros now)
{
    Player *knocker = take_knocker(room);
    if (let_in)
        room_seat(room, room->seats[SEAT_HOST].player ? SEAT_GUEST : SEAT_HOST, knocker, now);
    else
        player_dismiss(knocker, REFUSAL_DECLINED);
}

void room_lose(Room *room, Player *player, Micros now)
{
    if (player == room->knocker) {
        take_knocker(room);
    } else {
        room->seats[player->seat].player = NULL;
        room->seats[player->seat].left_at = now;
        SeatState *state = &room->state.seats[player->seat];
        state->presence = PRESENCE_AWAY;
        state->ready = state->paused = state->holds_rewind = false;
        room->changed = true;
    }
    player->room = NULL;
    room_settle(room, now);
}

void room_close(Room *room, Refusal refusal)
{
    if (room->knocker)
        player_dismiss(take_knocker(room), refusal);
    for (SeatId id = 0; id < SEAT_COUNT; id++) {
        if (room->seats[id].player)
            player_dismiss(room->seats[id].player, refusal);
        room->seats[id].player = NULL;
    }
    room->closed = true;
}

void room_vacate(Room *room, SeatId id, Refusal refusal)
{
    if (room->seats[id].player)
        player_dismiss(room->seats[id].player, refusal);
    room->seats[id] = (Seat){0};
    room->state.seats[id] = (SeatState){0};
    room_enter_lobby(room);
    if (id == SEAT_HOST)
        room_close(room, REFUSAL_HOST_LEFT);
}

static void watch_seat(Room *room, SeatId id, Micros now)
{
    const Seat *seat = &room->seats[id];
    SeatState *state = &room->state.seats[id];
    if (state->presence == PRESENCE_AWAY && now - seat->left_at >= SEAT_HELD_TIME) {
        room_vacate(room, id, REFUSAL_SEAT_LOST);
    } else if (state->presence == PRESENCE_HERE && room->state.phase == PHASE_PLAYING &&
               now - seat->attentive_at >= STALL_TIME) {
        state->presence = PRESENCE_STALLED;
        room->changed = true;
    }
}

void room_update(Room *room, Micros now)
{
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        watch_seat(room, id, now);
    if (room->knocker && now - room->knocker->since >= KNOCK_TIME)
        room_answer_knock(room, false, now);
    room_advance(room, now);
    if (room->changed || room->rewind.is_due)
        room_settle(room, now);
}
