/* A real server and two real connections on loopback, all on one loop, with both players running
 * and jumping at random. */
#pragma once

#include "client/online/runner.h"
#include "common/base/random.h"
#include "common/net/system.h"
#include "server/server.h"

typedef struct {
    Network *network;
    Server *server;
    Runner *players[SEAT_COUNT];
    Keys keys[SEAT_COUNT];
    Random random;
} LiveRoom;

/* Returns once the level has begun, or false if it never does. */
bool live_room_open(LiveRoom *room);

/* Plays what is due, after a wait of some milliseconds. */
void live_room_frame(LiveRoom *room);

/* Returns whether that left nothing open on the loop. */
bool live_room_close(LiveRoom *room);

static inline RoomView live_room_view(Runner *player)
{
    RoomView view;
    runner_look(player, &view);
    return view;
}
