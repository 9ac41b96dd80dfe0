/* This machine's IPv4 networks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_INTERFACES = 32,
};

typedef struct {
    uint32_t ip, mask;
    bool is_virtual; /* by its name, it leads only to containers or virtual machines on this one */
} Interface;

/* Those that are up, without loopback. */
typedef struct {
    Interface list[MAX_INTERFACES];
    int count;
} Interfaces;

void interfaces_read(Interfaces *interfaces);

/* The address that this machine would send from to reach the internet, or IP_ANY if it has no way
 * there. Finding that out sends nothing. */
uint32_t interfaces_outward_ip(void);

/* Whether `ip` is this machine's or a neighbour's. */
bool interfaces_are_near(const Interfaces *interfaces, uint32_t ip);
