#include "client/hosting/upnp.h"

#include <stdio.h>
#include <string.h>

#include <miniupnpc/upnpcommands.h>

enum {
    /* A router is told to answer within the whole seconds of this. Each answer starts it anew. */
    SEARCH_MS = 1500,
    SEARCH_HOPS = 2,
    OUTSIDE_PORT_TRIES = 8,
    ADDRESS_TEXT_SIZE = 64,

    ERROR_INVALID_ARGUMENTS = 402,
    ERROR_ACTION_FAILED = 501,
    ERROR_NOT_ALLOWED = 606,
    ERROR_PORT_TAKEN = 718,
    ERROR_ONLY_PERMANENT_LEASES = 725,
    ERROR_PORT_TAKEN_OTHERWISE = 729,
};

typedef struct {
    char text[sizeof "65535"];
} Number;

typedef enum {
    OWNER_UNKNOWN,
    OWNER_THIS_GAME,
    OWNER_OTHER,
} Owner;

static const char *const protocol_names[] = {[PROTOCOL_UDP] = "UDP", [PROTOCOL_TCP] = "TCP"};

static Number number(uint16_t value)
{
    Number written;
    snprintf(written.text, sizeof written.text, "%d", value);
    return written;
}

/* Asks for every kind at once; upnpDiscover would wait for each in turn. */
static bool find_router(Upnp *router)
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

static Reach ask_outside_ip(const Upnp *router, uint32_t *ip)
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
static Reach find_outside_ip(void *context, uint32_t *outside_ip)
{
    Upnp *router = context;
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

static int add_with_lease(const Upnp *router, const Forwarding *entry, uint16_t seconds)
{
    return UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype,
                               number(entry->outside_port).text, number(entry->inside_port).text,
                               router->inside_ip, "Darkroom", protocol_names[entry->protocol], NULL,
                               number(seconds).text);
}

/* Routers that know only permanent leases have several ways of saying so. */
static int add(const Upnp *router, const Forwarding *entry)
{
    int result = add_with_lease(router, entry, LEASE_SECONDS);
    bool may_be_the_lease = result == ERROR_ONLY_PERMANENT_LEASES ||
                            result == ERROR_INVALID_ARGUMENTS || result == ERROR_ACTION_FAILED;
    return may_be_the_lease ? add_with_lease(router, entry, 0) : result;
}

static void remove_entry(void *context, const Forwarding *entry)
{
    const Upnp *router = context;
    if (router->urls.controlURL)
        UPNP_DeletePortMapping(router->urls.controlURL, router->description.first.servicetype,
                               number(entry->outside_port).text, protocol_names[entry->protocol],
                               NULL);
}

static Owner find_owner(const Upnp *router, const Forwarding *entry)
{
    char ip[ADDRESS_TEXT_SIZE] = "";
    Number port = {""};
    if (UPNP_GetSpecificPortMappingEntry(
            router->urls.controlURL, router->description.first.servicetype,
            number(entry->outside_port).text, protocol_names[entry->protocol], NULL, ip, port.text,
            NULL, NULL, NULL) != UPNPCOMMAND_SUCCESS)
        return OWNER_UNKNOWN;
    bool is_same = strcmp(ip, router->inside_ip) == 0 &&
                   strcmp(port.text, number(entry->inside_port).text) == 0;
    return is_same ? OWNER_THIS_GAME : OWNER_OTHER;
}

/* Some routers call a port taken when it is the asker who has it, from a minute ago or from before
 * a crash. They renew a lease only if the entry is made anew. */
static int claim(Upnp *router, const Forwarding *entry, bool was_held)
{
    int result = add(router, entry);
    if (result != ERROR_PORT_TAKEN)
        return result;
    Owner owner = find_owner(router, entry);
    if (owner != OWNER_THIS_GAME)
        return owner == OWNER_UNKNOWN && was_held ? UPNPCOMMAND_SUCCESS : result;
    remove_entry(router, entry);
    result = add(router, entry);
    return result == ERROR_PORT_TAKEN ? UPNPCOMMAND_SUCCESS : result;
}

/* While the ports are taken, tries the ones after the wished. */
static Reach forward(void *router, Forwarding *forwarding, uint16_t wished)
{
    for (int port = wished; port < wished + OUTSIDE_PORT_TRIES && port <= UINT16_MAX; port++) {
        Forwarding entry = *forwarding;
        entry.outside_port = (uint16_t)port;
        bool was_held = forwarding->outside_port == port;
        int result = claim(router, &entry, was_held);
        if (result == UPNPCOMMAND_SUCCESS) {
            if (!was_held && forwarding->outside_port != 0)
                remove_entry(router, forwarding);
            *forwarding = entry;
            return REACH_INTERNET;
        }
        if (result != ERROR_PORT_TAKEN && result != ERROR_PORT_TAKEN_OTHERWISE)
            return result == UPNPCOMMAND_HTTP_ERROR ? REACH_ROUTER_SILENT : REACH_ROUTER_REFUSED;
        if (was_held)
            forwarding->outside_port = 0;
    }
    return REACH_ROUTER_REFUSED;
}

const RouterWay upnp_way = {find_outside_ip, forward, remove_entry};

void upnp_init(Upnp *upnp, uint32_t inside_ip)
{
    *upnp = (Upnp){0};
    ip_format(inside_ip, upnp->inside_ip);
}

void upnp_free(Upnp *upnp)
{
    FreeUPNPUrls(&upnp->urls);
}
