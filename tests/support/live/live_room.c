#include "tests/support/live/live_room.h"

#include <string.h>
#include <uv.h>

#include "tests/support/netsim/netsim.h"

void live_room_frame(LiveRoom *room)
{
    uv_sleep(2);
    system_network_turn(room->network, false);
    for (SeatId seat = 0; seat < SEAT_COUNT && room->players[seat]; seat++) {
        Session *session = live_room_session(room, seat);
        const Spirit *own = &session->prediction.current.spirits[session->prediction.own];
        while (session_tick_is_due(session, system_now()))
            session_play_tick(session, keys_at_random(&room->random, own->keys));
        connection_flush(room->players[seat]);
    }
}

bool live_room_open(LiveRoom *room)
{
    *room = (LiveRoom){0};
    ServerOptions server = {
        .bind.ip = IP_LOOPBACK,
        .hub = {.max_rooms = 10, .max_per_address = HUB_DEFAULT_MAX_PER_ADDRESS}};
    if (system_network_open(&room->network, RUN_BY_CALLER) != NET_OK ||
        server_start(&room->server, room->network, &server) != NET_OK)
        return false;
    Invite invite = {.endpoints = {endpoint_of(transport_address(server_socket(room->server)))},
                     .endpoint_count = 1};
    room->players[SEAT_HOST] =
        connection_open(room->network, &(ConnectionOptions){invite, .kind = ENTRY_CREATE});
    Bytes level = {(const uint8_t *)netsim_playground, strlen(netsim_playground)};
    session_pick_level(live_room_session(room, SEAT_HOST), "playground", level, true);

    for (Micros deadline = system_now() + 30 * SECOND; system_now() < deadline;
         live_room_frame(room)) {
        Ticket ticket;
        if (room->players[SEAT_GUEST] && live_room_session(room, SEAT_GUEST)->attempt != 0)
            return true;
        if (!room->players[SEAT_GUEST] && connection_ticket(room->players[SEAT_HOST], &ticket))
            room->players[SEAT_GUEST] = connection_open(
                room->network, &(ConnectionOptions){ticket.invite, .kind = ENTRY_JOIN});
    }
    return false;
}

bool live_room_close(LiveRoom *room)
{
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++)
        connection_close(room->players[seat]);
    server_stop(room->server, REFUSAL_SHUTTING_DOWN);
    system_network_run(room->network);
    bool is_finished = network_is_finished(room->network);
    network_destroy(room->network);
    return is_finished;
}
