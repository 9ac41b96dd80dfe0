/* This machine's networks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/net/network.h"
#include "common/wire/address.h"

enum {
    MAX_INTERFACES = 32,
};

typedef struct {
    uint32_t ip, mask;
    bool is_virtual; /* by its name, it leads only to containers or virtual machines on this one */
} Interface;

/* The IPv4 ones that are up, without loopback. */
typedef struct {
    Interface list[MAX_INTERFACES];
    int count;
} Interfaces;

/* The first gives the real machine's, and the second those of the one that `network` is on. */
void interfaces_read(Interfaces *interfaces);
void network_interfaces(const Network *network, Interfaces *interfaces);

/* The address that this machine would send from to reach the internet, or IP_ANY if it has no way
 * there. Finding that out sends nothing. */
uint32_t interfaces_outward_ip(void);

/* One of this machine's IPv6 addresses on the internet, with port 0. False if it has none. */
bool interfaces_public_ipv6(Address *address);

/* Whether `ip` is this machine's or a neighbour's. */
static inline bool interfaces_are_near(const Interfaces *interfaces, uint32_t ip)
{
    for (int i = 0; i < interfaces->count; i++)
        if (((ip ^ interfaces->list[i].ip) & interfaces->list[i].mask) == 0)
            return true;
    return ip_is_loopback(ip);
}
