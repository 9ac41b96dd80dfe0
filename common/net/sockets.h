/* What the files behind system.h share. */
#pragma once

#include <uv.h>

#include "common/net/backend.h"
#include "common/net/system.h"

NetError net_error_of(int libuv_error);
NetError net_last_socket_error(void);

Address address_of_sockaddr(const struct sockaddr *address);

NetError udp_open(Transport **opened, Network *network, const TransportOptions *options);
