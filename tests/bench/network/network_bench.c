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
    Corrections guessed, drawn;
    uint32_t own_corrections;
    double lateness;    /* of the partner, in ticks, summed over the looks */
    int looks, hurried; /* those at which she moves at over 1.25 times her speed */
} Feel;

static void add_corrections(Corrections *total, Corrections more)
{
    total->count += more.count;
    total->sum += more.sum;
    total->largest = max_i32(total->largest, more.largest);
}

static void add_player(Feel *feel, const Session *session)
{
    const PredictionStats *stats = &session->prediction.stats;
    feel->ran += session->pace.ran;
    feel->waited += session->pace.waited;
    feel->own_corrections += stats->own_corrections;
    add_corrections(&feel->guessed, stats->guessed);
    add_corrections(&feel->drawn, stats->drawn);
}

static void look(Feel *feel, SimClient *client)
{
    PlayView play = {0};
    session_show(client->session, client->clock, &play);
    if (play.status != PLAY_RUNNING)
        return;
    const Partner *partner = &client->session->prediction.partner;
    feel->looks++;
    feel->lateness += play.current.tick - (double)partner->shown / SUBTICKS;
    feel->hurried += partner->shown - partner->shown_before > SUBTICKS * 5 / 4 &&
                     distance_squared(partner_place(partner, partner->shown),
                                      partner_place(partner, partner->shown_before)) > 0;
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
    for (Micros end = sim->now + 600 * SECOND;
         sim->now < end && !session_take_verdict(guest->session, &verdict); netsim_step(sim)) {
        look(feel, host);
        look(feel, guest);
    }
    add_player(feel, host->session);
    add_player(feel, guest->session);
    netsim_destroy(sim);
}

static void print_corrections(Corrections corrections, Micros ran)
{
    printf(" | %5.2f %5.1f %5.0f", (double)corrections.count * SECOND / (double)ran,
           (double)corrections.sum / PIXEL / max_i32((int32_t)corrections.count, 1),
           (double)corrections.largest / PIXEL);
}

/* Without a chapter, both run and jump at random. */
static void measure_feel(const char *chapter, int round_trip_ms, int loss)
{
    Conditions conditions = {
        .round_trip_ms = round_trip_ms, .jitter_ms = round_trip_ms / 10, .loss = loss};
    Feel feel = {0};
    CatalogEntry entry;
    for (int i = 0; chapter && catalog_at(chapter, i, &entry); i++) {
        Route route;
        Diagnostics report;
        if (route_parse(&route, entry.route->bytes, entry.route->size, &report))
            simulate(&feel, conditions, entry.id, &route);
        route_free(&route);
    }
    if (!chapter)
        simulate(&feel, conditions, netsim_playground, NULL);
    printf("  %-16s %3d %3d%% %6.2f%%", chapter ? chapter : "at random", round_trip_ms, loss,
           100.0 * (double)feel.waited / (double)feel.ran);
    print_corrections(feel.guessed, feel.ran);
    print_corrections(feel.drawn, feel.ran);
    printf(" %7.1f | %4.0f ms %5.1f%% | %3u\n", (double)feel.drawn.sum / PIXEL / feel.guessed.count,
           feel.lateness * 1000 / TICKS_PER_SECOND / feel.looks, 100.0 * feel.hurried / feel.looks,
           feel.own_corrections);
}

static void measure_feels(void)
{
    static const int lines[][2] = {{50, 0}, {150, 20}, {300, 5}, {300, 20}};
    puts(
        "simulated, both players on such a line; corrections in px, to the guess, which is what\n"
        "release 1 drew, and to what is drawn (targets at 150 ms and 5%: under 1% waiting, 12 px)\n"
        "                                    | to the guess      | to what is drawn          | the "
        "partner is | own\n"
        "  play            ping loss waiting |    /s  mean  most |    /s  mean  most a guess |    "
        "late hurried|");
    for (int i = 0; i < catalog_chapter_count(); i++)
        measure_feel(catalog_chapter(i), 150, 5);
    measure_feel(NULL, 150, 5);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        measure_feel(CHAPTER_LIGHT_AND_SHADOW, lines[i][0], lines[i][1]);
}

int main(void)
{
    measure_feels();
    fflush(stdout);
    LiveRoom room;
    if (!live_room_open(&room))
        return 1;
    measure_bytes(&room);
    measure_junk(&room);
    live_room_close(&room);
    return 0;
}
