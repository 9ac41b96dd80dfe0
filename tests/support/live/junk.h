/* What a stranger might throw at a server's port, from a socket of its own on loopback. */
#pragma once

#include "common/base/random.h"
#include "common/net/system.h"
#include "common/wire/address.h"

typedef struct Junk Junk;

Junk *junk_open(Network *network, Address server, uint64_t seed);
void junk_close(Junk *junk);

/* Sends one of each kind: noise, an oversized datagram, a query that declares a huge size, connects
 * that are never completed (with a wrong cookie and with a right one), and huge fragments. */
void junk_throw(Junk *junk);

/* Both in bytes. */
uint64_t junk_sent(const Junk *junk);
uint64_t junk_received(const Junk *junk);

/* Whether the server has taken up any of the connects. */
bool junk_got_half_open(const Junk *junk);
