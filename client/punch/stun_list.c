#include "client/punch/stun_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

#define SEPARATORS ",; \"'"

enum {
    STUN_PORT = 3478,
};

bool stun_list_parse(const char *text, StunList *list)
{
    char folded[2 * STUN_MAX_SERVERS * ENDPOINT_TEXT_SIZE];
    text_fold(folded, sizeof folded, text);
    const char *at = folded + strspn(folded, SEPARATORS);
    if (*at == '\0')
        at = STUN_DEFAULT_SERVERS;

    *list = (StunList){0};
    StunList read = {0};
    for (; *at; at += strspn(at, SEPARATORS)) {
        if (read.count == STUN_MAX_SERVERS ||
            !(at = endpoint_scan(at, STUN_PORT, &read.servers[read.count])) ||
            (*at && !strchr(SEPARATORS, *at)))
            return false;
        if (strcmp(read.servers[read.count++].host, "off") == 0)
            return read.count == 1 && at[strspn(at, SEPARATORS)] == '\0';
    }
    *list = read;
    return true;
}

StunList stun_list_choose(const char *setting)
{
    const char *variable = getenv(STUN_VARIABLE);
    bool is_set = variable && *variable;
    StunList list;
    if (!stun_list_parse(is_set ? variable : setting ? setting : "", &list))
        fprintf(stderr,
                "darkroom: %s must be off, or up to %d HOST:PORT with commas between; "
                "no STUN server will be asked\n",
                is_set ? STUN_VARIABLE : "the setting stun", STUN_MAX_SERVERS);
    return list;
}
