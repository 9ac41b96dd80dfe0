/* Who can use an invite. */
#pragma once

typedef enum {
    REACH_ASKING_ROUTER, /* not known yet; the invite may still gain an address */
    REACH_INTERNET,
    REACH_BY_REPLY, /* the internet, but the host may have to paste what the guest sends back */
    REACH_IPV6_ONLY,
    REACH_THIS_COMPUTER,
    REACH_THIS_NETWORK, /* as was asked for, or because the server's address is a private one */
    /* These are this network alone, against the host's wish. */
    REACH_ROUTER_SILENT,
    REACH_ROUTER_REFUSED,
    REACH_SECOND_ROUTER, /* the router's own outside address is a private one, or it has none */
    REACH_RANDOM_PORTS,  /* the router does not help, and a reply cannot get through it */
} Reach;
