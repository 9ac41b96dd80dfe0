#include "client/hosting/nat_pmp.h"

#include <uv.h>

#include <natpmp.h>

enum {
    POLL_MS = 10,
    /* Time for the library to ask twice. A router that knows the protocol answers at once, and
     * UPnP is waiting for its turn. */
    FINDING_MS = 400,
    MAPPING_MS = 2000,
};

/* Closes the client, whose request has been sent. */
static Reach await_answer(natpmp_t *client, int patience_ms, natpmpresp_t *answer)
{
    int result = NATPMP_TRYAGAIN;
    for (int waited = 0; result == NATPMP_TRYAGAIN && waited < patience_ms; waited += POLL_MS) {
        uv_sleep(POLL_MS);
        result = readnatpmpresponseorretry(client, answer);
    }
    closenatpmp(client);
    switch (result) {
    case 0: return REACH_INTERNET;
    case NATPMP_ERR_NETWORKFAILURE: return REACH_SECOND_ROUTER;
    case NATPMP_ERR_NOTAUTHORIZED:
    case NATPMP_ERR_OUTOFRESOURCES: return REACH_ROUTER_REFUSED;
    default: return REACH_ROUTER_SILENT;
    }
}

static bool open_client(natpmp_t *client)
{
    if (initnatpmp(client, 0, 0) == 0)
        return true;
    closenatpmp(client);
    return false;
}

static Reach find_outside_ip(void *router, uint32_t *ip)
{
    (void)router;
    natpmp_t client;
    natpmpresp_t answer = {0};
    if (!open_client(&client))
        return REACH_ROUTER_SILENT;
    sendpublicaddressrequest(&client);
    Reach reach = await_answer(&client, FINDING_MS, &answer);
    if (reach != REACH_INTERNET)
        return reach;
    *ip = ntohl(answer.pnu.publicaddress.addr.s_addr);
    return ip_is_private(*ip) ? REACH_SECOND_ROUTER : REACH_INTERNET;
}

static Reach map(Forwarding *forwarding, uint16_t wished, uint32_t seconds)
{
    natpmp_t client;
    natpmpresp_t answer = {0};
    if (!open_client(&client))
        return REACH_ROUTER_SILENT;
    sendnewportmappingrequest(
        &client, forwarding->protocol == PROTOCOL_UDP ? NATPMP_PROTOCOL_UDP : NATPMP_PROTOCOL_TCP,
        forwarding->inside_port, wished, seconds);
    Reach reach = await_answer(&client, MAPPING_MS, &answer);
    if (reach != REACH_INTERNET)
        return reach;
    forwarding->outside_port = answer.pnu.newportmapping.mappedpublicport;
    return forwarding->outside_port != 0 ? REACH_INTERNET : REACH_ROUTER_REFUSED;
}

static Reach forward(void *router, Forwarding *forwarding, uint16_t wished)
{
    (void)router;
    return map(forwarding, wished, LEASE_SECONDS);
}

static void remove_entry(void *router, const Forwarding *forwarding)
{
    (void)router;
    Forwarding removed = *forwarding;
    map(&removed, 0, 0);
}

const RouterWay nat_pmp_way = {find_outside_ip, forward, remove_entry};
