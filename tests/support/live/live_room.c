#include "tests/support/live/live_room.h"

#include <string.h>
#include <uv.h>

#include "tests/support/netsim/netsim.h"

void live_room_frame(LiveRoom *room)
{
    uv_sleep(2);
    system_network_turn(room->network, false);
    for (SeatId seat = 0; seat < SEAT_COUNT && room->players[seat]; seat++) {
        for (uint32_t tick; runner_tick_is_due(room->players[seat], &tick);) {
            room->keys[seat] = keys_at_random(&room->random, room->keys[seat]);
            runner_play_tick(room->players[seat], room->keys[seat]);
        }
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
        runner_open(room->network, &(RunnerOptions){ENTRY_CREATE, .invite = invite});
    Bytes level = {(const uint8_t *)netsim_playground, strlen(netsim_playground)};
    runner_ask(room->players[SEAT_HOST], request_for_level("playground", level, true));

    for (Micros deadline = system_now() + 30 * SECOND; system_now() < deadline;
         live_room_frame(room)) {
        RoomView view = live_room_view(room->players[SEAT_HOST]);
        if (room->players[SEAT_GUEST] && runner_figures(room->players[SEAT_GUEST]).attempt != 0)
            return true;
        if (!room->players[SEAT_GUEST] && view.has_entered)
            room->players[SEAT_GUEST] =
                runner_open(room->network, &(RunnerOptions){ENTRY_JOIN, .invite = view.invite});
    }
    return false;
}

bool live_room_close(LiveRoom *room)
{
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++)
        runner_leave(room->players[seat]);
    system_network_turn(room->network, false);
    server_stop(room->server, REFUSAL_SHUTTING_DOWN);
    system_network_run(room->network);
    bool is_finished = network_is_finished(room->network);
    network_destroy(room->network);
    return is_finished;
}
