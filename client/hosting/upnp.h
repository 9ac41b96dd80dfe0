/* Asking the router by UPnP. A call takes many seconds if the router hangs. */
#pragma once

#include <miniupnpc/miniupnpc.h>

#include "client/hosting/router.h"

typedef struct {
    char inside_ip[IP_TEXT_SIZE];
    struct UPNPUrls urls;
    struct IGDdatas description;
} Upnp;

extern const RouterWay upnp_way; /* over a Upnp */

void upnp_init(Upnp *upnp, uint32_t inside_ip);
void upnp_free(Upnp *upnp);
