/* `load`: fills a server with rooms, and reports what their players saw. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

#include "common/os/arguments.h"
#include "common/os/process.h"
#include "tools/bot/commands.h"
#include "tools/bot/swarm.h"

enum {
    MAX_ROOMS = 10000,
    MAX_SECONDS = 7 * 24 * 60 * 60,
    IP_AND_UDP_BYTES = 28,
    IP_TCP_AND_FRAME_BYTES = 56, /* on average, and without bare acknowledgements */
};

static void print_delays(const char *name, const Delays *delays)
{
    printf("%s_ms_median=%d %s_ms_p99=%d\n", name, delays_percentile(delays, 50), name,
           delays_percentile(delays, 99));
}

static void print_traffic(const char *way, uint64_t bytes, uint64_t datagrams,
                          uint64_t header_bytes, double player_seconds)
{
    printf("player_%s_bytes_per_second=%.0f player_%s_packets_per_second=%.1f\n", way,
           (double)(bytes + header_bytes * datagrams) / player_seconds, way,
           (double)datagrams / player_seconds);
}

static void print_report(const SwarmReport *report, uint64_t header_bytes)
{
    const Tally *tally = &report->tally;
    double seconds = (double)report->duration / SECOND;
    printf("rooms=%d failed=%d seconds=%.1f\n", report->rooms, report->failures, seconds);
    printf("ticks_per_second=%.0f speed_percent=%.1f wins=%" PRIu64 " deaths=%" PRIu64 "\n",
           (double)tally->ticks_confirmed / seconds, 100 * swarm_speed(report), tally->wins,
           tally->deaths);
    printf("waiting_percent=%.2f reconnections=%" PRIu64 " mismatches=%" PRIu64 "\n",
           tally->ran > 0 ? 100 * (double)tally->waited / (double)tally->ran : 0,
           tally->reconnections, tally->mismatches);
    print_delays("round_trip", &tally->round_trips);
    print_delays("confirmation", &tally->confirmations);

    const NetTotals *traffic = &tally->traffic;
    double player_seconds = seconds * SEAT_COUNT * report->rooms;
    print_traffic("sent", traffic->bytes_sent, traffic->datagrams_sent, header_bytes,
                  player_seconds);
    print_traffic("received", traffic->bytes_received, traffic->datagrams_received, header_bytes,
                  player_seconds);
}

static Swarm *_Atomic running_swarm;

static void on_signal(int number)
{
    (void)number;
    swarm_interrupt(running_swarm); /* NOLINT(bugprone-signal-handler): it only sets a flag */
}

static void handle_stop_signals(void (*handler)(int))
{
    signal(SIGINT, handler);
    signal(SIGTERM, handler);
}

/* An interrupted run still says goodbye, or the server would hold its seats for minutes. */
static void play(Swarm *swarm, Micros duration, SwarmReport *report)
{
    running_swarm = swarm;
    handle_stop_signals(on_signal);
    fprintf(stderr, "%d rooms are playing\n", swarm_fill(swarm));
    swarm_play(swarm, duration, report);
    handle_stop_signals(SIG_DFL);
    swarm_destroy(swarm);
}

static int run(const SwarmOptions *options, Micros duration)
{
    int possible = swarm_claim_sockets(options->rooms);
    if (possible < options->rooms) {
        fprintf(stderr, BOT_PROGRAM ": the limit on open files (ulimit -n) allows only %d rooms\n",
                possible);
        return EXIT_NEGATIVE;
    }
    Swarm *swarm = swarm_create(options);
    if (!swarm) {
        fputs(BOT_PROGRAM ": out of memory\n", stderr);
        return EXIT_NEGATIVE;
    }
    SwarmReport report;
    play(swarm, duration, &report);

    if (report.rooms > 0 && report.tally.ticks_confirmed > 0)
        print_report(&report, options->websocket_only ? IP_TCP_AND_FRAME_BYTES : IP_AND_UDP_BYTES);
    if (report.failures > 0) {
        char text[ENDING_TEXT_SIZE];
        ending_describe(&report.first_failure, &options->server, text);
        fprintf(stderr, BOT_PROGRAM ": %s\n", text);
        if (report.first_failure.refusal == REFUSAL_ADDRESS_LIMIT)
            fprintf(stderr, BOT_PROGRAM ": start the server with DARKROOM_MAX_PER_ADDRESS=%d\n",
                    SEAT_COUNT * options->rooms);
    }
    bool went_well = report.rooms == options->rooms && report.tally.ticks_confirmed > 0 &&
                     report.tally.mismatches == 0;
    return went_well ? EXIT_OK : EXIT_NEGATIVE;
}

int bot_load(char **words, int count)
{
    SwarmOptions swarm = {.rooms = 100};
    const char *server = NULL;
    int seconds = 10, churn_seconds = 0;
    const Option options[] = {
        {"server", .text = &server},
        {"password", .text = &swarm.password},
        {"tcp", .flag = &swarm.websocket_only},
        {"rooms", .number = &swarm.rooms, .min = 1, .max = MAX_ROOMS},
        {"seconds", .number = &seconds, .min = 1, .max = MAX_SECONDS},
        {"churn", .number = &churn_seconds, .min = 0, .max = MAX_SECONDS},
    };
    Command command = {BOT_PROGRAM, bot_usage, options, COUNT_OF(options), 0, 0};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (!server)
        return wrong_call(BOT_PROGRAM, "--server is missing");
    if (!endpoint_parse(server, DEFAULT_PORT, &swarm.server))
        return wrong_call(BOT_PROGRAM, "--server must be HOST[:PORT], not '%s'", server);
    swarm.churn = churn_seconds * SECOND;
    return run(&swarm, seconds * SECOND);
}
