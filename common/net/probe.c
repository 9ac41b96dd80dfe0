#include "common/net/probe.h"

#include <stdlib.h>

#include "common/net/lookup.h"

enum {
    REPEAT_MS = 200,
    LOOKUP_CHECK_MS = 5,
    ROUNDS_KEPT = 32, /* an answer to an older query than that is ignored */
};

typedef struct {
    Address address;
    int endpoint;
    bool answered;
    uint32_t queries;
    Micros sent_at[ROUNDS_KEPT];
} Target;

typedef struct {
    Lookup *lookup;
    int endpoint;
    uint16_t port;
} Name;

struct Probe {
    Net *net;
    Decoder *decoder;
    uv_timer_t timer;
    uint64_t repeat_at; /* by the loop's clock */
    uint32_t secret;    /* a nonce is this, plus the numbers of the target and of the query */
    Target targets[PROBE_MAX_ADDRESSES];
    ProbeResults results;
    Name names[]; /* results.lookups_pending of them */
};

static void ask(Probe *probe, int index)
{
    Target *target = &probe->targets[index];
    uint32_t round = target->queries++;
    target->sent_at[round % ROUNDS_KEPT] = net_now();
    Query query = {.nonce = probe->secret + round * PROBE_MAX_ADDRESSES + (uint32_t)index};
    uint8_t buffer[QUERY_SIZE];
    net_send_query(probe->net, target->address, query_write(&query, buffer));
}

static void add_target(Probe *probe, Address address, int endpoint)
{
    int count = probe->results.address_count;
    for (int i = 0; i < count; i++)
        if (address_equal(probe->targets[i].address, address))
            return;
    if (count == PROBE_MAX_ADDRESSES)
        return;
    probe->targets[probe->results.address_count++] =
        (Target){.address = address, .endpoint = endpoint};
    ask(probe, count);
}

static void collect_lookups(Probe *probe)
{
    int pending = 0;
    for (int i = 0; i < probe->results.lookups_pending; i++) {
        Name name = probe->names[i];
        const LookupResult *found = lookup_result(name.lookup);
        if (!found) {
            probe->names[pending++] = name;
            continue;
        }
        for (int j = 0; j < found->count; j++)
            add_target(probe, (Address){found->ips[j], name.port}, name.endpoint);
        lookup_drop(name.lookup);
    }
    probe->results.lookups_pending = pending;
}

static void on_timer(uv_timer_t *timer)
{
    Probe *probe = timer->data;
    if (uv_now(timer->loop) >= probe->repeat_at) {
        probe->repeat_at = uv_now(timer->loop) + REPEAT_MS;
        for (int i = 0; i < probe->results.address_count; i++)
            if (!probe->targets[i].answered)
                ask(probe, i);
    }
    collect_lookups(probe);
    uv_timer_start(timer, on_timer,
                   probe->results.lookups_pending > 0 ? LOOKUP_CHECK_MS : REPEAT_MS, 0);
}

Probe *probe_start(uv_loop_t *loop, Net *net, const Endpoint *endpoints, int count)
{
    Probe *probe = calloc(1, sizeof *probe + (size_t)count * sizeof *probe->names);
    if (!probe || !(probe->decoder = decoder_create())) {
        free(probe);
        return NULL;
    }
    probe->net = net;
    random_secret(&probe->secret, sizeof probe->secret);
    probe->repeat_at = uv_now(loop) + REPEAT_MS;
    uv_timer_init(loop, &probe->timer);
    probe->timer.data = probe;
    uv_timer_start(&probe->timer, on_timer, LOOKUP_CHECK_MS, 0);

    for (int i = 0; i < count; i++) {
        uint32_t ip;
        Name name = {.endpoint = i, .port = endpoints[i].port};
        if (ip_parse(endpoints[i].host, &ip))
            add_target(probe, (Address){ip, name.port}, i);
        else if ((name.lookup = lookup_start(&endpoints[i])))
            probe->names[probe->results.lookups_pending++] = name;
    }
    return probe;
}

static void on_timer_closed(uv_handle_t *timer)
{
    Probe *probe = timer->data;
    decoder_destroy(probe->decoder);
    free(probe);
}

void probe_stop(Probe *probe)
{
    for (int i = 0; i < probe->results.lookups_pending; i++)
        lookup_drop(probe->names[i].lookup);
    uv_close((uv_handle_t *)&probe->timer, on_timer_closed);
}

/* Matched by nonce and not by sender: a server with several addresses may answer from another. */
void probe_receive(Probe *probe, Address from, Bytes datagram)
{
    ProbeAnswer answer = {.address = from};
    if (!server_info_read(probe->decoder, datagram, &answer.info))
        return;
    uint32_t number = answer.info.nonce - probe->secret, round = number / PROBE_MAX_ADDRESSES;
    Target *target = &probe->targets[number % PROBE_MAX_ADDRESSES];
    if (target->answered || round >= target->queries || target->queries - round > ROUNDS_KEPT)
        return;
    target->answered = true;
    answer.endpoint = target->endpoint;
    answer.round_trip = net_now() - target->sent_at[round % ROUNDS_KEPT];
    probe->results.answers[probe->results.answer_count++] = answer;
}

const ProbeResults *probe_results(const Probe *probe)
{
    return &probe->results;
}
