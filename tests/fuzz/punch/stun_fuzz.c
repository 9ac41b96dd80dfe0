/* A STUN server's answer. */
#include <stdlib.h>
#include <string.h>

#include "client/punch/stun.h"
#include "tests/fuzz/fuzz.h"

static void send_nowhere(void *context, Address to, Bytes datagram, int hops)
{
    (void)context, (void)to, (void)datagram, (void)hops;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Address server = {.ip = IP(203, 0, 113, 250), .port = 3478};
    Stun stun;
    stun_begin(&stun, (Sender){NULL, send_nowhere}, 0);
    stun_add_server(&stun, server);
    stun_has_all_servers(&stun);
    memset(stun.questions[0].id, 0, STUN_ID_SIZE);
    stun_receive(&stun, server, (Bytes){data, size});
    stun_advance(&stun, 0);
    if (stun.verdict == STUN_STEADY && (!ip_is_public(stun.outside.ip) || stun.outside.port == 0))
        abort();
    return 0;
}
