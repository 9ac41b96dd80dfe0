/* The real hub and real sessions on a seeded, simulated network, faster than real time. It stands
 * in for ENet and UDP only: handshakes, encryption, rooms and prediction are the product's own.
 *
 * It also keeps watch on the promise that the network never changes what a player did: every key
 * that a room takes is compared with what that player pressed for that tick of that attempt. */
#pragma once

#include "client/online/session.h"
#include "common/base/random.h"
#include "common/match/route.h"
#include "server/hub/hub.h"

#define NETSIM_STEP (4 * MILLISECOND)

enum {
    NETSIM_MAX_CLIENTS = 24,
};

/* Between one client and the server. Each percentage is of packets, each way. */
typedef struct {
    int round_trip_ms;
    int jitter_ms; /* each packet is up to this much later, which also reorders them */
    int loss, duplicates;
    int replays;     /* duplicates that come seconds late */
    int alterations; /* one bit is changed */
    int kilobits;    /* a second, each way, behind one queue; 0 for no limit */
    bool outage;
} Conditions;

typedef struct NetSim NetSim;
typedef struct SimLine SimLine;
typedef struct SimClient SimClient;

struct SimClient {
    /* A test may change these at any time. */
    Conditions conditions;
    int skew_percent;  /* how much faster its clock runs */
    bool stopped;      /* the whole process */
    bool window_stuck; /* only the game's loop */
    bool holds_rewind;
    bool is_local;
    uint32_t ip;
    const Route *route; /* what it plays, if it has no `steer` */
    Keys (*steer)(SimClient *client);

    Session *session;
    NetSim *sim;
    Micros clock;
    Random random; /* for `steer` */
    SimLine *line;
    Micros busy_until[2]; /* of its thin line, each way */
    struct {
        uint32_t attempt, tick;
        Keys keys;
    } pressed[INPUT_LOG_SIZE];
};

struct NetSim {
    Hub *hub;
    Micros now;
    Random random;
    SimClient clients[NETSIM_MAX_CLIENTS];
    int client_count;
    uint64_t keys_checked, keys_wrong;
    SimLine *lines;
};

/* `options` may be NULL, for a dedicated server with a few rooms. */
NetSim *netsim_create(uint64_t seed, const HubOptions *options);
void netsim_destroy(NetSim *sim);

SimClient *netsim_add(NetSim *sim, const SessionOptions *options, Conditions conditions);

/* Each of these runs the simulation until the client is in its room or has been refused. */
SimClient *netsim_host(NetSim *sim, Conditions conditions);
SimClient *netsim_join(NetSim *sim, const SimClient *host, Conditions conditions);
void netsim_settle(NetSim *sim, const SimClient *client);

/* Has the host pick a built-in level, or else the level with this text, and start it. */
void netsim_pick(SimClient *host, const char *level);

void netsim_pick_file(SimClient *host, const char *id, Bytes file, bool start);
void netsim_restart(SimClient *client); /* the attempt, or the run of Gravity Flip */

void netsim_step(NetSim *sim);
void netsim_run(NetSim *sim, Micros duration);

/* False if the client has no verdict within `limit`. */
bool netsim_await_verdict(NetSim *sim, SimClient *client, Micros limit, Verdict *verdict);

/* As after a NAT rebinding: the old line carries nothing more, and neither end is told. */
void netsim_change_address(SimClient *client);

/* The server's side of a client's room, or NULL. */
const Room *netsim_room(const NetSim *sim, const SimClient *client);

/* Running and jumping about, with some five changes a second; and the same as a `steer`. */
Keys keys_at_random(Random *random, Keys held);
Keys steer_at_random(SimClient *client);

/* Where both can do that for ever, and where they push a lamp to and fro. */
extern const char netsim_playground[];
