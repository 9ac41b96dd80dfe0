/* Whatever is read as an invite must be written as one that reads the same. */
#include <stdlib.h>
#include <string.h>

#include "common/wire/invite.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    if (!text)
        return 0;
    memcpy(text, data, size);

    Invite invite;
    if (invite_parse(text, &invite) && invite.has_key) {
        char first[INVITE_TEXT_SIZE], second[INVITE_TEXT_SIZE];
        invite_format(&invite, first);
        if (!invite_parse(first, &invite))
            abort();
        invite_format(&invite, second);
        if (strcmp(first, second) != 0)
            abort();
    }
    WebAddress page;
    if (web_address_parse(text, &page)) {
        char written[WEB_ADDRESS_TEXT_SIZE];
        web_address_format(&page, written);
        if (!web_address_parse(written, &page))
            abort();
    }
    Ticket ticket;
    ticket_parse(text, &ticket);
    room_code_parse(text, &invite.code);
    endpoint_parse(text, DEFAULT_PORT, &invite.endpoints[0]);
    free(text);
    return 0;
}
