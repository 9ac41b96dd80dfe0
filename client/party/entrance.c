#include "client/party/entrance.h"

#include "common/net/interfaces.h"

#define SURVEY_INTERVAL (2 * SECOND)
#define REMOVAL_TIME (2 * SECOND)

static void add_ip(Entrance *entrance, uint32_t ip)
{
    if (entrance->ip_count < INVITE_MAX_ENDPOINTS)
        entrance->ips[entrance->ip_count++] = ip;
}

/* A VPN's address goes in, since the friend may be on it too. But only the address that leads to
 * the internet counts as public: some VPNs for games hand out public-looking ones. */
static void list_ips(Entrance *entrance)
{
    entrance->ip_count = 0;
    if (entrance->bound.ip != IP_ANY) {
        if (!ip_is_loopback(entrance->bound.ip))
            add_ip(entrance, entrance->bound.ip);
        entrance->is_on_internet =
            !ip_is_private(entrance->bound.ip) && entrance->bound.ip == interfaces_outward_ip();
        return;
    }
    uint32_t outward = interfaces_outward_ip();
    entrance->is_on_internet = !ip_is_private(outward);
    if (outward != IP_ANY && !ip_is_loopback(outward))
        add_ip(entrance, outward);

    Interfaces all;
    interfaces_read(&all);
    for (int i = 0; i < all.count; i++)
        if (all.list[i].ip != outward && !all.list[i].is_virtual)
            add_ip(entrance, all.list[i].ip);
}

static uint32_t ip_to_map(const Entrance *entrance)
{
    bool needs_router =
        entrance->for_internet && entrance->ip_count > 0 && !entrance->is_on_internet;
    return needs_router ? entrance->ips[0] : IP_ANY;
}

static void survey(Entrance *entrance, Micros now)
{
    entrance->survey_at = now + SURVEY_INTERVAL;
    uint32_t mapped = ip_to_map(entrance);
    list_ips(entrance);
    uint32_t wanted = ip_to_map(entrance);
    if (wanted == mapped)
        return;
    port_mapping_close(entrance->mapping, 0);
    entrance->mapping =
        wanted == IP_ANY ? NULL : port_mapping_open((Address){wanted, entrance->bound.port});
}

static Reach find_reach(const Entrance *entrance, Address *outside)
{
    if (entrance->mapping)
        return port_mapping_status(entrance->mapping, outside);
    if (entrance->ip_count == 0)
        return REACH_THIS_COMPUTER;
    return entrance->is_on_internet ? REACH_INTERNET : REACH_THIS_NETWORK;
}

static void add_address(Entrance *entrance, Address address)
{
    if (entrance->address_count < INVITE_MAX_ENDPOINTS)
        entrance->addresses[entrance->address_count++] = address;
}

static void list_addresses(Entrance *entrance, Address outside)
{
    Address bound = entrance->bound;
    entrance->address_count = 0;
    if (entrance->mapping && entrance->reach == REACH_INTERNET)
        add_address(entrance, outside);
    for (int i = 0; i < entrance->ip_count; i++)
        add_address(entrance, (Address){entrance->ips[i], bound.port});
    if (entrance->ip_count == 0)
        add_address(entrance, (Address){bound.ip == IP_ANY ? IP_LOOPBACK : bound.ip, bound.port});
}

static bool looks_the_same(const Entrance *a, const Entrance *b)
{
    bool is_same = a->reach == b->reach && a->address_count == b->address_count;
    for (int i = 0; is_same && i < a->address_count; i++)
        is_same = address_equal(a->addresses[i], b->addresses[i]);
    return is_same;
}

bool entrance_update(Entrance *entrance, Micros now)
{
    const Entrance before = *entrance;
    if (now >= entrance->survey_at)
        survey(entrance, now);
    Address outside = {0};
    entrance->reach = find_reach(entrance, &outside);
    list_addresses(entrance, outside);
    return !looks_the_same(&before, entrance);
}

void entrance_open(Entrance *entrance, Address bound, bool for_internet, Micros now)
{
    *entrance = (Entrance){.bound = bound, .for_internet = for_internet, .survey_at = now};
    entrance_update(entrance, now);
}

void entrance_close(Entrance *entrance)
{
    port_mapping_close(entrance->mapping, REMOVAL_TIME);
}

void entrance_address_invite(const Entrance *entrance, Invite *invite)
{
    invite->endpoint_count = entrance->address_count;
    for (int i = 0; i < entrance->address_count; i++)
        invite->endpoints[i] = endpoint_of(entrance->addresses[i]);
}
