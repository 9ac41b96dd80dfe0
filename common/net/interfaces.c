#include "common/net/interfaces.h"

#include <enet/enet.h>
#include <string.h>
#include <uv.h>

#include "common/base/util.h"

static bool has_virtual_name(const char *name)
{
    static const char *const prefixes[] = {
        "docker", "br-",     "podman", "cni",    "lxcbr",          "lxdbr",
        "virbr",  "vboxnet", "vmnet",  "VMware", "vEthernet (WSL", "vEthernet (Default"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

void interfaces_read(Interfaces *interfaces)
{
    interfaces->count = 0;
    uv_interface_address_t *all;
    int count;
    if (uv_interface_addresses(&all, &count) != 0)
        return;
    for (int i = 0; i < count && interfaces->count < MAX_INTERFACES; i++)
        if (all[i].address.address4.sin_family == AF_INET && !all[i].is_internal)
            interfaces->list[interfaces->count++] = (Interface){
                .ip = ntohl(all[i].address.address4.sin_addr.s_addr),
                .mask = ntohl(all[i].netmask.netmask4.sin_addr.s_addr),
                .is_virtual = has_virtual_name(all[i].name),
            };
    uv_free_interface_addresses(all, count);
}

bool interfaces_public_ipv6(Address *address)
{
    uv_interface_address_t *all;
    int count;
    if (uv_interface_addresses(&all, &count) != 0)
        return false;
    bool is_found = false;
    for (int i = 0; i < count && !is_found; i++) {
        const struct sockaddr_in6 *own = &all[i].address.address6;
        bool is_global = own->sin6_family == AF_INET6 && own->sin6_addr.s6_addr[0] >> 5 == 1;
        if ((is_found = is_global && !has_virtual_name(all[i].name)))
            *address = address_of_ipv6(own->sin6_addr.s6_addr, 0);
    }
    uv_free_interface_addresses(all, count);
    return is_found;
}

/* Connecting a UDP socket only chooses a route. The address is one that is kept for examples, so
 * no network has a route of its own to it. */
uint32_t interfaces_outward_ip(void)
{
    ENetSocket scout = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (scout == ENET_SOCKET_NULL)
        return IP_ANY;
    ENetAddress far_away = {.host = htonl(IP(192, 0, 2, 1)), .port = 1}, own;
    bool has_route =
        enet_socket_connect(scout, &far_away) == 0 && enet_socket_get_address(scout, &own) == 0;
    enet_socket_destroy(scout);
    return has_route ? ntohl(own.host) : IP_ANY;
}
