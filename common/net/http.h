/* An HTTP server on a system network: GET and HEAD, one request a connection, and the step up to a
 * WebSocket. The number of connections, the size of a request and the time for it are bounded. */
#pragma once

#include "common/net/network.h"
#include "common/net/pages.h"
#include "common/wire/address.h"

typedef struct Http Http;
struct WebUser;

enum {
    HTTP_MAX_CALLERS = 256,
};

typedef struct {
    Address bind;
    bool with_ipv6; /* too, where that is IP_ANY */
    Pages pages;

    /* Optional. */
    const Address *trusted_proxy; /* whose word is taken on whom a WebSocket is from */
    void *context;
    /* A WebSocket has opened. Returns whether it has taken it over from `user`. */
    bool (*upgraded)(void *context, struct WebUser *user, Address from);
} HttpOptions;

NetError http_open(Http **opened, Network *network, const HttpOptions *options);
void http_close(Http *http); /* NULL does nothing */

Address http_address(const Http *http);
