/* Which STUN servers to ask. */
#pragma once

#include "client/punch/stun.h"

#define STUN_VARIABLE "DARKROOM_STUN"
#define STUN_DEFAULT_SERVERS "stun.cloudflare.com:3478,stun.l.google.com:19302"

typedef struct {
    Endpoint servers[STUN_MAX_SERVERS];
    int count;
} StunList;

/* Reads `off`, or up to four `HOST[:PORT]` with commas between. No text means the default ones.
 * What cannot be read gives false and no servers. */
bool stun_list_parse(const char *text, StunList *list);

/* Those of the environment's variable if it is set, and else of the player's `setting`, which may
 * be NULL. Says on standard error if they cannot be read. */
StunList stun_list_choose(const char *setting);
