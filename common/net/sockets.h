/* What the files behind system.h share. */
#pragma once

#include <uv.h>

#include "common/net/backend.h"
#include "common/net/system.h"

NetError net_error_of(int libuv_error);
NetError net_last_socket_error(void);

Address address_of_sockaddr(const struct sockaddr *address);

/* Where web_engine.c keeps what it has for this network. */
struct WebEngine **system_network_web_engine(Network *network, bool with_tls);

NetError websocket_open(Transport **opened, Network *network, const TransportOptions *options);
NetError udp_open(Transport **opened, Network *network, const TransportOptions *options);
