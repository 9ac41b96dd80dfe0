/* libwebsockets on a system network's loop. Its one context is shared by all that use it there, and
 * lasts only while something does, since it would keep the loop from ending. */
#pragma once

#include <libwebsockets.h>

#include "common/net/network.h"

typedef struct WebEngine WebEngine;
typedef struct WebUser WebUser;

enum {
    WEB_MAX_HEADER_BYTES = 4096,
    WEB_LARGEST_WRITE = 16 * 1024,
};

/* Starts the struct of whoever has a connection. What `hear` returns is libwebsockets' to act on:
 * -1 closes the connection. However that ends, `ended` is the last to be called. */
struct WebUser {
    int (*hear)(WebUser *user, enum lws_callback_reasons reason, void *in, size_t length);
    void (*ended)(WebUser *user);
    WebEngine *engine;
    struct lws *socket;
};

/* TLS takes time and memory to set up, so it has an engine of its own. NULL if there is none to
 * be had. */
WebEngine *web_engine_hold(Network *network, bool with_tls);
void web_engine_release(WebEngine *engine);

/* Each gives the user a connection, or returns false. The first takes over an accepted socket
 * either way. */
bool web_user_adopt(WebUser *user, WebEngine *engine, lws_sockfd_type socket);
bool web_user_connect(WebUser *user, WebEngine *engine, struct lws_client_connect_info *request);

/* After either of these, `from` or `user` hears no more, and may be freed even within a call to it.
 * The second ends the connection, with whatever has yet to be sent. */
void web_user_hand_over(WebUser *from, WebUser *to);
void web_user_abort(WebUser *user);

/* Has the system take no more than about this much beyond what is on its way, and send at once. */
void web_user_limit_unsent(WebUser *user, int bytes);
