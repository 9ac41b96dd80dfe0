#include "common/net/interfaces.h"

#include <uv.h>

#include "common/wire/address.h"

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
            };
    uv_free_interface_addresses(all, count);
}

bool interfaces_are_near(const Interfaces *interfaces, uint32_t ip)
{
    for (int i = 0; i < interfaces->count; i++)
        if (((ip ^ interfaces->list[i].ip) & interfaces->list[i].mask) == 0)
            return true;
    return ip_is_loopback(ip);
}
