#include "common/net/web_engine.h"

#include <stdlib.h>
#include <uv.h>
#ifndef _WIN32
#include <netinet/tcp.h>
#include <unistd.h>
#endif

#include "common/net/sockets.h"
#include "common/wire/link.h"

enum {
    /* libwebsockets has a table as long as the limit on open files, which may be a million. Given a
     * limit of its own, it searches a list instead. */
    LONGEST_TABLE = 16384,
    LIST_LENGTH = 5000,

    TURNS_TO_CLOSE = 4, /* of the loop, in which it closes its handles */
};

struct WebEngine {
    WebEngine **home; /* where its network keeps it */
    struct lws_context *context;
    struct lws_vhost *host;
    int holders;
    Timer *timer;
    uv_check_t end_of_turn;
    int closing_turns;
};

static void let_go(WebUser *user)
{
    lws_set_opaque_user_data(user->socket, NULL);
    user->socket = NULL;
    web_engine_release(user->engine);
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *session, void *in,
                    size_t length)
{
    (void)session;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
    case LWS_CALLBACK_HTTP_WRITEABLE:
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
    case LWS_CALLBACK_CLIENT_RECEIVE:
    case LWS_CALLBACK_CLIENT_WRITEABLE: {
        WebUser *user = lws_get_opaque_user_data(socket);
        return user ? user->hear(user, reason, in, length) : -1;
    }
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    case LWS_CALLBACK_WSI_DESTROY: {
        WebUser *user = lws_get_opaque_user_data(socket);
        if (user) {
            let_go(user);
            user->ended(user);
        }
        return 0;
    }
    default: return 0;
    }
}

static const struct lws_protocols protocols[] = {
    {.name = WEBSOCKET_PROTOCOL,
     .callback = on_event,
     .rx_buffer_size = 1 + LINK_MAX_PACKET,
     .tx_packet_size = 2 * (size_t)WEB_LARGEST_WRITE},
    {0},
};

static void free_engine(uv_handle_t *end_of_turn)
{
    free(end_of_turn->data);
}

/* The context is destroyed from outside its own callbacks, and again once its handles are closed.
 */
static void go_on_closing(uv_check_t *end_of_turn)
{
    WebEngine *engine = end_of_turn->data;
    uv_check_stop(end_of_turn);
    timer_clear(engine->timer);
    if (engine->closing_turns == 0 && engine->holders > 0)
        return;
    if (engine->closing_turns == 0)
        *engine->home = NULL;
    if (engine->context && engine->closing_turns % TURNS_TO_CLOSE == 0)
        lws_context_destroy(engine->context);
    if (engine->closing_turns++ < TURNS_TO_CLOSE) {
        timer_set(engine->timer, system_now());
        return;
    }
    timer_close(engine->timer);
    uv_close((uv_handle_t *)end_of_turn, free_engine);
}

/* libwebsockets 4.1 closes one descriptor as the context is destroyed, and again as the loop's turn
 * ends. Nothing may run in between, or a socket that was given that number would be closed. */
static void await_end_of_turn(void *context)
{
    WebEngine *engine = context;
    uv_check_start(&engine->end_of_turn, go_on_closing);
    timer_set(engine->timer, system_now()); /* so that the turn does not sleep first */
}

static bool may_open_very_many_files(void)
{
#ifdef _WIN32
    return true;
#else
    return sysconf(_SC_OPEN_MAX) > LONGEST_TABLE;
#endif
}

/* libwebsockets crashes if it cannot open this, as in a bare chroot. */
static bool has_random_device(void)
{
#ifdef _WIN32
    return true;
#else
    return access("/dev/urandom", R_OK) == 0;
#endif
}

static void create_context(WebEngine *engine, Network *network, bool with_tls)
{
    void *loop = system_network_loop(network);
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   (with_tls ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = &loop,
        .pcontext = &engine->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .gid = -1,
        .uid = -1,
        .max_http_header_data = WEB_MAX_HEADER_BYTES,
        .fd_limit_per_thread = may_open_very_many_files() ? LIST_LENGTH : 0,
        /* Or it would go by the variable http_proxy, whose name it waits for on the loop. */
        .http_proxy_address = "",
    };
    lws_set_log_level(0, NULL);
    if (has_random_device() && (engine->context = lws_create_context(&info)))
        engine->host = lws_create_vhost(engine->context, &info);
}

WebEngine *web_engine_hold(Network *network, bool with_tls)
{
    WebEngine **home = system_network_web_engine(network, with_tls), *engine = *home;
    if (!engine) {
        if (!(engine = calloc(1, sizeof *engine)) ||
            !(engine->timer = timer_open(network, await_end_of_turn, engine))) {
            free(engine);
            return NULL;
        }
        uv_check_init(system_network_loop(network), &engine->end_of_turn);
        engine->end_of_turn.data = engine;
        engine->home = home;
        *home = engine;
        create_context(engine, network, with_tls);
    }
    engine->holders++;
    if (engine->host)
        return engine;
    web_engine_release(engine);
    return NULL;
}

void web_engine_release(WebEngine *engine)
{
    if (--engine->holders == 0)
        timer_set(engine->timer, system_now());
}

static bool attach(WebUser *user, WebEngine *engine, struct lws *socket)
{
    if (!socket)
        return false;
    engine->holders++;
    user->engine = engine;
    user->socket = socket;
    lws_set_opaque_user_data(socket, user);
    return true;
}

bool web_user_adopt(WebUser *user, WebEngine *engine, lws_sockfd_type socket)
{
    return attach(user, engine, lws_adopt_socket_vhost(engine->host, socket));
}

bool web_user_connect(WebUser *user, WebEngine *engine, struct lws_client_connect_info *request)
{
    request->context = engine->context;
    request->vhost = engine->host;
    return attach(user, engine, lws_client_connect_via_info(request));
}

void web_user_hand_over(WebUser *from, WebUser *to)
{
    to->engine = from->engine;
    to->socket = from->socket;
    lws_set_opaque_user_data(to->socket, to);
    from->socket = NULL;
}

/* libwebsockets would first wait some seconds to send what it has buffered. */
void web_user_abort(WebUser *user)
{
    enum {
        BOTH_WAYS = 2
    };
    lws_sockfd_type socket = lws_get_socket_fd(user->socket);
    struct linger none = {.l_onoff = 1};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, (const char *)&none, sizeof none);
    shutdown(socket, BOTH_WAYS);
    lws_set_timeout(user->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    lws_cancel_service(user->engine->context);
    let_go(user);
}

void web_user_limit_unsent(WebUser *user, int bytes)
{
    lws_sockfd_type socket = lws_get_socket_fd(user->socket);
    const int yes = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, (const char *)&yes, sizeof yes);
#ifdef TCP_NOTSENT_LOWAT
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
#else
    (void)bytes;
#endif
}
