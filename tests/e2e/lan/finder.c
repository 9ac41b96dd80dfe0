/* Prints what discovery finds in its first second, one `room|server NAME ADDRESS` a line. With --at
 * it sends a discovery query straight to one address instead, as someone far away would have to. */
#include <stdio.h>
#include <uv.h>

#include "client/hosting/discovery.h"
#include "common/net/system.h"
#include "common/net/transport.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

#define PROGRAM "test-finder"

enum {
    POLL_MS = 20,
};

static void print_listing(const ServerInfo *info, Address address)
{
    char text[ENDPOINT_TEXT_SIZE];
    Endpoint endpoint = endpoint_of(address);
    endpoint_format(&endpoint, text);
    printf("%s %s %s\n", info->dedicated ? "server" : "room", info->name, text);
}

static int discover(void)
{
    Discovery *discovery = discovery_open();
    if (!discovery)
        return EXIT_NEGATIVE;
    Micros until = system_now() + SECOND;
    const Listings *found = discovery_poll(discovery);
    for (; system_now() < until; found = discovery_poll(discovery))
        uv_sleep(POLL_MS);
    for (int i = 0; i < found->count; i++)
        print_listing(&found->list[i].info, found->list[i].address);
    discovery_close(discovery);
    return EXIT_OK;
}

static void on_answer(void *decoder, Address from, Bytes datagram)
{
    ServerInfo info;
    if (server_info_read(decoder, datagram, &info))
        print_listing(&info, from);
}

static int ask(Address address)
{
    Decoder *decoder = decoder_create();
    Network *network;
    Transport *socket;
    TransportOptions options = {.max_peers = 1, .handlers = {decoder, .datagram = on_answer}};
    if (!decoder || system_network_open(&network, RUN_BY_CALLER) != NET_OK ||
        transport_open(&socket, network, &options) != NET_OK)
        return EXIT_NEGATIVE;
    uint8_t buffer[QUERY_SIZE];
    transport_send_datagram(socket, address, query_write(&(Query){.discovery = true}, buffer),
                            USUAL_HOPS);
    for (Micros until = system_now() + SECOND; system_now() < until; uv_sleep(POLL_MS))
        system_network_turn(network, false);
    transport_close(socket, 0);
    network_destroy(network);
    decoder_destroy(decoder);
    return EXIT_OK;
}

int main(int count, char **words)
{
    process_prepare();
    const char *at = NULL;
    const Option option = {"at", .text = &at};
    count--;
    int status = arguments_read(
        &(Command){PROGRAM, "usage: " PROGRAM " [--at IP]\n", &option, 1, 0, 0}, words + 1, &count);
    if (status != ARGUMENTS_OK)
        return status;
    Address address = {.port = DEFAULT_PORT};
    if (at && !ip_parse(at, &address.ip))
        return wrong_call(PROGRAM, "'%s' is no address", at);
    return at ? ask(address) : discover();
}
