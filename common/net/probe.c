#include "common/net/probe.h"

#include <stdlib.h>

#include "common/net/lookup.h"

#define QUERY_INTERVAL (200 * MILLISECOND)
#define CALL_INTERVAL (1 * SECOND) /* between WebSockets to one address */
#define LOOKUP_CHECK_INTERVAL (5 * MILLISECOND)
/* A server that was only busy answers on both at once, and UDP is the better line. */
#define LAST_CHANCE_FOR_UDP (2 * QUERY_INTERVAL)

enum {
    ROUNDS_KEPT = 32, /* an answer to an older query than that is ignored */
    HTTP_PORT = 80,
    HTTPS_PORT = 443,
};

typedef struct {
    Endpoint endpoint;
    Lookup *lookup; /* while that goes on */
    int address_counts[FAMILY_IPV6 + 1];
} Name;

typedef struct {
    Name *name;
    Address address;
    uint32_t queries;
    Micros sent_at[ROUNDS_KEPT];
    int peer;
    Micros called_at;
    bool has_answer;
    Micros answer_counts_from;
    ProbeAnswer answer;
} Target;

struct Probe {
    Network *network;
    ProbeOptions options;
    Decoder *decoder;
    Timer *timer;
    Micros started_at, query_at;
    bool calls;      /* WebSockets are being tried */
    uint32_t secret; /* a nonce is this, plus the numbers of the target and of the query */
    int target_count, lookups_pending;
    Target targets[PROBE_MAX_ADDRESSES];
    Name names[];
};

static bool takes_queries(const Probe *probe, const Target *target)
{
    return probe->options.udp && target->address.family == FAMILY_IPV4;
}

static void query(Probe *probe, Target *target)
{
    if (!takes_queries(probe, target) ||
        (target->has_answer && target->answer.kind == TRANSPORT_UDP))
        return;
    uint32_t round = target->queries++;
    target->sent_at[round % ROUNDS_KEPT] = network_now(probe->network);
    uint32_t number = round * PROBE_MAX_ADDRESSES + (uint32_t)(target - probe->targets);
    uint8_t buffer[QUERY_SIZE];
    Bytes datagram = query_write(&(Query){.nonce = probe->secret + number}, buffer);
    Address to = target->address;
    transport_send_datagram(probe->options.udp, to, datagram, USUAL_HOPS);
    /* A browser's link may name a proxy's port, with the game's own beside it. */
    if (to.port == HTTP_PORT || to.port == HTTPS_PORT) {
        to.port = DEFAULT_PORT;
        transport_send_datagram(probe->options.udp, to, datagram, USUAL_HOPS);
    }
}

static void call(Probe *probe, Target *target, Micros now)
{
    if (target->has_answer || target->peer != NO_PEER || now < target->called_at + CALL_INTERVAL)
        return;
    target->called_at = now;
    target->peer =
        transport_connect(probe->options.websocket, &(Destination){.address = target->address,
                                                                   .name = &target->name->endpoint,
                                                                   .page = probe->options.page});
}

static void add_target(Probe *probe, Name *name, Address address)
{
    name->address_counts[address.family]++;
    for (int i = 0; i < probe->target_count && network_can_look_up(probe->network); i++)
        if (address_equal(probe->targets[i].address, address))
            return;
    if (probe->target_count == PROBE_MAX_ADDRESSES)
        return;
    Target *target = &probe->targets[probe->target_count++];
    *target = (Target){.name = name,
                       .address = address,
                       .peer = NO_PEER,
                       .called_at = probe->started_at - CALL_INTERVAL};
    query(probe, target);
}

static void collect_lookups(Probe *probe)
{
    for (Name *name = probe->names; name < probe->names + probe->options.endpoint_count; name++) {
        const LookupResult *found = name->lookup ? lookup_result(name->lookup) : NULL;
        if (!found)
            continue;
        for (int i = 0; i < found->count; i++)
            add_target(probe, name, found->addresses[i]);
        lookup_drop(name->lookup);
        name->lookup = NULL;
        probe->lookups_pending--;
    }
}

static bool udp_has_had_its_turn(const Probe *probe, Micros now)
{
    bool has_use = probe->options.udp && probe->lookups_pending > 0;
    for (int i = 0; i < probe->target_count; i++)
        has_use |= takes_queries(probe, &probe->targets[i]);
    return !has_use || now - probe->started_at >= probe->options.udp_head_start;
}

static void go_on(void *context)
{
    Probe *probe = context;
    Micros now = network_now(probe->network);
    if (now >= probe->query_at) {
        probe->query_at = now + QUERY_INTERVAL;
        for (int i = 0; i < probe->target_count; i++)
            query(probe, &probe->targets[i]);
    }
    collect_lookups(probe);
    probe->calls = probe->options.websocket && udp_has_had_its_turn(probe, now);
    for (int i = 0; probe->calls && i < probe->target_count; i++)
        call(probe, &probe->targets[i], now);
    timer_set(probe->timer,
              probe->lookups_pending > 0 ? now + LOOKUP_CHECK_INTERVAL : probe->query_at);
}

