#include "common/net/http_fields.h"

#include <string.h>

bool http_accepts_gzip(const char *encodings)
{
    const char *item = strstr(encodings, "gzip");
    if (!item)
        return false;
    const char *weight = item + strcspn(item, "=,");
    return *weight != '=' || strcspn(weight, "123456789") < strcspn(weight, ",");
}

bool http_forwarded_for(const char *chain, Address *address)
{
    const char *comma = strrchr(chain, ',');
    Endpoint last;
    return endpoint_parse(comma ? comma + 1 : chain, 1, &last) && address_parse(last.host, address);
}
