/* What online play costs and how it feels: bytes on a real socket, memory under junk, and waits and
 * corrections on simulated networks. Both players run and jump at random throughout. */
#include <stdio.h>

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
        before[seat] = connection_totals(room->players[seat]);
    for (Micros end = net_now() + MEASURED_SECONDS * SECOND; net_now() < end;)
        live_room_frame(room);

    puts("bytes a second with IP, UDP, ENet and encryption (target: at most 1,800 each way)");
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
        NetTotals after = connection_totals(room->players[seat]), *from = &before[seat];
        printf("  %-5s sends %4.0f, receives %4.0f\n", seat == SEAT_HOST ? "host" : "guest",
               per_second(after.bytes_sent - from->bytes_sent,
                          after.datagrams_sent - from->datagrams_sent),
               per_second(after.bytes_received - from->bytes_received,
                          after.datagrams_received - from->datagrams_received));
    }
}

static size_t resident_kib_after_junk(LiveRoom *room, Junk *junk, Micros duration)
{
    for (Micros end = net_now() + duration; net_now() < end; live_room_frame(room))
        for (int i = 0; i < 8; i++)
            junk_throw(junk);
    size_t bytes = 0;
    uv_resident_set_memory(&bytes);
    return bytes / 1024;
}

static void measure_junk(LiveRoom *room)
{
    Junk *junk = junk_open(&room->loop, net_address(server_net(room->server)), 1);
    const Session *guest = live_room_session(room, SEAT_GUEST);
    Micros waited = guest->pace.waited;
    size_t early = resident_kib_after_junk(room, junk, SECOND);
    size_t late = resident_kib_after_junk(room, junk, 9 * SECOND);
    printf("%.0f MB of junk and half-open connects (target: flat memory, the game unharmed)\n"
           "  resident %zu KiB after 1 s and %zu after 10; the game waited %d ms; %.3f bytes back "
           "a byte\n",
           (double)junk_sent(junk) / 1e6, early, late,
           (int)((guest->pace.waited - waited) / MILLISECOND),
           (double)junk_received(junk) / (double)junk_sent(junk));
    junk_close(junk);
}

static void simulate(int round_trip_ms, int loss)
{
    Conditions conditions = {
        .round_trip_ms = round_trip_ms, .jitter_ms = round_trip_ms / 10, .loss = loss};
    NetSim *sim = netsim_create(1, NULL);
    SimClient *host = netsim_host(sim, conditions), *guest = netsim_join(sim, host, conditions);
    host->steer = guest->steer = steer_at_random;
    netsim_pick(host, netsim_playground);
    netsim_run(sim, 600 * SECOND);

    const Session *session = guest->session;
    const PredictionStats *stats = &session->prediction.stats;
    printf("  %4d ms %3d%% %7.2f%% %11.1f %8.1f %11.1f %5u\n", round_trip_ms, loss,
           100.0 * (double)session->pace.waited / (double)session->pace.ran,
           stats->corrections / 600.0,
           (double)stats->correction_sum / PIXEL / (stats->corrections ? stats->corrections : 1),
           (double)stats->largest_correction / PIXEL, stats->own_corrections);
    netsim_destroy(sim);
}

int main(void)
{
    LiveRoom room;
    if (!live_room_open(&room))
        return 1;
    measure_bytes(&room);
    measure_junk(&room);
    live_room_close(&room);

    puts("ten simulated minutes, both players on such a line (target: under 1% waiting at 150 ms, "
         "5%)\n"
         "     ping loss  waiting corrections/s  mean px  largest px   own");
    const int round_trips[] = {50, 150, 300}, losses[] = {0, 5, 20};
    for (size_t r = 0; r < COUNT_OF(round_trips); r++)
        for (size_t l = 0; l < COUNT_OF(losses); l++)
            simulate(round_trips[r], losses[l]);
    return 0;
}
