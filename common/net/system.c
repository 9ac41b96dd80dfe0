#include "common/net/system.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/util.h"
#include "common/net/sockets.h"
#include "common/os/thread.h"

typedef struct {
    Network base;
    uv_loop_t loop;
    RunMode mode;
    uv_mutex_t lock;
    uv_thread_t thread;
    bool has_thread;
    atomic_bool thread_is_done;
    struct WebEngine *web_engines[2];
} System;

typedef struct {
    Timer base;
    uv_timer_t handle;
} SystemTimer;

typedef struct {
    Bell base;
    uv_async_t handle;
} SystemBell;

NetError net_error_of(int libuv_error)
{
    switch (libuv_error) {
    case 0: return NET_OK;
    case UV_EADDRINUSE: return NET_PORT_TAKEN;
    case UV_EACCES: return NET_PORT_FORBIDDEN;
    case UV_EADDRNOTAVAIL: return NET_NO_SUCH_ADDRESS;
    case UV_EMFILE:
    case UV_ENFILE: return NET_TOO_MANY_FILES;
    case UV_ENOMEM:
    case UV_ENOBUFS: return NET_NO_MEMORY;
    case UV_EAFNOSUPPORT: return NET_UNSUPPORTED;
    default: return NET_FAILED;
    }
}

NetError net_last_socket_error(void)
{
#ifdef _WIN32
    int error = WSAGetLastError();
#else
    int error = errno;
#endif
    return error ? net_error_of(uv_translate_sys_error(error)) : NET_FAILED;
}

Address address_of_sockaddr(const struct sockaddr *address)
{
    const struct sockaddr_in *v4 = (const void *)address;
    const struct sockaddr_in6 *v6 = (const void *)address;
    if (address->sa_family == AF_INET6)
        return address_of_ipv6(v6->sin6_addr.s6_addr, ntohs(v6->sin6_port));
    return (Address){.ip = ntohl(v4->sin_addr.s_addr), .port = ntohs(v4->sin_port)};
}

static Micros now(const Network *network)
{
    (void)network;
    return system_now();
}

uv_loop_t *system_network_loop(Network *network)
{
    return &((System *)network)->loop;
}

struct WebEngine **system_network_web_engine(Network *network, bool with_tls)
{
    return &((System *)network)->web_engines[with_tls];
}

void system_network_run(Network *network)
{
    uv_run(system_network_loop(network), UV_RUN_DEFAULT);
}

void system_network_turn(Network *network, bool waits)
{
    uv_run(system_network_loop(network), waits ? UV_RUN_ONCE : UV_RUN_NOWAIT);
}

static void run_thread(void *context)
{
    System *system = context;
    system_network_run(&system->base);
    system->thread_is_done = true;
}

static NetError start(Network *network)
{
    System *system = (System *)network;
    if (system->mode == RUN_BY_CALLER)
        return NET_OK;
    system->has_thread = uv_thread_create(&system->thread, run_thread, system) == 0;
    return system->has_thread ? NET_OK : NET_NO_MEMORY;
}

static bool is_finished(Network *network)
{
    System *system = (System *)network;
    return system->has_thread ? system->thread_is_done : !uv_loop_alive(&system->loop);
}

static void destroy(Network *network)
{
    System *system = (System *)network;
    if (system->has_thread)
        uv_thread_join(&system->thread);
    system_network_run(network);
    uv_loop_close(&system->loop);
    uv_mutex_destroy(&system->lock);
    free(system);
}

static void lock(Network *network)
{
    System *system = (System *)network;
    if (system->mode == RUN_ON_THREAD)
        uv_mutex_lock(&system->lock);
}

static void unlock(Network *network)
{
    System *system = (System *)network;
    if (system->mode == RUN_ON_THREAD)
        uv_mutex_unlock(&system->lock);
}

static void free_owner(uv_handle_t *handle)
{
    free(handle->data);
}

static Timer *open_timer(Network *network)
{
    SystemTimer *timer = malloc(sizeof *timer);
    if (!timer)
        return NULL;
    uv_timer_init(system_network_loop(network), &timer->handle);
    timer->handle.data = timer;
    return &timer->base;
}

