#include "client/party/port_mapping.h"

#include <stdio.h>
#include <stdlib.h>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "common/base/util.h"
#include "common/net/net.h"

#define ANSWER_TIME (4 * SECOND)

/* A lease lets the mapping of a game that was killed run out by itself. */
#define LEASE_SECONDS "1200"
#define RENEWAL_TIME (500 * SECOND)

enum {
    SEARCH_MS = 2000,
    SEARCH_HOPS = 2,
    OUTSIDE_PORT_TRIES = 8,
    ERROR_PORT_TAKEN = 718,
    ERROR_ONLY_PERMANENT_LEASES = 725,
    ADDRESS_TEXT_SIZE = 64,
};

struct PortMapping {
    Address inside;
    void (*wake)(void *context);
    void *context;
    Micros opened_at;
    uv_thread_t thread;

    uv_mutex_t lock;
    uv_cond_t closing;
    bool is_closing;
    Reach reach;
    Address outside;
};

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas description;
    char inside_ip[ADDRESS_TEXT_SIZE], inside_port[sizeof "65535"], outside_port[sizeof "65535"];
} Router;

static bool find_router(Router *router, uint32_t inside_ip)
{
    char interface_ip[IP_TEXT_SIZE];
    ip_format(inside_ip, interface_ip);
    int error;
    struct UPNPDev *devices = upnpDiscover(SEARCH_MS, inside_ip == IP_ANY ? NULL : interface_ip, "",
                                           UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &error);
#if MINIUPNPC_API_VERSION >= 18
    int found = UPNP_GetValidIGD(devices, &router->urls, &router->description, router->inside_ip,
                                 sizeof router->inside_ip, NULL, 0);
    enum {
        NOT_A_ROUTER = 4
    };
#else
    int found = UPNP_GetValidIGD(devices, &router->urls, &router->description, router->inside_ip,
                                 sizeof router->inside_ip);
    enum {
        NOT_A_ROUTER = 3
    };
#endif
    freeUPNPDevlist(devices);
    return found > 0 && found < NOT_A_ROUTER;
}

static int add_mapping(const Router *router)
{
    int result = ERROR_ONLY_PERMANENT_LEASES;
    const char *const leases[] = {LEASE_SECONDS, "0"};
    for (size_t i = 0; i < COUNT_OF(leases) && result == ERROR_ONLY_PERMANENT_LEASES; i++)
        result = UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype,
                                     router->outside_port, router->inside_port, router->inside_ip,
                                     "Darkroom", "UDP", NULL, leases[i]);
    return result;
}

static Reach forward_port(Router *router, Address inside, Address *outside)
{
    if (!find_router(router, inside.ip))
        return REACH_ROUTER_SILENT;
    char outside_ip[ADDRESS_TEXT_SIZE] = "";
    UPNP_GetExternalIPAddress(router->urls.controlURL, router->description.first.servicetype,
                              outside_ip);
    /* Some routers keep a private outside address to themselves. */
    if (!ip_parse(outside_ip, &outside->ip) || ip_is_private(outside->ip))
        return REACH_SECOND_ROUTER;

    snprintf(router->inside_port, sizeof router->inside_port, "%d", inside.port);
    int result = ERROR_PORT_TAKEN;
    for (int i = 0; i < OUTSIDE_PORT_TRIES && result == ERROR_PORT_TAKEN; i++) {
        outside->port = (uint16_t)(inside.port + i);
        snprintf(router->outside_port, sizeof router->outside_port, "%d", outside->port);
        result = add_mapping(router);
    }
    return result == UPNPCOMMAND_SUCCESS ? REACH_INTERNET : REACH_ROUTER_REFUSED;
}

static void publish(PortMapping *mapping, Reach reach, Address outside)
{
    uv_mutex_lock(&mapping->lock);
    mapping->reach = reach;
    mapping->outside = outside;
    uv_mutex_unlock(&mapping->lock);
    mapping->wake(mapping->context);
}

/* False once the mapping is being closed. */
static bool wait_for_renewal(PortMapping *mapping)
{
    uv_mutex_lock(&mapping->lock);
    if (!mapping->is_closing)
        uv_cond_timedwait(&mapping->closing, &mapping->lock, (uint64_t)RENEWAL_TIME * 1000);
    bool goes_on = !mapping->is_closing;
    uv_mutex_unlock(&mapping->lock);
    return goes_on;
}

static void run(void *context)
{
    PortMapping *mapping = context;
    Router router = {0};
    Address outside = {0};
    Reach reach = forward_port(&router, mapping->inside, &outside);
    publish(mapping, reach, outside);
    if (reach == REACH_INTERNET) {
        while (wait_for_renewal(mapping))
            publish(mapping,
                    add_mapping(&router) == UPNPCOMMAND_SUCCESS ? reach : REACH_ROUTER_REFUSED,
                    outside);
        UPNP_DeletePortMapping(router.urls.controlURL, router.description.first.servicetype,
                               router.outside_port, "UDP", NULL);
    }
    FreeUPNPUrls(&router.urls);
}

static void free_mapping(PortMapping *mapping)
{
    uv_cond_destroy(&mapping->closing);
    uv_mutex_destroy(&mapping->lock);
    free(mapping);
}

PortMapping *port_mapping_open(Address inside, void (*wake)(void *context), void *context)
{
    PortMapping *mapping = malloc(sizeof *mapping);
    if (!mapping)
        return NULL;
    *mapping = (PortMapping){.inside = inside,
                             .wake = wake,
                             .context = context,
                             .opened_at = net_now(),
                             .reach = REACH_ASKING_ROUTER};
    uv_mutex_init(&mapping->lock);
    uv_cond_init(&mapping->closing);
    if (uv_thread_create(&mapping->thread, run, mapping) == 0)
        return mapping;
    free_mapping(mapping);
    return NULL;
}

void port_mapping_close(PortMapping *mapping)
{
    if (!mapping)
        return;
    uv_mutex_lock(&mapping->lock);
    mapping->is_closing = true;
    uv_cond_signal(&mapping->closing);
    uv_mutex_unlock(&mapping->lock);
    uv_thread_join(&mapping->thread);
    free_mapping(mapping);
}

Reach port_mapping_status(PortMapping *mapping, Address *outside)
{
    uv_mutex_lock(&mapping->lock);
    Reach reach = mapping->reach;
    *outside = mapping->outside;
    uv_mutex_unlock(&mapping->lock);
    bool is_overdue = reach == REACH_ASKING_ROUTER && net_now() - mapping->opened_at >= ANSWER_TIME;
    return is_overdue ? REACH_ROUTER_SILENT : reach;
}
