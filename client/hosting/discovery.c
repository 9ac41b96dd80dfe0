#include "client/hosting/discovery.h"

#include <stdlib.h>

#include "common/net/interfaces.h"
#include "common/net/system.h"
#include "common/net/transport.h"

#define ASKING_INTERVAL (500 * MILLISECOND)
#define LISTING_LIFE (2500 * MILLISECOND)

struct Discovery {
    Network *network;
    Transport *socket;
    Decoder *decoder;
    uint32_t nonce;
    Micros ask_at;
    Listings listings;
};

/* A server that answers on several networks is listed once, by its key. */
static void on_answer(void *context, Address from, Bytes datagram)
{
    Discovery *discovery = context;
    Listings *listings = &discovery->listings;
    Listing answer = {.address = from, .seen_at = system_now()};
    if (!server_info_read(discovery->decoder, datagram, &answer.info) ||
        answer.info.nonce != discovery->nonce)
        return;
    for (Listing *known = listings->list; known < listings->list + listings->count; known++) {
        if (!fingerprint_equal(&known->info.key, &answer.info.key))
            continue;
        if (address_equal(known->address, from))
            *known = answer;
        return;
    }
    if (listings->count < MAX_LISTINGS)
        listings->list[listings->count++] = answer;
}

static void ask_at(Discovery *discovery, uint32_t ip)
{
    uint8_t buffer[QUERY_SIZE];
    Bytes query = query_write(&(Query){.discovery = true, .nonce = discovery->nonce}, buffer);
    for (int i = 0; i < DEFAULT_PORT_COUNT; i++)
        transport_send_datagram(discovery->socket,
                                (Address){.ip = ip, .port = (uint16_t)(DEFAULT_PORT + i)}, query,
                                USUAL_HOPS);
}

/* Each network's own broadcast address, since 255.255.255.255 goes out on only one of them. */
static void ask_everywhere(Discovery *discovery)
{
    Interfaces interfaces;
    interfaces_read(&interfaces);
    for (int i = 0; i < interfaces.count; i++)
        ask_at(discovery, interfaces.list[i].ip | ~interfaces.list[i].mask);
    ask_at(discovery, IP_LOOPBACK);
}

static void forget_silent(Listings *listings, Micros now)
{
    int kept = 0;
    for (int i = 0; i < listings->count; i++)
        if (now - listings->list[i].seen_at < LISTING_LIFE)
            listings->list[kept++] = listings->list[i];
    listings->count = kept;
}

Discovery *discovery_open(void)
{
    Discovery *discovery = calloc(1, sizeof *discovery);
    if (!discovery || system_network_open(&discovery->network, RUN_BY_CALLER) != NET_OK) {
        free(discovery);
        return NULL;
    }
    random_secret(&discovery->nonce, sizeof discovery->nonce);
    TransportOptions options = {.max_peers = 1, .handlers = {discovery, .datagram = on_answer}};
    if ((discovery->decoder = decoder_create()) &&
        transport_open(&discovery->socket, discovery->network, &options) == NET_OK)
        return discovery;
    discovery_close(discovery);
    return NULL;
}

void discovery_close(Discovery *discovery)
{
    if (!discovery)
        return;
    transport_close(discovery->socket, 0);
    network_destroy(discovery->network);
    decoder_destroy(discovery->decoder);
    free(discovery);
}

const Listings *discovery_poll(Discovery *discovery)
{
    Micros now = system_now();
    if (now >= discovery->ask_at) {
        ask_everywhere(discovery);
        discovery->ask_at = now + ASKING_INTERVAL;
    }
    system_network_turn(discovery->network, false);
    forget_silent(&discovery->listings, now);
    return &discovery->listings;
}
