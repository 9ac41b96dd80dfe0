/* What a server costs with real encrypted clients playing the campaign over loopback. The clients
 * run in this process and need about a core of their own for each thousand rooms. */
#include <stdio.h>
#include <stdlib.h>

#include "server/hub.h"
#include "tests/bench/server/child.h"
#include "tests/bench/server/echo.h"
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
    Traffic traffic;
    double peak_mib;
} Run;

static Run measure(int rooms)
{
    Child server = child_start_server(rooms, INPUT_OPEN);
    SwarmOptions options = {
        .server = endpoint_of(server.address), .rooms = rooms, .filling_time = FILLING_TIME};
    Swarm *swarm = swarm_create(uv_default_loop(), &options);
    if (!swarm || swarm_fill(swarm) == 0)
        give_up("no room opened");

    SwarmReport report;
    swarm_play(swarm, WARMING_TIME, &report);
    Usage before = child_usage(server);
    swarm_play(swarm, WATCH_TIME, &report);
    Usage after = child_usage(server);
    swarm_destroy(swarm);
    child_stop(server);

    Run run = {.rooms = report.rooms,
               .speed = swarm_speed(&report),
               .traffic = traffic_of(SEAT_COUNT * report.rooms, &report.tally.traffic,
                                     after.cpu_seconds - before.cpu_seconds,
                                     (double)report.duration / SECOND),
               .peak_mib = (double)after.peak_kib / 1024};
    printf("%4d rooms at %5.1f%% speed: %.3f of a core, %5.1f MiB, %6.0f datagrams a second, "
           "round trip %d ms (p99 %d)\n",
           run.rooms, 100 * run.speed, run.traffic.cores, run.peak_mib,
           run.traffic.datagrams_a_second, delays_percentile(&report.tally.round_trips, 50),
           delays_percentile(&report.tally.round_trips, 99));
    return run;
}

static double microseconds_a_room(Run run)
{
    return run.traffic.cores * 1e6 / run.rooms;
}

static double cost_of_a_datagram(Traffic traffic)
{
    return traffic.cores / traffic.datagrams_a_second;
}

int main(void)
{
    if (swarm_claim_sockets(HUB_MAX_ROOMS) < HUB_MAX_ROOMS)
        give_up("the limit on open files (ulimit -n) is too low");
    Run few = measure(FEW_ROOMS);
    Run many = measure(MANY_ROOMS);
    printf("     (targets for %d: full speed, at most 0.5 of a core and 128 MiB)\n", MANY_ROOMS);
    printf("A room costs %.0f us a second among %d, and %.0f among %d (target: no more)\n",
           microseconds_a_room(few), few.rooms, microseconds_a_room(many), many.rooms);

    Traffic echo = echo_measure(many.traffic, WATCH_TIME);
    printf("A bare ENet echo: %.3f of a core, %.0f datagrams a second\n", echo.cores,
           echo.datagrams_a_second);
    printf("A datagram costs the server %.2f times what it costs the echo (target: at most 1.3)\n",
           cost_of_a_datagram(many.traffic) / cost_of_a_datagram(echo));

    measure(HUB_MAX_ROOMS);
    printf("     (of ENet's ceiling of %d; short of it with the core not full, the clients are the "
           "limit)\n",
           HUB_MAX_ROOMS);
    return EXIT_SUCCESS;
}