Probe *probe_start(Network *network, const ProbeOptions *options)
{
    Probe *probe = calloc(1, sizeof *probe + (size_t)options->endpoint_count * sizeof(Name));
    if (!probe)
        return NULL;
    probe->network = network;
    probe->options = *options;
    if (!(probe->decoder = decoder_create()) ||
        !(probe->timer = timer_open(network, go_on, probe))) {
        probe_stop(probe, NO_PEER);
        return NULL;
    }
    random_secret(&probe->secret, sizeof probe->secret);
    probe->started_at = network_now(network);
    probe->query_at = probe->started_at + QUERY_INTERVAL;

    for (int i = 0; i < options->endpoint_count; i++) {
        Name *name = &probe->names[i];
        name->endpoint = options->endpoints[i];
        Address address;
        if (address_parse(name->endpoint.host, &address) || !network_can_look_up(network)) {
            address.port = name->endpoint.port;
            add_target(probe, name, address);
        } else if ((name->lookup = lookup_start(network, &name->endpoint))) {
            probe->lookups_pending++;
        }
    }
    go_on(probe);
    return probe;
}

void probe_stop(Probe *probe, int kept_peer)
{
    if (!probe)
        return;
    for (int i = 0; i < probe->options.endpoint_count; i++)
        if (probe->names[i].lookup)
            lookup_drop(probe->names[i].lookup);
    for (int i = 0; i < probe->target_count; i++)
        if (probe->targets[i].peer != NO_PEER && probe->targets[i].peer != kept_peer)
            transport_drop(probe->options.websocket, probe->targets[i].peer);
    timer_close(probe->timer);
    decoder_destroy(probe->decoder);
    free(probe);
}

static void keep_answer(Target *target, ProbeAnswer answer, Micros counts_from)
{
    bool name_is_enough = target->name->address_counts[target->address.family] == 1 &&
                          address_equal(answer.address, target->address);
    answer.name = name_is_enough ? target->name->endpoint : endpoint_of(answer.address);
    target->answer = answer;
    target->has_answer = true;
    target->answer_counts_from = counts_from;
}

/* Matched by nonce and not by sender: a server with several addresses may answer from another. */
void probe_take_datagram(Probe *probe, Address from, Bytes datagram)
{
    ProbeAnswer answer = {.kind = TRANSPORT_UDP, .peer = NO_PEER, .address = from};
    if (!server_info_read(probe->decoder, datagram, &answer.info))
        return;
    uint32_t number = answer.info.nonce - probe->secret, round = number / PROBE_MAX_ADDRESSES;
    Target *target = &probe->targets[number % PROBE_MAX_ADDRESSES];
    if ((target->has_answer && target->answer.kind == TRANSPORT_UDP) || round >= target->queries ||
        target->queries - round > ROUNDS_KEPT)
        return;
    Micros now = network_now(probe->network);
    answer.round_trip = now - target->sent_at[round % ROUNDS_KEPT];
    keep_answer(target, answer, now);
}

static Target *target_of_peer(Probe *probe, int peer)
{
    for (int i = 0; i < probe->target_count; i++)
        if (probe->targets[i].peer == peer)
            return &probe->targets[i];
    return NULL;
}

void probe_take_packet(Probe *probe, int peer, Bytes packet)
{
    Target *target = target_of_peer(probe, peer);
    ProbeAnswer answer = {.kind = TRANSPORT_WEBSOCKET, .peer = peer};
    if (!target || target->has_answer || !server_info_read(probe->decoder, packet, &answer.info))
        return;
    Micros now = network_now(probe->network);
    answer.address = target->address;
    answer.round_trip = (now - target->called_at) / 2; /* one for TCP, and one for HTTP */
    bool udp_may_win = target->queries > 0 && probe->options.udp_head_start > 0;
    keep_answer(target, answer, udp_may_win ? now + LAST_CHANCE_FOR_UDP : now);
}

void probe_lose_peer(Probe *probe, int peer)
{
    Target *target = target_of_peer(probe, peer);
    if (!target)
        return;
    target->peer = NO_PEER;
    target->has_answer &= target->answer.kind == TRANSPORT_UDP;
}

void probe_results(const Probe *probe, ProbeResults *results)
{
    Micros now = network_now(probe->network);
    results->lookups_pending = probe->lookups_pending;
    results->address_count = results->answer_count = 0;
    for (const Target *target = probe->targets; target < probe->targets + probe->target_count;
         target++) {
        results->address_count += probe->calls || takes_queries(probe, target);
        if (target->has_answer && now >= target->answer_counts_from)
            results->answers[results->answer_count++] = target->answer;
    }
}
