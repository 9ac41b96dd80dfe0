/* Where a server is: as a number, and as people write it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    HOST_NAME_SIZE = 254,
    ENDPOINT_TEXT_SIZE = HOST_NAME_SIZE + sizeof ":65535" - 1,
    IPV6_SIZE = 16,
    PAGE_URL_SIZE = 256,
    LINK_START_SIZE = ENDPOINT_TEXT_SIZE + sizeof "http:///" - 1,
    IP_TEXT_SIZE = sizeof "255.255.255.255",
};

#define IP(a, b, c, d)                                                                             \
    ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8 | (uint32_t)(d))
#define IP_ANY IP(0, 0, 0, 0)
#define IP_LOOPBACK IP(127, 0, 0, 1)

typedef enum {
    FAMILY_IPV4,
    FAMILY_IPV6, /* which ENet does not know, so it is for WebSockets alone */
} Family;

/* Numbers are in the machine's own byte order. The other family's field is all zeros. */
typedef struct {
    uint32_t ip;
    uint16_t port;
    Family family;
    uint8_t ipv6[IPV6_SIZE];
} Address;

/* A host's name or its address as text, not yet looked up. An IPv6 address has no brackets here. */
typedef struct {
    char host[HOST_NAME_SIZE];
    uint16_t port;
} Endpoint;

/* What a server tells its players, so that they can name it to a friend. */
typedef struct {
    char public_address[ENDPOINT_TEXT_SIZE]; /* or empty */
    int udp_port;                            /* 0 if it does not say */
    int page_port;                           /* 0 if it serves no page */
    char page_url[PAGE_URL_SIZE];            /* if the page is reached through a proxy */
} Whereabouts;

bool address_equal(Address a, Address b);
bool address_is_loopback(Address address);

/* Reads either family's numbers, without brackets. The port is left 0. An IPv4 address that is
 * written as an IPv6 one comes out as the former, as it does from address_of_ipv6. */
bool address_parse(const char *text, Address *address);
Address address_of_ipv6(const uint8_t bytes[IPV6_SIZE], uint16_t port);

static inline bool ip_is_loopback(uint32_t ip)
{
    return ip >> 24 == 127;
}

/* Whether the internet cannot reach it: loopback, private, link-local or a carrier's NAT. */
bool ip_is_private(uint32_t ip);

bool ip_parse(const char *text, uint32_t *ip);
void ip_format(uint32_t ip, char text[IP_TEXT_SIZE]);

/* Reads `HOST[:PORT]` in any case or width, with white space around it. An IPv6 address is in
 * brackets, which it can do without if it has no port. */
bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint);

/* Reads the same from the front of folded text, and returns where it ends, or NULL. */
const char *endpoint_scan(const char *folded, uint16_t default_port, Endpoint *endpoint);

Endpoint endpoint_of(Address address);
void endpoint_format(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE]);

/* A browser link up to its `#`, for a server whose host a friend knows as that of `server`. False
 * if it has no page. */
bool whereabouts_link_start(const Whereabouts *whereabouts, const Endpoint *server,
                            char text[LINK_START_SIZE]);
