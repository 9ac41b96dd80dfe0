#include "tests/bench/server/child.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    START_TRIES = 1000,
    START_WAIT_US = 10000,
};

void give_up(const char *why)
{
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

pid_t child_fork(void)
{
    fflush(stdout);
    pid_t pid = fork();
    if (pid < 0)
        give_up("cannot start a process");
    if (pid == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return pid;
}

static _Noreturn void become_server(Release release, uint32_t ip, int max_rooms,
                                    StandardInput input, int log)
{
    int ends[2];
    if (pipe(ends) != 0 || dup2(ends[0], STDIN_FILENO) < 0 || dup2(log, STDERR_FILENO) < 0)
        _exit(EXIT_FAILURE);
    if (input != INPUT_OPEN)
        close(input == INPUT_ENDED ? ends[1] : STDIN_FILENO);
    char path[PROGRAM_PATH_SIZE], rooms[16], bind[IP_TEXT_SIZE];
    release_program(release, "darkroom-server", path);
    ip_format(ip, bind);
    snprintf(rooms, sizeof rooms, "%d", max_rooms);
    execlp(path, path, "--bind", bind, "--port=0", "--metrics-port=0", "--log-format=text",
           "--max-rooms", rooms, NULL);
    _exit(EXIT_FAILURE);
}

/* The number after `label`, or -1. */
static long number_after(const char *text, const char *label)
{
    const char *at = strstr(text, label);
    return at ? strtol(at + strlen(label), NULL, 10) : -1;
}

static Child start_server(Release release, uint32_t ip, int max_rooms, StandardInput input)
{
    FILE *log = tmpfile();
    if (!log)
        give_up("cannot make a file for the server's log");
    pid_t pid = child_fork();
    if (pid == 0)
        become_server(release, ip, max_rooms, input, fileno(log));

    long port = -1;
    for (int i = 0; i < START_TRIES && port < 0; i++) {
        usleep(START_WAIT_US);
        char text[2048] = {0};
        if (pread(fileno(log), text, sizeof text - 1, 0) > 0)
            port = number_after(text, " listening port=");
    }
    fclose(log);
    if (port < 0)
        give_up("darkroom-server did not start; is it on the PATH?");
    return (Child){pid, {.ip = ip, .port = (uint16_t)port}};
}

Child child_start_server(int max_rooms, StandardInput input)
{
    return start_server(RELEASE_TODAY, IP_LOOPBACK, max_rooms, input);
}

Child child_start_server_at(uint32_t ip, int max_rooms)
{
    return start_server(RELEASE_TODAY, ip, max_rooms, INPUT_OPEN);
}

Child child_start_server_of(Release release, int max_rooms)
{
    return start_server(release, IP_LOOPBACK, max_rooms, INPUT_OPEN);
}

Usage child_usage(Child child)
{
    char path[64], text[4096] = {0};
    snprintf(path, sizeof path, "/proc/%d/status", (int)child.pid);
    FILE *file = fopen(path, "r");
    clockid_t clock;
    struct timespec cpu;
    if (!file || fread(text, 1, sizeof text - 1, file) == 0 || !strstr(text, "VmRSS:") ||
        clock_getcpuclockid(child.pid, &clock) != 0 || clock_gettime(clock, &cpu) != 0)
        give_up("the process under measurement has ended");
    fclose(file);
    return (Usage){.cpu_seconds = (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9,
                   .wakes = number_after(text, "\nvoluntary_ctxt_switches:"),
                   .resident_kib = number_after(text, "VmRSS:"),
                   .peak_kib = number_after(text, "VmHWM:")};
}

void child_stop(Child child)
{
    kill(child.pid, SIGTERM);
    waitpid(child.pid, NULL, 0);
}
