/* What an empty server costs, whatever its standard input is, and also once its players
 * have gone. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/bench/server/child.h"
#include "tools/bot/swarm.h"

enum {
    MAX_ROOMS = 1000, /* the default */
    VISITING_ROOMS = 10,
    SETTLING_SECONDS = 10, /* for as long as a player might still be on the way out */
    WATCH_SECONDS = 5,
};

static const struct {
    const char *name;
    StandardInput input;
    bool is_visited;
} cases[] = {
    {"input open", INPUT_OPEN, false},
    {"input at its end", INPUT_ENDED, false},
    {"input closed", INPUT_CLOSED, false},
    {"after 10 rooms", INPUT_OPEN, true},
};

static void visit(Child server)
{
    SwarmOptions options = {.server = endpoint_of(server.address), .rooms = VISITING_ROOMS};
    Swarm *swarm = swarm_create(&options);
    if (!swarm || swarm_fill(swarm) != VISITING_ROOMS)
        give_up("the rooms did not open");
    swarm_destroy(swarm);
}

int main(void)
{
    Child servers[COUNT_OF(cases)];
    Usage before[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        servers[i] = child_start_server(MAX_ROOMS, cases[i].input);
        if (cases[i].is_visited)
            visit(servers[i]);
    }
    sleep(SETTLING_SECONDS);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        before[i] = child_usage(servers[i]);
    sleep(WATCH_SECONDS);

    printf("An empty server over %d s (targets: no wakes, no CPU, under 7 MB)\n", WATCH_SECONDS);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Usage after = child_usage(servers[i]);
        printf("  %-17s %ld wakes, %.0f us of CPU, %.1f MB resident\n", cases[i].name,
               after.wakes - before[i].wakes, (after.cpu_seconds - before[i].cpu_seconds) * 1e6,
               (double)after.resident_kib * 1024 / 1e6);
        child_stop(servers[i]);
    }
    return EXIT_SUCCESS;
}
