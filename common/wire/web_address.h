/* Where the game's page is served, and beside it the WebSocket line. */
#pragma once

#include "common/wire/address.h"

enum {
    WEB_PATH_SIZE = 128,
    WEB_ADDRESS_TEXT_SIZE = sizeof "https://" + ENDPOINT_TEXT_SIZE + WEB_PATH_SIZE,
};

typedef struct {
    bool is_secure;
    Endpoint endpoint;
    char path[WEB_PATH_SIZE]; /* of the page's folder, with a slash at both ends: `/` or `/a/b/` */
} WebAddress;

/* Reads `http[s]://HOST[:PORT][/PATH]`, with white space around it. A path is made of letters,
 * digits and `/-._~`. */
bool web_address_parse(const char *text, WebAddress *address);

/* Reads the same from the front of `text`, and returns where it ends, or NULL. */
const char *web_address_scan(const char *text, WebAddress *address);

/* Leaves out the scheme's own port. */
void web_address_format(const WebAddress *address, char text[WEB_ADDRESS_TEXT_SIZE]);
