/* The guest's side of punch.h, on real sockets: makes a reply, and waits for the host to call. */
#pragma once

#include "client/punch/punch.h"
#include "client/punch/stun_list.h"
#include "common/net/network.h"

typedef struct Replier Replier;

typedef struct {
    GuestState state;
    char text[REPLY_TEXT_SIZE]; /* with GUEST_WAITING */
    /* With GUEST_THROUGH: the way is open between these two, and the port is free once the replier
     * is closed. */
    uint16_t own_port;
    Address host;
} ReplierStatus;

/* `changed` is called at each new state, and may close the replier. NULL if the invite takes no
 * reply, or there are no sockets to be had. */
Replier *replier_open(Network *network, const Invite *invite, const StunList *servers,
                      NetCallback *changed, void *context);
void replier_close(Replier *replier); /* NULL does nothing */

ReplierStatus replier_status(const Replier *replier);
