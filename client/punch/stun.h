/* Learning how one UDP socket looks from the internet, by asking STUN servers (RFC 8489). */
#pragma once

#include "client/punch/sender.h"

enum {
    STUN_MAX_SERVERS = 4,
    STUN_ID_SIZE = 12,
};

typedef enum {
    STUN_ASKING,
    STUN_SILENT,
    STUN_STEADY,       /* all who answered saw the same address, so a friend would too */
    STUN_RANDOM_PORTS, /* each saw another */
} StunVerdict;

typedef struct {
    Address address;
    uint8_t id[STUN_ID_SIZE];
    int tries; /* in this round */
    Micros ask_at;
    bool has_answered; /* in this round */
    Address seen;
} StunQuestion;

typedef struct {
    StunVerdict verdict; /* a later round that gets no answer leaves it as it was */
    Address outside;     /* with STUN_STEADY */

    Sender sender;
    StunQuestion questions[STUN_MAX_SERVERS];
    int count;
    bool expects_more; /* servers */
    Micros round_began;
} Stun;

/* There is a verdict within two seconds. After that the servers are asked again often enough to
 * keep the router's mapping, for as long as stun_advance is called. */
void stun_begin(Stun *stun, Sender sender, Micros now);

/* Servers are added as their names are found. */
void stun_add_server(Stun *stun, Address server);
void stun_has_all_servers(Stun *stun);

/* Ignores whatever is not an answer to an open question. */
void stun_receive(Stun *stun, Address from, Bytes datagram);

/* To be called after any of the above, and at the time that it returns. */
Micros stun_advance(Stun *stun, Micros now);
