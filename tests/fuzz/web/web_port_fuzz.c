/* Whatever a stranger sends to the web port, through libwebsockets and into the game's own reading
 * of headers and messages. A pair of sockets on loopback carries it. */
#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/net/http_fields.h"
#include "common/net/system.h"
#include "common/net/transport.h"
#include "common/wire/link.h"
#include "tests/fuzz/fuzz.h"

static Network *network;
static Transport *transport;

static bool let_anyone_connect(void *context, Address from, uint32_t cookie)
{
    (void)context, (void)from, (void)cookie;
    return true;
}

static void echo(void *context, int peer, Channel channel, Bytes packet)
{
    (void)context;
    if (channel >= CHANNEL_COUNT || packet.size < LINK_MIN_PACKET || packet.size > LINK_MAX_PACKET)
        abort();
    transport_send(transport, peer, channel, packet);
}

static PageAnswer find_page(void *context, const PageRequest *request)
{
    (void)context;
    return (PageAnswer){.status = PAGE_OK, .text = request->path, .is_gzip = request->takes_gzip};
}

static void listen_once(void)
{
    TransportOptions options = {.kind = TRANSPORT_WEBSOCKET,
                                .bind.ip = IP_LOOPBACK,
                                .max_peers = 4,
                                .handlers = {.may_connect = let_anyone_connect, .received = echo},
                                .pages.find = find_page,
                                .trusted_proxy = &(Address){.ip = IP_LOOPBACK}};
    signal(SIGPIPE, SIG_IGN);
    if (system_network_open(&network, RUN_BY_CALLER) != NET_OK ||
        transport_open(&transport, network, &options) != NET_OK)
        abort();
}

static void read_as_header(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    Address address, again;
    if (text && http_forwarded_for(text, &address) &&
        !(address_parse(endpoint_of(address).host, &again) && address_equal(address, again)))
        abort();
    if (text && http_accepts_gzip(text) && !strstr(text, "gzip"))
        abort();
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!transport)
        listen_once();
    read_as_header(data, size);

    struct sockaddr_in server = {.sin_family = AF_INET,
                                 .sin_port = htons(transport_address(transport).port),
                                 .sin_addr.s_addr = htonl(IP_LOOPBACK)};
    const struct linger no_waiting = {.l_onoff = 1};
    int caller = socket(AF_INET, SOCK_STREAM, 0);
    if (caller < 0)
        abort();
    setsockopt(caller, SOL_SOCKET, SO_LINGER, &no_waiting, sizeof no_waiting);
    if (connect(caller, (struct sockaddr *)&server, sizeof server) == 0)
        send(caller, data, size, MSG_DONTWAIT);
    for (int turn = 0; turn < 12; turn++) {
        if (turn == 8)
            close(caller);
        system_network_turn(network, false);
    }
    return 0;
}
