/* A process under measurement. It ends with this one, and a failure here ends the benchmark. */
#pragma once

#include <sys/types.h>

#include "common/wire/address.h"
#include "tests/bench/first_release.h"

typedef struct {
    pid_t pid;
    Address address; /* that it listens on */
} Child;

typedef enum {
    INPUT_OPEN,
    INPUT_ENDED,
    INPUT_CLOSED,
} StandardInput;

typedef struct {
    double cpu_seconds;
    long wakes;
    long resident_kib, peak_kib;
} Usage;

/* Like fork. */
pid_t child_fork(void);

/* The darkroom-server on the PATH, with its metrics port off, once it listens on loopback. */
Child child_start_server(int max_rooms, StandardInput input);
Child child_start_server_at(uint32_t ip, int max_rooms);
Child child_start_server_of(Release release, int max_rooms);

Usage child_usage(Child child);
void child_stop(Child child);

_Noreturn void give_up(const char *why);
