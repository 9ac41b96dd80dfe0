#include "client/hosting/port_mapping.h"

#include <stdio.h>
#include <stdlib.h>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "common/net/net.h"
#include "common/os/thread.h"

#define ANSWER_TIME (4 * SECOND)

/* A lease lets the mapping of a game that was killed run out by itself. Renewing it long before
 * then also notices a router that was restarted, or given another outside address. */
#define LEASE_SECONDS "1200"
#define RENEWAL_TIME (60 * SECOND)

/* A search is easily lost on Wi-Fi, so a silent router is soon asked again, and then ever less. */
#define FIRST_RETRY_TIME (2 * SECOND)

enum {
    SEARCH_MS = 1500, /* a router is told to answer within the whole seconds of this */
    SEARCH_HOPS = 2,
    OUTSIDE_PORT_TRIES = 8,
    ERROR_NOT_ALLOWED = 606,
    ERROR_PORT_TAKEN = 718,
    ERROR_ONLY_PERMANENT_LEASES = 725,
    ADDRESS_TEXT_SIZE = 64,
    PORT_TEXT_SIZE = sizeof "65535",
};

struct PortMapping {
    Address inside;
    Micros opened_at;

    uv_mutex_t lock;
    uv_cond_t changed;
    int owners; /* the caller and the thread; the last to let go frees it */
    bool is_closing;
    bool must_undo; /* the router may be holding a mapping */
    Reach reach;
    Address outside;
};

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas description;
    char inside_ip[IP_TEXT_SIZE], inside_port[PORT_TEXT_SIZE];
    char outside_port[PORT_TEXT_SIZE]; /* empty unless it is mapped */
} Router;

/* Asks for every kind at once; upnpDiscover would wait for each in turn. */
static bool find_router(Router *router)
{
    static const char *const kinds[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:service:WANIPConnection:1",
                                        "urn:schemas-upnp-org:service:WANPPPConnection:1", NULL};
    int error;
    struct UPNPDev *devices = upnpDiscoverDevices(kinds, SEARCH_MS, router->inside_ip, "",
                                                  UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &error, 1);
    char own_ip[ADDRESS_TEXT_SIZE];
#if MINIUPNPC_API_VERSION >= 18
    const int not_a_router = 4;
    int found = UPNP_GetValidIGD(devices, &router->urls, &router->description, own_ip,
                                 sizeof own_ip, NULL, 0);
#else
    const int not_a_router = 3;
    int found =
        UPNP_GetValidIGD(devices, &router->urls, &router->description, own_ip, sizeof own_ip);
#endif
    freeUPNPDevlist(devices);
    return found > 0 && found < not_a_router;
}

static Reach ask_outside_ip(const Router *router, uint32_t *ip)
{
    char text[ADDRESS_TEXT_SIZE] = "";
    int result = UPNP_GetExternalIPAddress(router->urls.controlURL,
                                           router->description.first.servicetype, text);
    if (result == UPNPCOMMAND_HTTP_ERROR)
        return REACH_ROUTER_SILENT;
    if (result == ERROR_NOT_ALLOWED)
        return REACH_ROUTER_REFUSED;
    /* Some routers keep a private outside address to themselves. */
    return ip_parse(text, ip) && !ip_is_private(*ip) ? REACH_INTERNET : REACH_SECOND_ROUTER;
}

/* A router that was restarted may listen elsewhere, so one that is silent is searched for anew. */
static Reach consult_router(Router *router, uint32_t *outside_ip)
{
    Reach reach =
        router->urls.controlURL ? ask_outside_ip(router, outside_ip) : REACH_ROUTER_SILENT;
    if (reach != REACH_ROUTER_SILENT)
        return reach;
    FreeUPNPUrls(&router->urls);
    if (find_router(router))
        return ask_outside_ip(router, outside_ip);
    FreeUPNPUrls(&router->urls);
    return REACH_ROUTER_SILENT;
}

static int add_mapping(const Router *router, const char *outside_port, const char *lease)
{
    return UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype,
                               outside_port, router->inside_port, router->inside_ip, "Darkroom",
                               "UDP", NULL, lease);
}

