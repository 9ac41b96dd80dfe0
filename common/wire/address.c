#include "common/wire/address.h"

#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

#include "common/base/text.h"
#include "common/base/util.h"

bool address_equal(Address a, Address b)
{
    return a.family == b.family && a.ip == b.ip && memcmp(a.ipv6, b.ipv6, IPV6_SIZE) == 0 &&
           a.port == b.port;
}

bool address_is_loopback(Address address)
{
    static const uint8_t loopback[IPV6_SIZE] = {[IPV6_SIZE - 1] = 1};
    return ip_is_loopback(address.ip) || memcmp(address.ipv6, loopback, IPV6_SIZE) == 0;
}

Address address_of_ipv6(const uint8_t bytes[IPV6_SIZE], uint16_t port)
{
    static const uint8_t mapped[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
    if (memcmp(bytes, mapped, sizeof mapped) == 0)
        return (Address){.ip = IP(bytes[12], bytes[13], bytes[14], bytes[15]), .port = port};
    Address address = {.family = FAMILY_IPV6, .port = port};
    memcpy(address.ipv6, bytes, IPV6_SIZE);
    return address;
}

bool address_parse(const char *text, Address *address)
{
    uint8_t bytes[IPV6_SIZE];
    *address = (Address){0};
    if (inet_pton(AF_INET6, text, bytes) != 1)
        return ip_parse(text, &address->ip);
    *address = address_of_ipv6(bytes, 0);
    return true;
}

bool ip_is_private(uint32_t ip)
{
    static const struct {
        uint32_t network;
        int bits;
    } ranges[] = {
        {IP(0, 0, 0, 0), 8},    {IP(10, 0, 0, 0), 8},     {IP(100, 64, 0, 0), 10},
        {IP(127, 0, 0, 0), 8},  {IP(169, 254, 0, 0), 16}, {IP(172, 16, 0, 0), 12},
        {IP(192, 0, 0, 0), 24}, {IP(192, 168, 0, 0), 16},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if ((ip ^ ranges[i].network) >> (32 - ranges[i].bits) == 0)
            return true;
    return false;
}

/* Returns where the digits end, or NULL if there are none or they pass `max`. */
static const char *scan_number(const char *text, uint32_t max, uint32_t *number)
{
    const char *at = text;
    for (*number = 0; *at >= '0' && *at <= '9'; at++)
        if ((*number = *number * 10 + (uint32_t)(*at - '0')) > max)
            return NULL;
    return at > text ? at : NULL;
}

bool ip_parse(const char *text, uint32_t *ip)
{
    uint32_t whole = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t part;
        text = scan_number(text, UINT8_MAX, &part);
        if (!text || *text++ != (i < 3 ? '.' : '\0'))
            return false;
        whole = whole << 8 | part;
    }
    *ip = whole;
    return true;
}

void ip_format(uint32_t ip, char text[IP_TEXT_SIZE])
{
    snprintf(text, IP_TEXT_SIZE, "%d.%d.%d.%d", (uint8_t)(ip >> 24), (uint8_t)(ip >> 16),
             (uint8_t)(ip >> 8), (uint8_t)ip);
}

/* Returns where the host ends, or NULL. */
static const char *scan_host(const char *folded, char host[HOST_NAME_SIZE])
{
    bool has_brackets = *folded == '[';
    const char *start = folded + has_brackets;
    size_t length = strspn(start, has_brackets ? "0123456789abcdef:."
                                               : "abcdefghijklmnopqrstuvwxyz0123456789.-_");
    if (length == 0 || length >= HOST_NAME_SIZE)
        return NULL;
    memcpy(host, start, length);
    host[length] = '\0';
    Address address;
    if (has_brackets && (start[length] != ']' || !address_parse(host, &address)))
        return NULL;
    return start + length + has_brackets;
}

const char *endpoint_scan(const char *folded, uint16_t default_port, Endpoint *endpoint)
{
    *endpoint = (Endpoint){.port = default_port};
    const char *end = scan_host(folded, endpoint->host);
    if (!end || *end != ':')
        return end;

    uint32_t port;
    end = scan_number(end + 1, UINT16_MAX, &port);
    endpoint->port = (uint16_t)port;
    return port > 0 ? end : NULL;
}

bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint)
{
    char folded[2 * ENDPOINT_TEXT_SIZE];
    text_fold(folded, sizeof folded, text);
    char *word = folded + strspn(folded, " "), *word_end = word + strcspn(word, " ");
    if (word_end[strspn(word_end, " ")] != '\0')
        return false;
    *word_end = '\0';

    Address bare;
    if (!address_parse(word, &bare))
        return endpoint_scan(word, default_port, endpoint) == word_end;
    bare.port = default_port;
    *endpoint = endpoint_of(bare);
    return true;
}

Endpoint endpoint_of(Address address)
{
    Endpoint endpoint = {.port = address.port};
    if (address.family == FAMILY_IPV6)
        inet_ntop(AF_INET6, address.ipv6, endpoint.host, sizeof endpoint.host);
    else
        ip_format(address.ip, endpoint.host);
    return endpoint;
}

void endpoint_format(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    if (strchr(endpoint->host, ':'))
        snprintf(text, ENDPOINT_TEXT_SIZE, "[%.45s]:%d", endpoint->host, endpoint->port);
    else
        snprintf(text, ENDPOINT_TEXT_SIZE, "%s:%d", endpoint->host, endpoint->port);
}

bool whereabouts_link_start(const Whereabouts *whereabouts, const Endpoint *server,
                            char text[LINK_START_SIZE])
{
    if (whereabouts->page_url[0]) {
        snprintf(text, LINK_START_SIZE, "%s", whereabouts->page_url);
        return true;
    }
    /* A router that has changed the UDP port's number has done the same to the page's. */
    Endpoint page = *server;
    if (whereabouts->page_port != whereabouts->udp_port)
        page.port = (uint16_t)whereabouts->page_port;
    char place[ENDPOINT_TEXT_SIZE];
    endpoint_format(&page, place);
    snprintf(text, LINK_START_SIZE, "http://%s/", place);
    return whereabouts->page_port != 0;
}
