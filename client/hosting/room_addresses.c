#include "client/hosting/room_addresses.h"

#include "common/net/interfaces.h"

#define SURVEY_INTERVAL (2 * SECOND)
#define REMOVAL_TIME (2 * SECOND)

static void add_ip(RoomAddresses *room, uint32_t ip)
{
    if (room->ip_count < INVITE_MAX_ENDPOINTS)
        room->ips[room->ip_count++] = ip;
}

/* A VPN's address goes in, since the friend may be on it too. But only the address that leads to
 * the internet counts as public: some VPNs for games hand out public-looking ones. */
static void list_ips(RoomAddresses *room)
{
    room->ip_count = 0;
    if (room->bound.ip != IP_ANY) {
        if (!ip_is_loopback(room->bound.ip))
            add_ip(room, room->bound.ip);
        room->is_on_internet =
            !ip_is_private(room->bound.ip) && room->bound.ip == interfaces_outward_ip();
        return;
    }
    uint32_t outward = interfaces_outward_ip();
    room->is_on_internet = !ip_is_private(outward);
    if (outward != IP_ANY && !ip_is_loopback(outward))
        add_ip(room, outward);

    Interfaces all;
    interfaces_read(&all);
    for (int i = 0; i < all.count; i++)
        if (all.list[i].ip != outward && !all.list[i].is_virtual)
            add_ip(room, all.list[i].ip);
}

/* It leads to the WebSocket line alone. */
static void find_ipv6(RoomAddresses *room)
{
    bool is_wanted =
        room->bound.ip == IP_ANY && (room->options.for_internet || room->ip_count == 0);
    room->ipv6 = (Address){0};
    if (is_wanted && interfaces_public_ipv6(&room->ipv6))
        room->ipv6.port = room->options.web_port;
}

static uint32_t ip_to_map(const RoomAddresses *room)
{
    bool needs_router = room->options.for_internet && room->ip_count > 0 && !room->is_on_internet;
    return needs_router ? room->ips[0] : IP_ANY;
}

static void stop_stun(RoomAddresses *room)
{
    caller_close(room->caller);
    room->caller = NULL;
}

static void survey(RoomAddresses *room)
{
    uint32_t mapped = ip_to_map(room);
    list_ips(room);
    find_ipv6(room);
    Ports wanted = {ip_to_map(room), room->bound.port, room->options.web_port};
    if (wanted.ip == mapped)
        return;
    stop_stun(room);
    port_mapping_close(room->mapping, 0);
    room->mapping = wanted.ip == IP_ANY ? NULL : port_mapping_open(wanted);
}

static void add_address(RoomWays *ways, Address address)
{
    if (address.port != 0 && ways->address_count < INVITE_MAX_ENDPOINTS)
        ways->addresses[ways->address_count++] = address;
}

/* If STUN cannot help either, what the router said stands. */
static void follow_stun(RoomAddresses *room, RoomWays *ways)
{
    const RoomAddressesOptions *options = &room->options;
    if (!room->caller)
        room->caller = caller_open(options->network, options->socket, &options->stun);
    if (!room->caller)
        return;
    CallerStatus status = caller_status(room->caller);
    ways->call = status.call;
    switch (status.verdict) {
    case STUN_ASKING: ways->reach = REACH_ASKING_ROUTER; break;
    case STUN_SILENT: break;
    case STUN_RANDOM_PORTS: ways->reach = REACH_RANDOM_PORTS; break;
    case STUN_STEADY:
        ways->reach = REACH_BY_REPLY;
        add_address(ways, status.outside);
        break;
    }
}

static void follow_router(RoomAddresses *room, RoomWays *ways)
{
    Ports outside;
    ways->reach = port_mapping_status(room->mapping, &outside);
    if (ways->reach == REACH_INTERNET) {
        stop_stun(room);
        add_address(ways, (Address){.ip = outside.ip, .port = outside.udp});
        if (outside.tcp != 0)
            ways->far_web = (Address){.ip = outside.ip, .port = outside.tcp};
    } else if (ways->reach != REACH_ASKING_ROUTER) {
        follow_stun(room, ways);
    }
}

/* The first release can read an invite only if it has an IPv4 address, so there always is one. */
static RoomWays find_ways_without_ipv4(const RoomAddresses *room)
{
    RoomWays ways = {.reach = room->ipv6.port != 0 ? REACH_IPV6_ONLY : REACH_THIS_COMPUTER};
    add_address(&ways, room->ipv6);
    add_address(&ways, (Address){.ip = room->bound.ip == IP_ANY ? IP_LOOPBACK : room->bound.ip,
                                 .port = room->bound.port});
    ways.near_web = ways.addresses[0];
    ways.near_web.port = room->options.web_port;
    ways.far_web = ways.near_web;
    return ways;
}

static RoomWays find_ways(RoomAddresses *room)
{
    if (room->ip_count == 0)
        return find_ways_without_ipv4(room);
    Address web = {.ip = room->ips[0], .port = room->options.web_port};
    RoomWays ways = {.reach = room->is_on_internet ? REACH_INTERNET : REACH_THIS_NETWORK,
                     .far_web = web,
                     .near_web = web};
    if (room->mapping)
        follow_router(room, &ways);
    for (int i = 0; i < room->ip_count; i++)
        add_address(&ways, (Address){.ip = room->ips[i], .port = room->bound.port});
    add_address(&ways, room->ipv6);
    return ways;
}

static bool are_the_same(const RoomWays *a, const RoomWays *b)
{
    bool is_same = a->reach == b->reach && a->call == b->call &&
                   address_equal(a->far_web, b->far_web) && a->address_count == b->address_count;
    for (int i = 0; is_same && i < a->address_count; i++)
        is_same = address_equal(a->addresses[i], b->addresses[i]);
    return is_same;
}

bool room_addresses_update(RoomAddresses *room)
{
    Micros now = network_now(room->options.network);
    if (now >= room->survey_at) {
        room->survey_at = now + SURVEY_INTERVAL;
        survey(room);
    }
    const RoomWays before = room->ways;
    room->ways = find_ways(room);
    return !are_the_same(&before, &room->ways);
}

void room_addresses_open(RoomAddresses *room, const RoomAddressesOptions *options)
{
    *room = (RoomAddresses){.options = *options,
                            .bound = transport_address(options->socket),
                            .survey_at = network_now(options->network)};
    room_addresses_update(room);
}

void room_addresses_close(RoomAddresses *room)
{
    stop_stun(room);
    port_mapping_close(room->mapping, REMOVAL_TIME);
}
