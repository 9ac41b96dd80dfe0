/* What a host pastes, and what a player writes as the list of STUN servers. */
#include <stdlib.h>
#include <string.h>

#include "client/punch/reply.h"
#include "client/punch/stun_list.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    if (!text)
        return 0;
    memcpy(text, data, size);

    const Invite invite = {.code = {"ACDEFG34H"}, .has_key = true, .key = {{1, 2, 3}}};
    Reply reply;
    if (reply_read(text, &invite, &reply) == REPLY_OK && !ip_is_public(reply.ip))
        abort();
    StunList list;
    if (!stun_list_parse(text, &list) && list.count != 0)
        abort();
    free(text);
    return 0;
}