/* Tries `port`, and while they are taken the ones after it. */
static Reach map_port(Router *router, uint16_t *port)
{
    for (int tried = *port; tried < *port + OUTSIDE_PORT_TRIES && tried <= UINT16_MAX; tried++) {
        char text[PORT_TEXT_SIZE];
        snprintf(text, sizeof text, "%d", (uint16_t)tried);
        int result = add_mapping(router, text, LEASE_SECONDS);
        if (result == ERROR_ONLY_PERMANENT_LEASES)
            result = add_mapping(router, text, "0");
        if (result == ERROR_PORT_TAKEN) {
            router->outside_port[0] = '\0';
            continue;
        }
        if (result != UPNPCOMMAND_SUCCESS)
            return result == UPNPCOMMAND_HTTP_ERROR ? REACH_ROUTER_SILENT : REACH_ROUTER_REFUSED;
        snprintf(router->outside_port, sizeof router->outside_port, "%s", text);
        *port = (uint16_t)tried;
        return REACH_INTERNET;
    }
    return REACH_ROUTER_REFUSED;
}

/* False once the mapping is being closed: after that nothing new may be asked for. */
static bool begin_mapping(PortMapping *mapping)
{
    uv_mutex_lock(&mapping->lock);
    bool may = !mapping->is_closing;
    mapping->must_undo |= may;
    uv_mutex_unlock(&mapping->lock);
    return may;
}

static void publish(PortMapping *mapping, const Router *router, Reach reach, Address outside)
{
    uv_mutex_lock(&mapping->lock);
    mapping->reach = reach;
    mapping->outside = outside;
    mapping->must_undo = router->outside_port[0] != '\0';
    uv_mutex_unlock(&mapping->lock);
}

/* False once the mapping is being closed. */
static bool rest(PortMapping *mapping, Micros time)
{
    uv_mutex_lock(&mapping->lock);
    if (!mapping->is_closing)
        uv_cond_timedwait(&mapping->changed, &mapping->lock, (uint64_t)time * 1000);
    bool goes_on = !mapping->is_closing;
    uv_mutex_unlock(&mapping->lock);
    return goes_on;
}

static void free_mapping(PortMapping *mapping)
{
    uv_cond_destroy(&mapping->changed);
    uv_mutex_destroy(&mapping->lock);
    free(mapping);
}

static void let_go(PortMapping *mapping)
{
    uv_mutex_lock(&mapping->lock);
    bool is_last = --mapping->owners == 0;
    uv_cond_signal(&mapping->changed);
    uv_mutex_unlock(&mapping->lock);
    if (is_last)
        free_mapping(mapping);
}

static void run(void *context)
{
    PortMapping *mapping = context;
    Router router = {0};
    ip_format(mapping->inside.ip, router.inside_ip);
    snprintf(router.inside_port, sizeof router.inside_port, "%d", mapping->inside.port);

    Address outside = {.port = mapping->inside.port};
    Micros pause = FIRST_RETRY_TIME / 2;
    do {
        Reach reach = consult_router(&router, &outside.ip);
        if (reach == REACH_INTERNET && begin_mapping(mapping))
            reach = map_port(&router, &outside.port);
        publish(mapping, &router, reach, outside);
        pause = reach == REACH_ROUTER_SILENT && pause < RENEWAL_TIME / 2 ? 2 * pause : RENEWAL_TIME;
    } while (rest(mapping, pause));

    if (router.urls.controlURL && router.outside_port[0])
        UPNP_DeletePortMapping(router.urls.controlURL, router.description.first.servicetype,
                               router.outside_port, "UDP", NULL);
    FreeUPNPUrls(&router.urls);
    let_go(mapping);
}

PortMapping *port_mapping_open(Address inside)
{
    PortMapping *mapping = malloc(sizeof *mapping);
    if (!mapping)
        return NULL;
    *mapping = (PortMapping){
        .inside = inside, .opened_at = net_now(), .owners = 2, .reach = REACH_ASKING_ROUTER};
    uv_mutex_init(&mapping->lock);
    uv_cond_init(&mapping->changed);
    if (thread_start_detached(run, mapping))
        return mapping;
    free_mapping(mapping);
    return NULL;
}

void port_mapping_close(PortMapping *mapping, Micros patience)
{
    if (!mapping)
        return;
    Micros deadline = net_now() + patience;
    uv_mutex_lock(&mapping->lock);
    mapping->is_closing = true;
    uv_cond_signal(&mapping->changed);
    for (Micros now = net_now(); mapping->must_undo && mapping->owners > 1 && now < deadline;
         now = net_now())
        uv_cond_timedwait(&mapping->changed, &mapping->lock, (uint64_t)(deadline - now) * 1000);
    uv_mutex_unlock(&mapping->lock);
    let_go(mapping);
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
