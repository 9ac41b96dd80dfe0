/* This machine's IPv4 networks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_INTERFACES = 32,
};

typedef struct {
    uint32_t ip, mask;
} Interface;

/* Those that are up, without loopback. */
typedef struct {
    Interface list[MAX_INTERFACES];
    int count;
} Interfaces;

void interfaces_read(Interfaces *interfaces);

/* Whether `ip` is this machine's or a neighbour's. */
bool interfaces_are_near(const Interfaces *interfaces, uint32_t ip);
