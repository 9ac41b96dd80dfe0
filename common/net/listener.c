#include "common/net/listener.h"

#include <stdlib.h>
#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#define PAUSE_TIME (100 * MILLISECOND)
#define NO_SOCKET ((uv_os_sock_t)-1)

enum {
    BACKLOG = 1024,
    ACCEPTS_PER_TURN = 16,
};

struct Listener {
    ListenerOptions options;
    uv_os_sock_t socket;
    uv_poll_t poll;
    Timer *timer; /* ends a pause */
};

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SocketAddress;

static void close_socket(uv_os_sock_t socket)
{
#ifdef _WIN32
    closesocket(socket);
#else
    close(socket);
#endif
}

/* Or a program that the game starts would keep it open. */
static void keep_from_children(uv_os_sock_t socket)
{
#ifdef _WIN32
    SetHandleInformation((HANDLE)socket, HANDLE_FLAG_INHERIT, 0);
#else
    fcntl(socket, F_SETFD, FD_CLOEXEC);
#endif
}

static void set_option(uv_os_sock_t socket, int level, int name, int value)
{
    setsockopt(socket, level, name, (const char *)&value, sizeof value);
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)events;
    Listener *listener = poll->data;
    bool must_pause = status < 0;
    for (int i = 0; i < ACCEPTS_PER_TURN && !must_pause; i++) {
        SocketAddress from;
        socklen_t size = sizeof from;
        uv_os_sock_t socket = accept(listener->socket, &from.any, &size);
        if (socket == NO_SOCKET) {
            NetError error = net_last_socket_error();
            must_pause = error == NET_TOO_MANY_FILES || error == NET_NO_MEMORY;
            break;
        }
        keep_from_children(socket);
        listener->options.accepted(listener->options.context, socket,
                                   address_of_sockaddr(&from.any));
    }
    if (must_pause) {
        uv_poll_stop(poll);
        timer_set(listener->timer, system_now() + PAUSE_TIME);
    }
}

static void resume(void *context)
{
    uv_poll_start(&((Listener *)context)->poll, UV_READABLE, on_readable);
}

static NetError bind_socket(Listener *listener)
{
    Address *own = &listener->options.bind;
    SocketAddress address = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(own->port)}};
    socklen_t size = sizeof address.v6;
    if (listener->options.with_ipv6 && own->ip == IP_ANY &&
        (listener->socket = socket(AF_INET6, SOCK_STREAM, 0)) != NO_SOCKET) {
        set_option(listener->socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    } else {
        listener->socket = socket(AF_INET, SOCK_STREAM, 0);
        address.v4 = (struct sockaddr_in){
            .sin_family = AF_INET, .sin_port = htons(own->port), .sin_addr.s_addr = htonl(own->ip)};
        size = sizeof address.v4;
    }
    if (listener->socket == NO_SOCKET)
        return net_last_socket_error();
    keep_from_children(listener->socket);
#ifndef _WIN32
    /* For a restart to have its port back at once. On Windows it would let others share it. */
    set_option(listener->socket, SOL_SOCKET, SO_REUSEADDR, 1);
#endif
    if (bind(listener->socket, &address.any, size) != 0 || listen(listener->socket, BACKLOG) != 0 ||
        getsockname(listener->socket, &address.any, &size) != 0)
        return net_last_socket_error();
    own->port = address_of_sockaddr(&address.any).port;
    return NET_OK;
}

NetError listener_open(Listener **opened, Network *network, const ListenerOptions *options)
{
    *opened = NULL;
    Listener *listener = malloc(sizeof *listener);
    if (!listener)
        return NET_NO_MEMORY;
    *listener = (Listener){.options = *options, .socket = NO_SOCKET};
    listener->timer = timer_open(network, resume, listener);
    NetError error = listener->timer ? bind_socket(listener) : NET_NO_MEMORY;
    if (!error)
        error = net_error_of(
            uv_poll_init_socket(system_network_loop(network), &listener->poll, listener->socket));
    if (error) {
        if (listener->socket != NO_SOCKET)
            close_socket(listener->socket);
        timer_close(listener->timer);
        free(listener);
        return error;
    }
    listener->poll.data = listener;
    resume(listener);
    *opened = listener;
    return NET_OK;
}

static void on_closed(uv_handle_t *poll)
{
    free(poll->data);
}

void listener_close(Listener *listener)
{
    if (!listener)
        return;
    timer_close(listener->timer);
    uv_close((uv_handle_t *)&listener->poll, on_closed);
    close_socket(listener->socket);
}

Address listener_address(const Listener *listener)
{
    return listener->options.bind;
}
