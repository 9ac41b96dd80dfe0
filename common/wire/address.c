#include "common/wire/address.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/base/util.h"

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

const char *endpoint_scan(const char *folded, uint16_t default_port, Endpoint *endpoint)
{
    size_t length = strspn(folded, "abcdefghijklmnopqrstuvwxyz0123456789.-_");
    if (length == 0 || length >= HOST_NAME_SIZE)
        return NULL;
    *endpoint = (Endpoint){.port = default_port};
    memcpy(endpoint->host, folded, length);
    if (folded[length] != ':')
        return folded + length;

    uint32_t port;
    const char *end = scan_number(folded + length + 1, UINT16_MAX, &port);
    endpoint->port = (uint16_t)port;
    return port > 0 ? end : NULL;
}

bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint)
{
    char folded[2 * ENDPOINT_TEXT_SIZE];
    text_fold(folded, sizeof folded, text);
    const char *end = endpoint_scan(folded + strspn(folded, " "), default_port, endpoint);
    return end && end[strspn(end, " ")] == '\0';
}

Endpoint endpoint_of(Address address)
{
    Endpoint endpoint = {.port = address.port};
    ip_format(address.ip, endpoint.host);
    return endpoint;
}

void endpoint_format(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    snprintf(text, ENDPOINT_TEXT_SIZE, "%s:%d", endpoint->host, endpoint->port);
}
