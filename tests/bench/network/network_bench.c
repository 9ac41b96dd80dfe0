/* What online play costs and how it feels: bytes on a real socket, memory under junk, and waits and
 * corrections on simulated networks. On the socket both players run and jump at random. */
#include <stdio.h>
#include <uv.h>

#include "tests/support/live/junk.h"
#include "tests/support/live/live_room.h"
#include "tests/support/netsim/netsim.h"

enum {
    IP_AND_UDP_BYTES = 28,
    MEASURED_SECONDS = 20,
};

static double per_second(uint64_t bytes, uint64_t datagrams)
{
    return (double)(bytes + IP_AND_UDP_BYTES * datagrams) / MEASURED_SECONDS;
}

static void measure_bytes(LiveRoom *room)
{
    NetTotals before[SEAT_COUNT];
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++)
        before[seat] = runner_figures(room->players[seat]).traffic;
    for (Micros end = system_now() + MEASURED_SECONDS * SECOND; system_now() < end;)
        live_room_frame(room);

    puts("bytes a second with IP, UDP, ENet and encryption (target: at most 1,800 each way)");
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
        NetTotals after = runner_figures(room->players[seat]).traffic, *from = &before[seat];
        printf("  %-5s sends %4.0f, receives %4.0f\n", seat == SEAT_HOST ? "host" : "guest",
               per_second(after.bytes_sent - from->bytes_sent,
                          after.datagrams_sent - from->datagrams_sent),
               per_second(after.bytes_received - from->bytes_received,
                          after.datagrams_received - from->datagrams_received));
    }
}

static size_t resident_kib_after_junk(LiveRoom *room, Junk *junk, Micros duration)
{
    for (Micros end = system_now() + duration; system_now() < end; live_room_frame(room))
        for (int i = 0; i < 8; i++)
            junk_throw(junk);
    size_t bytes = 0;
    uv_resident_set_memory(&bytes);
    return bytes / 1024;
}

static void measure_junk(LiveRoom *room)
{
    Junk *junk = junk_open(room->network, transport_address(server_socket(room->server)), 1);
    Runner *guest = room->players[SEAT_GUEST];
    Micros waited = runner_figures(guest).waited;
    size_t early = resident_kib_after_junk(room, junk, SECOND);
    size_t late = resident_kib_after_junk(room, junk, 9 * SECOND);
    printf("%.0f MB of junk and half-open connects (target: flat memory, the game unharmed)\n"
           "  resident %zu KiB after 1 s and %zu after 10; the game waited %d ms; %.3f bytes back "
           "a byte\n",
           (double)junk_sent(junk) / 1e6, early, late,
           (int)((runner_figures(guest).waited - waited) / MILLISECOND),
           (double)junk_received(junk) / (double)junk_sent(junk));
    junk_close(junk);
}

typedef struct {
    Micros ran, waited;
    PredictionStats stats;
} Feel;

static void add_player(Feel *feel, const Session *session)
{
    const PredictionStats *stats = &session->prediction.stats;
    feel->ran += session->pace.ran;
    feel->waited += session->pace.waited;
    feel->stats.corrections += stats->corrections;
    feel->stats.own_corrections += stats->own_corrections;
    feel->stats.correction_sum += stats->correction_sum;
    feel->stats.largest_correction =
        max_i32(feel->stats.largest_correction, stats->largest_correction);
}

/* Plays the route to its end, or without one runs and jumps for ten minutes. */
static void simulate(Feel *feel, Conditions conditions, const char *level, const Route *route)
{
    NetSim *sim = netsim_create(route ? route->ticks : 0, NULL);
    SimClient *host = netsim_host(sim, conditions), *guest = netsim_join(sim, host, conditions);
    host->route = guest->route = route;
    host->steer = guest->steer = route ? NULL : steer_at_random;
    netsim_pick(host, level);
    Verdict verdict;
    netsim_await_verdict(sim, guest, 600 * SECOND, &verdict);
    add_player(feel, host->session);
    add_player(feel, guest->session);
    netsim_destroy(sim);
}

static void print_feel(const char *play, Conditions conditions, const Feel *feel)
{
    const PredictionStats *stats = &feel->stats;
    printf("  %-8s %3d ms %3d%% %7.2f%% %13.1f %8.1f %11.1f %5u\n", play, conditions.round_trip_ms,
           conditions.loss, 100.0 * (double)feel->waited / (double)feel->ran,
           (double)stats->corrections * SECOND / (double)feel->ran,
           (double)stats->correction_sum / PIXEL / (stats->corrections ? stats->corrections : 1),
           (double)stats->largest_correction / PIXEL, stats->own_corrections);
}

static void measure_feel(int round_trip_ms, int loss)
{
    Conditions conditions = {
        .round_trip_ms = round_trip_ms, .jitter_ms = round_trip_ms / 10, .loss = loss};
    Feel campaign = {0}, random = {0};
    CatalogEntry entry;
    for (int i = 0; catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &entry); i++) {
        Route route;
        Diagnostics report;
        if (route_parse(&route, entry.route->bytes, entry.route->size, &report))
            simulate(&campaign, conditions, entry.id, &route);
        route_free(&route);
    }
    simulate(&random, conditions, netsim_playground, NULL);
    print_feel("campaign", conditions, &campaign);
    print_feel("random", conditions, &random);
}

int main(void)
{
    LiveRoom room;
    if (!live_room_open(&room))
        return 1;
    measure_bytes(&room);
    measure_junk(&room);
    live_room_close(&room);

    puts("simulated, both players on such a line (target: under 1% waiting at 150 ms and 5%)\n"
         "  play       ping loss  waiting corrections/s  mean px  largest px   own");
    measure_feel(50, 0);
    measure_feel(150, 5);
    measure_feel(150, 20);
    measure_feel(300, 5);
    measure_feel(300, 20);
    return 0;
}
