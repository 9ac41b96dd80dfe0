/* A listening TCP socket. libwebsockets has its own, which does not say why it failed, and spins
 * when there are no descriptors left. */
#pragma once

#include "common/net/sockets.h"

typedef struct Listener Listener;

typedef struct {
    Address bind;
    bool with_ipv6; /* too, where that is IP_ANY and the machine has it */
    void *context;
    void (*accepted)(void *context, uv_os_sock_t socket, Address from); /* and takes it over */
} ListenerOptions;

NetError listener_open(Listener **opened, Network *network, const ListenerOptions *options);
void listener_close(Listener *listener); /* NULL does nothing */

Address listener_address(const Listener *listener);
