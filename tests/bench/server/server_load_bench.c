/* What a server costs, beside the first release's, each with its own `darkroom-bot load` playing
 * the campaign over loopback. The bot needs about a core for each thousand rooms. */
#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/hub/hub.h"
#include "tests/bench/server/child.h"

enum {
    FEW_ROOMS = 100,
    MANY_ROOMS = 1000,
    WARMING_SECONDS = 2,
    WATCH_SECONDS = 8,
    REPORT_SIZE = 2048,
};

typedef enum {
    BY_UDP,
    BY_WEBSOCKET,
} Way;

typedef struct {
    double rooms, cores;
    double bytes; /* a second, that a player sends and receives */
} Run;

static _Noreturn void become_bot(Release release, Address server, int rooms, Way way, int output)
{
    char path[PROGRAM_PATH_SIZE], address[32], count[16], seconds[16];
    release_program(release, "darkroom-bot", path);
    snprintf(address, sizeof address, "127.0.0.1:%d", server.port);
    snprintf(count, sizeof count, "%d", rooms);
    snprintf(seconds, sizeof seconds, "%d", WARMING_SECONDS + WATCH_SECONDS + 1);
    if (dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
        execlp(path, path, "load", "--server", address, "--rooms", count, "--seconds", seconds,
               way == BY_WEBSOCKET ? "--tcp" : NULL, NULL);
    _exit(EXIT_FAILURE);
}

/* Returns its output, once it has filled the rooms. */
static FILE *start_bot(Release release, Address server, int rooms, Way way, pid_t *pid)
{
    int ends[2];
    if (pipe(ends) != 0)
        give_up("cannot make a pipe");
    if ((*pid = child_fork()) == 0)
        become_bot(release, server, rooms, way, ends[1]);
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    char line[REPORT_SIZE] = "darkroom-bot did not start; is it on the PATH?";
    if (!output || !fgets(line, sizeof line, output) || !strstr(line, "rooms are playing"))
        give_up(line);
    return output;
}

static double figure(const char *report, const char *label)
{
    const char *at = strstr(report, label);
    return at ? strtod(at + strlen(label), NULL) : NAN;
}

static Run measure(Release release, int rooms, Way way)
{
    Child server = child_start_server_of(release, rooms);
    pid_t bot;
    FILE *output = start_bot(release, server.address, rooms, way, &bot);
    sleep(WARMING_SECONDS);
    Usage before = child_usage(server);
    sleep(WATCH_SECONDS);
    Usage after = child_usage(server);
    char report[REPORT_SIZE];
    report[fread(report, 1, sizeof report - 1, output)] = '\0';
    fclose(output);
    waitpid(bot, NULL, 0);
    child_stop(server);

    double sent = figure(report, "sent_bytes_per_second=");
    double received = figure(report, "received_bytes_per_second=");
    Run run = {figure(report, "rooms="), (after.cpu_seconds - before.cpu_seconds) / WATCH_SECONDS,
               sent + received};
    printf("  %-11s %4.0f rooms at %5.1f%% speed: %.3f of a core, %4.1f MiB, round trip %.0f ms "
           "(p99 %.0f); a player sends %.0f B/s and receives %.0f\n",
           release.name, run.rooms, figure(report, "speed_percent="), run.cores,
           (double)after.peak_kib / 1024, figure(report, "round_trip_ms_median="),
           figure(report, "round_trip_ms_p99="), sent, received);
    return run;
}

/* Returns today's. */
static Run compare(const Release releases[], int count, int rooms)
{
    Run today = measure(releases[0], rooms, BY_UDP);
    for (int i = 1; i < count; i++) {
        Run other = measure(releases[i], rooms, BY_UDP);
        printf("  today takes %.2f of that CPU, and %.2f of that traffic (its target: 1)\n",
               today.cores / other.cores, today.bytes / other.bytes);
    }
    return today;
}

static double microseconds_a_room(Run run)
{
    return run.cores * 1e6 / run.rooms;
}

int main(void)
{
    Release releases[2];
    int count = releases_list(releases);
    printf("On UDP (targets for %d rooms: full speed, at most 0.5 of a core and 128 MiB)\n",
           MANY_ROOMS);
    Run few = compare(releases, count, FEW_ROOMS), many = compare(releases, count, MANY_ROOMS);
    printf("A room costs %.0f us a second among %.0f, and %.0f among %.0f (target: no more)\n",
           microseconds_a_room(few), few.rooms, microseconds_a_room(many), many.rooms);

    puts("On WebSockets");
    Run few_by_tcp = measure(RELEASE_TODAY, FEW_ROOMS, BY_WEBSOCKET);
    Run many_by_tcp = measure(RELEASE_TODAY, MANY_ROOMS, BY_WEBSOCKET);
    printf("A room costs %.2f times what it does on UDP among %.0f, and %.2f times among %.0f\n",
           microseconds_a_room(few_by_tcp) / microseconds_a_room(few), few_by_tcp.rooms,
           microseconds_a_room(many_by_tcp) / microseconds_a_room(many), many_by_tcp.rooms);

    puts("At ENet's ceiling (short of it with the core not full, the bot is the limit)");
    measure(RELEASE_TODAY, HUB_MAX_ROOMS, BY_UDP);
    return EXIT_SUCCESS;
}
