/* What a server costs with real encrypted clients playing the campaign over loopback. The clients
 * run in this process and need about a core of their own for each thousand rooms. */
#include <stdio.h>
#include <stdlib.h>

#include "server/hub/hub.h"
#include "tests/bench/server/child.h"
#include "tools/bot/swarm.h"

#define FILLING_TIME (25 * SECOND)
#define WARMING_TIME (2 * SECOND)
#define WATCH_TIME (8 * SECOND)

enum {
    FEW_ROOMS = 100,
    MANY_ROOMS = 1000,
};

typedef struct {
    int rooms;
    double speed;
    double cores, datagrams_a_second;
    double peak_mib;
} Run;

static Run measure(int rooms, TransportKind kind)
{
    Child server = child_start_server(rooms, INPUT_OPEN);
    SwarmOptions options = {.server = endpoint_of(server.address),
                            .websocket_only = kind == TRANSPORT_WEBSOCKET,
                            .rooms = rooms,
                            .filling_time = FILLING_TIME};
    Swarm *swarm = swarm_create(&options);
    if (!swarm || swarm_fill(swarm) == 0)
        give_up("no room opened");

    SwarmReport report;
    swarm_play(swarm, WARMING_TIME, &report);
    Usage before = child_usage(server);
    swarm_play(swarm, WATCH_TIME, &report);
    Usage after = child_usage(server);
    swarm_destroy(swarm);
    child_stop(server);

    double seconds = (double)report.duration / SECOND;
    const NetTotals *traffic = &report.tally.traffic;
    Run run = {.rooms = report.rooms,
               .speed = swarm_speed(&report),
               .cores = (after.cpu_seconds - before.cpu_seconds) / seconds,
               .datagrams_a_second =
                   (double)(traffic->datagrams_sent + traffic->datagrams_received) / seconds,
               .peak_mib = (double)after.peak_kib / 1024};
    printf("%4d rooms at %5.1f%% speed: %.3f of a core, %5.1f MiB, %6.0f datagrams a second, "
           "round trip %d ms (p99 %d)\n",
           run.rooms, 100 * run.speed, run.cores, run.peak_mib, run.datagrams_a_second,
           delays_percentile(&report.tally.round_trips, 50),
           delays_percentile(&report.tally.round_trips, 99));
    return run;
}

static double microseconds_a_room(Run run)
{
    return run.cores * 1e6 / run.rooms;
}

int main(void)
{
    if (swarm_claim_sockets(HUB_MAX_ROOMS) < HUB_MAX_ROOMS)
        give_up("the limit on open files (ulimit -n) is too low");
    Run few = measure(FEW_ROOMS, TRANSPORT_UDP);
    Run many = measure(MANY_ROOMS, TRANSPORT_UDP);
    printf("     (targets for %d: full speed, at most 0.5 of a core and 128 MiB)\n", MANY_ROOMS);
    printf("A room costs %.0f us a second among %d, and %.0f among %d (target: no more)\n",
           microseconds_a_room(few), few.rooms, microseconds_a_room(many), many.rooms);

    puts("On WebSockets:");
    Run few_by_tcp = measure(FEW_ROOMS, TRANSPORT_WEBSOCKET);
    Run many_by_tcp = measure(MANY_ROOMS, TRANSPORT_WEBSOCKET);
    printf("A room costs %.2f times what it does on UDP among %d, and %.2f times among %d\n",
           microseconds_a_room(few_by_tcp) / microseconds_a_room(few), few_by_tcp.rooms,
           microseconds_a_room(many_by_tcp) / microseconds_a_room(many), many_by_tcp.rooms);

    puts("On UDP again:");
    measure(HUB_MAX_ROOMS, TRANSPORT_UDP);
    printf("     (of ENet's ceiling of %d; short of it with the core not full, the clients are the "
           "limit)\n",
           HUB_MAX_ROOMS);
    return EXIT_SUCCESS;
}
