/* Where a server is: as a number, and as people write it. ENet knows only IPv4. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    HOST_NAME_SIZE = 254,
    ENDPOINT_TEXT_SIZE = HOST_NAME_SIZE + sizeof ":65535" - 1,
    IP_TEXT_SIZE = sizeof "255.255.255.255",
};

#define IP(a, b, c, d)                                                                             \
    ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8 | (uint32_t)(d))
#define IP_ANY IP(0, 0, 0, 0)
#define IP_LOOPBACK IP(127, 0, 0, 1)

/* In the machine's own byte order. */
typedef struct {
    uint32_t ip;
    uint16_t port;
} Address;

/* A host name or a dotted address, not yet looked up. */
typedef struct {
    char host[HOST_NAME_SIZE];
    uint16_t port;
} Endpoint;

static inline bool address_equal(Address a, Address b)
{
    return a.ip == b.ip && a.port == b.port;
}

static inline bool ip_is_loopback(uint32_t ip)
{
    return ip >> 24 == 127;
}

/* Whether the internet cannot reach it: loopback, private, link-local or a carrier's NAT. */
bool ip_is_private(uint32_t ip);

bool ip_parse(const char *text, uint32_t *ip);
void ip_format(uint32_t ip, char text[IP_TEXT_SIZE]);

/* Reads `HOST[:PORT]` in any case or width, with white space around it. */
bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint);

/* Reads the same from the front of folded text, and returns where it ends, or NULL. */
const char *endpoint_scan(const char *folded, uint16_t default_port, Endpoint *endpoint);

Endpoint endpoint_of(Address address);
void endpoint_format(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE]);
