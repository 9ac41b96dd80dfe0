#include "server/dedicated/metrics.h"

#include <inttypes.h>
#include <uv.h>

#include "common/base/version.h"
#include "server/dedicated/journal.h"

static const int bucket_ms[LATENESS_BUCKETS] = {2, 5, 10, 20, 50, 100, 250, 1000};

void lateness_add(Lateness *lateness, Micros late)
{
    for (int i = 0; i < LATENESS_BUCKETS; i++)
        lateness->at_most[i] += late <= bucket_ms[i] * MILLISECOND;
    lateness->count++;
    lateness->sum += late;
}

static void describe(Printout *page, const char *name, const char *type, const char *help)
{
    printout_add(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_gauge(Printout *page, const char *name, int64_t value, const char *help)
{
    describe(page, name, "gauge", help);
    printout_add(page, "%s %" PRId64 "\n", name, value);
}

static void write_counter(Printout *page, const char *name, uint64_t value, const char *help)
{
    describe(page, name, "counter", help);
    printout_add(page, "%s %" PRIu64 "\n", name, value);
}

static void write_hub(Printout *page, const Hub *hub)
{
    write_gauge(page, "darkroom_rooms", hub->room_count, "Rooms that are open.");
    write_gauge(page, "darkroom_max_rooms", hub->options.max_rooms, "Rooms that may be open.");
    write_gauge(page, "darkroom_players", hub->player_count, "Players who are connected.");
    write_gauge(page, "darkroom_draining", hub->draining, "1 while the server takes no new rooms.");
    write_counter(page, "darkroom_rooms_opened_total", hub->rooms_opened, "Rooms made.");

    const char *name = "darkroom_refusals_total";
    describe(page, name, "counter", "Players turned away or let go, by reason.");
    for (Refusal refusal = REFUSAL_OTHER + 1; refusal < REFUSAL_COUNT; refusal++)
        printout_add(page, "%s{reason=\"%s\"} %" PRIu64 "\n", name, refusal_name(refusal),
                     hub->refusals[refusal]);
}

static void write_traffic(Printout *page, NetTotals totals)
{
    write_counter(page, "darkroom_received_bytes_total", totals.bytes_received,
                  "Payload received.");
    write_counter(page, "darkroom_sent_bytes_total", totals.bytes_sent, "Payload sent.");
    write_counter(page, "darkroom_received_datagrams_total", totals.datagrams_received,
                  "Datagrams and WebSocket messages received.");
    write_counter(page, "darkroom_sent_datagrams_total", totals.datagrams_sent,
                  "Datagrams and WebSocket messages sent.");
    write_counter(page, "darkroom_dropped_datagrams_total", totals.datagrams_dropped,
                  "Datagrams thrown away as malformed or unwelcome.");
}

static void write_lateness(Printout *page, const Lateness *lateness)
{
    const char *name = "darkroom_tick_lateness_seconds";
    describe(page, name, "histogram", "How long after it was due the server's own tick ran.");
    for (int i = 0; i < LATENESS_BUCKETS; i++)
        printout_add(page, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, bucket_ms[i] / 1000.0,
                     lateness->at_most[i]);
    printout_add(page, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, lateness->count);
    printout_add(page, "%s_sum %.6f\n", name, (double)lateness->sum / SECOND);
    printout_add(page, "%s_count %" PRIu64 "\n", name, lateness->count);
}

static double seconds_in(uv_timeval_t time)
{
    return (double)time.tv_sec + (double)time.tv_usec / SECOND;
}

static void write_process(Printout *page)
{
    size_t resident;
    if (uv_resident_set_memory(&resident) == 0)
        write_gauge(page, "process_resident_memory_bytes", (int64_t)resident, "Resident memory.");
    uv_rusage_t usage;
    if (uv_getrusage(&usage) == 0) {
        const char *name = "process_cpu_seconds_total";
        describe(page, name, "counter", "User and system CPU time.");
        printout_add(page, "%s %.3f\n", name,
                     seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime));
    }
}

void metrics_write(Printout *page, Server *server, const Lateness *lateness)
{
    describe(page, "darkroom_build_info", "gauge", "Always 1; the label is the version.");
    printout_add(page, "darkroom_build_info{version=\"%s\"} 1\n", darkroom_version());
    write_hub(page, server_hub(server));
    write_traffic(page, server_totals(server));
    write_counter(page, "darkroom_dropped_log_lines_total", journal_lines_dropped(),
                  "Lines of the log that its reader was too slow for.");
    write_lateness(page, lateness);
    write_process(page);
}