static void on_timer(uv_timer_t *handle)
{
    timer_fire(handle->data);
}

/* With no wait at all, libuv would run a timer that sets itself again and never read a socket. */
static void set_timer(Timer *timer)
{
    uv_timer_t *handle = &((SystemTimer *)timer)->handle;
    int64_t wait = timer->due / MILLISECOND + 1 - (int64_t)uv_now(handle->loop);
    if (timer->is_set)
        uv_timer_start(handle, on_timer, wait > 1 ? (uint64_t)wait : 1, 0);
    else
        uv_timer_stop(handle);
}

static void close_timer(Timer *timer)
{
    uv_close((uv_handle_t *)&((SystemTimer *)timer)->handle, free_owner);
}

static void on_bell(uv_async_t *handle)
{
    Bell *bell = handle->data;
    bell->answer(bell->context);
}

static Bell *open_bell(Network *network)
{
    SystemBell *bell = malloc(sizeof *bell);
    if (!bell || uv_async_init(system_network_loop(network), &bell->handle, on_bell) != 0) {
        free(bell);
        return NULL;
    }
    bell->handle.data = bell;
    return &bell->base;
}

static void ring_bell(Bell *bell)
{
    uv_async_send(&((SystemBell *)bell)->handle);
}

static void close_bell(Bell *bell)
{
    uv_close((uv_handle_t *)&((SystemBell *)bell)->handle, free_owner);
}

static NetError open_transport(Transport **opened, Network *network,
                               const TransportOptions *options)
{
    return (options->kind == TRANSPORT_UDP ? udp_open : websocket_open)(opened, network, options);
}

static void ask_for_name(void *context)
{
    Lookup *lookup = context;
    LookupResult *result = &lookup->result;
    struct addrinfo hints = {.ai_family = AF_UNSPEC, .ai_socktype = SOCK_DGRAM}, *found;
    if (getaddrinfo(lookup->endpoint.host, NULL, &hints, &found) == 0) {
        for (struct addrinfo *at = found; at && result->count < LOOKUP_MAX_ADDRESSES;
             at = at->ai_next) {
            Address *address = &result->addresses[result->count++];
            *address = address_of_sockaddr(at->ai_addr);
            address->port = lookup->endpoint.port;
        }
        freeaddrinfo(found);
    }
    lookup_drop(lookup);
}

static void look_up(Network *network, Lookup *lookup)
{
    (void)network;
    if (!thread_start_detached(ask_for_name, lookup))
        lookup_drop(lookup);
}

static void read_interfaces(const Network *network, Interfaces *interfaces)
{
    (void)network;
    interfaces_read(interfaces);
}

static const NetworkOps ops = {
    .now = now,
    .is_finished = is_finished,
    .destroy = destroy,
    .timer_open = open_timer,
    .timer_set = set_timer,
    .timer_close = close_timer,
    .transport_open = open_transport,
    .look_up = look_up,
    .read_interfaces = read_interfaces,
    .start = start,
    .lock = lock,
    .unlock = unlock,
    .bell_open = open_bell,
    .bell_ring = ring_bell,
    .bell_close = close_bell,
};

/* libuv aborts if it runs out of descriptors while it sets up its first loop. */
static bool has_descriptors_for_a_loop(void)
{
    int count = 0, wanted = 0;
#ifndef _WIN32
    int held[8];
    for (wanted = COUNT_OF(held); count < wanted && (held[count] = dup(STDERR_FILENO)) >= 0;)
        count++;
    for (int i = 0; i < count; i++)
        close(held[i]);
#endif
    return count == wanted;
}

NetError system_network_open(Network **opened, RunMode mode)
{
    *opened = NULL;
    if (!has_descriptors_for_a_loop())
        return NET_TOO_MANY_FILES;
    System *system = calloc(1, sizeof *system);
    NetError error = system ? net_error_of(uv_loop_init(&system->loop)) : NET_NO_MEMORY;
    if (error) {
        free(system);
        return error;
    }
    system->base.ops = &ops;
    system->mode = mode;
    uv_mutex_init(&system->lock);
    *opened = &system->base;
    return NET_OK;
}
