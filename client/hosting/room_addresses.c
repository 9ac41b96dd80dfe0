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

static uint32_t ip_to_map(const RoomAddresses *room)
{
    bool needs_router = room->for_internet && room->ip_count > 0 && !room->is_on_internet;
    return needs_router ? room->ips[0] : IP_ANY;
}

static void survey(RoomAddresses *room, Micros now)
{
    room->survey_at = now + SURVEY_INTERVAL;
    uint32_t mapped = ip_to_map(room);
    list_ips(room);
    uint32_t wanted = ip_to_map(room);
    if (wanted == mapped)
        return;
    port_mapping_close(room->mapping, 0);
    room->mapping =
        wanted == IP_ANY ? NULL : port_mapping_open((Ports){wanted, room->bound.port, 0});
}

static Reach find_reach(const RoomAddresses *room, Address *outside)
{
    if (room->mapping) {
        Ports ports;
        Reach reach = port_mapping_status(room->mapping, &ports);
        *outside = (Address){.ip = ports.ip, .port = ports.udp};
        return reach;
    }
    if (room->ip_count == 0)
        return REACH_THIS_COMPUTER;
    return room->is_on_internet ? REACH_INTERNET : REACH_THIS_NETWORK;
}

static void add_address(RoomAddresses *room, Address address)
{
    if (room->address_count < INVITE_MAX_ENDPOINTS)
        room->addresses[room->address_count++] = address;
}

static void list_addresses(RoomAddresses *room, Address outside)
{
    Address bound = room->bound;
    room->address_count = 0;
    if (room->mapping && room->reach == REACH_INTERNET)
        add_address(room, outside);
    for (int i = 0; i < room->ip_count; i++)
        add_address(room, (Address){.ip = room->ips[i], .port = bound.port});
    if (room->ip_count == 0)
        add_address(
            room, (Address){.ip = bound.ip == IP_ANY ? IP_LOOPBACK : bound.ip, .port = bound.port});
}

static bool looks_the_same(const RoomAddresses *a, const RoomAddresses *b)
{
    bool is_same = a->reach == b->reach && a->address_count == b->address_count;
    for (int i = 0; is_same && i < a->address_count; i++)
        is_same = address_equal(a->addresses[i], b->addresses[i]);
    return is_same;
}

bool room_addresses_update(RoomAddresses *room, Micros now)
{
    const RoomAddresses before = *room;
    if (now >= room->survey_at)
        survey(room, now);
    Address outside = {0};
    room->reach = find_reach(room, &outside);
    list_addresses(room, outside);
    return !looks_the_same(&before, room);
}

void room_addresses_open(RoomAddresses *room, Address bound, bool for_internet, Micros now)
{
    *room = (RoomAddresses){.bound = bound, .for_internet = for_internet, .survey_at = now};
    room_addresses_update(room, now);
}

void room_addresses_close(RoomAddresses *room)
{
    port_mapping_close(room->mapping, REMOVAL_TIME);
}

void room_addresses_into_invite(const RoomAddresses *room, Invite *invite)
{
    invite->endpoint_count = room->address_count;
    for (int i = 0; i < room->address_count; i++)
        invite->endpoints[i] = endpoint_of(room->addresses[i]);
}
