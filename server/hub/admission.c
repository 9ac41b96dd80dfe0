/* Who gets which seat. */
#include <sodium.h>

#include "common/base/text.h"
#include "server/hub/hub.h"

/* Wrong codes, wrong passwords and knocks that led to no seat, from one address. */
#define GUESS_RATE ((Rate){10 * SECOND, 5})

/* A claim waits this long, and wins if the occupant was silent for the second half of it. */
#define CLAIM_TIME (1200 * MILLISECOND)

static Room *find_token(const Hub *hub, const SeatToken *token, SeatId *seat)
{
    for (int i = 0; i < hub->room_count; i++) {
        Room *room = hub->rooms[i];
        for (*seat = 0; *seat < SEAT_COUNT; (*seat)++)
            if (room->state.seats[*seat].presence != PRESENCE_EMPTY &&
                seat_token_equal(&room->seats[*seat].token, token))
                return room;
    }
    return NULL;
}

static Room *find_code(const Hub *hub, const RoomCode *code)
{
    for (int i = 0; i < hub->room_count; i++)
        if (room_code_equal(&hub->rooms[i]->state.code, code))
            return hub->rooms[i];
    return NULL;
}

static void seat_player(Hub *hub, Room *room, SeatId seat, Player *player, Micros now)
{
    room_seat(room, seat, player, now);
    hub_report(hub, HUB_PLAYER_SEATED, room, player);
}

void admission_count_wrong_guess(Hub *hub, const Player *player, Micros now)
{
    allowance_spend(&hub_visitor(hub, player->address, now)->guesses, GUESS_RATE, 1, now);
}

static bool password_is_right(const Hub *hub, const Player *player)
{
    char password[PASSWORD_SIZE] = {0};
    text_copy_plain(password, sizeof password, hub->options.password);
    return password[0] == '\0' ||
           sodium_memcmp(password, player->entry.password, sizeof password) == 0;
}

/* When anyone in it last did anything. A seat that is being held counts as in use. */
static Micros last_use(const Room *room, Micros now)
{
    Micros last = 0;
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
        const Player *player = room->seats[seat].player;
        if (room->state.seats[seat].presence == PRESENCE_AWAY)
            return now;
        if (player && player->active_at > last)
            last = player->active_at;
    }
    return last;
}

/* Closes the room that has been idle for longest, if any has been for long. */
static bool reclaim_room(Hub *hub, Micros now)
{
    Room *idlest = NULL;
    Micros oldest = now - HUB_IDLE_TIME;
    for (int i = 0; i < hub->room_count; i++) {
        Micros used_at = last_use(hub->rooms[i], now);
        if (used_at <= oldest) {
            idlest = hub->rooms[i];
            oldest = used_at;
        }
    }
    if (!idlest)
        return false;
    room_close(idlest, REFUSAL_IDLE);
    hub_free_closed_rooms(hub, now);
    return true;
}

static void create_room(Hub *hub, Player *player, Visitor *visitor, Micros now)
{
    Room *room = NULL;
    if (!password_is_right(hub, player)) {
        player_dismiss(player, REFUSAL_WRONG_PASSWORD);
    } else if (hub->draining) {
        player_dismiss(player, REFUSAL_SHUTTING_DOWN);
    } else if (visitor->rooms >= hub_address_limit(hub, visitor->ip)) {
        player_dismiss(player, REFUSAL_ADDRESS_LIMIT);
    } else if ((hub->room_count == hub->options.max_rooms && !reclaim_room(hub, now)) ||
               !(room = room_create(&hub->shelf, &hub->course, &hub->whereabouts))) {
        player_dismiss(player, REFUSAL_SERVER_FULL);
    } else {
        room->number = ++hub->rooms_opened;
        room->creator_ip = visitor->ip;
        visitor->rooms++;
        hub->rooms[hub->room_count++] = room;
        hub_report(hub, HUB_ROOM_OPENED, room, NULL);
        seat_player(hub, room, SEAT_HOST, player, now);
    }
}

/* The code opens an empty seat. A held one, or a knock, needs the consent of the player inside. */
static void join_room(Hub *hub, Player *player, Micros now)
{
    bool knocks = player->entry.kind == ENTRY_KNOCK;
    Room *room = NULL;
    if (!knocks)
        room = find_code(hub, &player->entry.code);
    else if (!hub->options.dedicated && player->is_local && hub->room_count > 0)
        room = hub->rooms[0];

    if (!room)
        player_dismiss(player, REFUSAL_NO_SUCH_ROOM);
    else if (!knocks && room->state.seats[SEAT_GUEST].presence == PRESENCE_EMPTY)
        seat_player(hub, room, SEAT_GUEST, player, now);
    else if (!room_knock(room, player, now))
        player_dismiss(player, REFUSAL_ROOM_FULL);
}

static void admit_newcomer(Hub *hub, Player *player, Micros now)
{
    Visitor *visitor = hub_visitor(hub, player->address, now);
    if (player->entry.kind == ENTRY_RETURN)
        player_dismiss(player, REFUSAL_SEAT_LOST);
    /* A right guess is refused as well, or the limit would not slow anything. */
    else if (!allowance_has(&visitor->guesses, GUESS_RATE, 1, now))
        player_dismiss(player, REFUSAL_TOO_MANY_GUESSES);
    else if (visitor->players > hub_address_limit(hub, visitor->ip))
        player_dismiss(player, REFUSAL_ADDRESS_LIMIT);
    else if (player->entry.kind == ENTRY_CREATE)
        create_room(hub, player, visitor, now);
    else
        join_room(hub, player, now);

    if (player->refusal == REFUSAL_WRONG_PASSWORD || player->refusal == REFUSAL_NO_SUCH_ROOM)
        admission_count_wrong_guess(hub, player, now);
}

/* Two copies of the game on one machine share their tickets, so a ticket must not push out a player
 * who is alive. But the server may not have noticed yet that the occupant was killed. */
void admission_settle_claim(Hub *hub, Player *player, Micros now)
{
    SeatId seat;
    Room *room = find_token(hub, &player->entry.old_token, &seat);
    const Player *occupant = room ? room->seats[seat].player : NULL;
    if (!room || (occupant && occupant->heard_at > player->since + CLAIM_TIME / 2))
        admit_newcomer(hub, player, now);
    else if (!occupant || now - player->since >= CLAIM_TIME)
        seat_player(hub, room, seat, player, now);
}

void admission_enter(Hub *hub, Player *player, Micros now)
{
    player->has_entered = true;
    hub->player_count++;
    hub_visitor(hub, player->address, now)->players++;

    SeatId seat;
    Room *room = find_token(hub, &player->entry.token, &seat);
    if (room) {
        seat_player(hub, room, seat, player, now);
    } else if (player->entry.has_old_token) {
        player->state = PLAYER_CLAIMING;
        player->since = now;
        admission_settle_claim(hub, player, now);
    } else {
        admit_newcomer(hub, player, now);
    }
}
