/* The network of the machine's own sockets, on libuv. Its clock is system_now. */
#pragma once

#include "common/net/network.h"
#include "common/os/system.h"

typedef enum {
    RUN_BY_CALLER, /* with the functions below */
    RUN_ON_THREAD, /* of its own, from network_start on */
} RunMode;

NetError system_network_open(Network **opened, RunMode mode);

/* Runs until nothing is left that could happen. */
void system_network_run(Network *network);

/* Does what is due, after waiting for something to be if `waits`. */
void system_network_turn(Network *network, bool waits);

/* For those who have handles of their own to put on it. */
struct uv_loop_s *system_network_loop(Network *network);
