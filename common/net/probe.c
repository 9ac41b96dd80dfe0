#include "common/net/probe.h"

#include <stdlib.h>

enum {
    REPEAT_MS = 200,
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
    uv_getaddrinfo_t request;
    Probe *probe;
    int endpoint;
    uint16_t port;
} Lookup;

/* A look-up cannot be hurried, so a stopped probe lives on until its last one has come back. */
struct Probe {
    Net *net; /* NULL once stopped */
    Decoder *decoder;
    uv_timer_t timer;
    bool timer_is_open;
    uint32_t secret; /* a nonce is this, plus the numbers of the target and of the query */
    Target targets[PROBE_MAX_ADDRESSES];
    ProbeResults results;
};

static void free_if_finished(Probe *probe)
{
    if (probe->timer_is_open || probe->results.lookups_pending > 0)
        return;
    decoder_destroy(probe->decoder);
    free(probe);
}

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

static void on_looked_up(uv_getaddrinfo_t *request, int status, struct addrinfo *found)
{
    Lookup *lookup = request->data;
    Probe *probe = lookup->probe;
    for (struct addrinfo *at = found; status == 0 && probe->net && at; at = at->ai_next) {
        uint32_t ip = ntohl(((const struct sockaddr_in *)(void *)at->ai_addr)->sin_addr.s_addr);
        add_target(probe, (Address){ip, lookup->port}, lookup->endpoint);
    }
    uv_freeaddrinfo(found);
    free(lookup);
    probe->results.lookups_pending--;
    free_if_finished(probe);
}

static void look_up(Probe *probe, uv_loop_t *loop, const Endpoint *endpoint, int index)
{
    Lookup *lookup = malloc(sizeof *lookup);
    if (!lookup)
        return;
    *lookup =
        (Lookup){.request.data = lookup, .probe = probe, .endpoint = index, .port = endpoint->port};
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    if (uv_getaddrinfo(loop, &lookup->request, on_looked_up, endpoint->host, NULL, &hints) == 0)
        probe->results.lookups_pending++;
    else
        free(lookup);
}

static void on_repeat(uv_timer_t *timer)
{
    Probe *probe = timer->data;
    for (int i = 0; i < probe->results.address_count; i++)
        if (!probe->targets[i].answered)
            ask(probe, i);
}

Probe *probe_start(uv_loop_t *loop, Net *net, const Endpoint *endpoints, int count)
{
    Probe *probe = calloc(1, sizeof *probe);
    if (!probe || !(probe->decoder = decoder_create())) {
        free(probe);
        return NULL;
    }
    probe->net = net;
    random_secret(&probe->secret, sizeof probe->secret);
    uv_timer_init(loop, &probe->timer);
    probe->timer.data = probe;
    probe->timer_is_open = true;
    uv_timer_start(&probe->timer, on_repeat, REPEAT_MS, REPEAT_MS);

    for (int i = 0; i < count; i++) {
        uint32_t ip;
        if (ip_parse(endpoints[i].host, &ip))
            add_target(probe, (Address){ip, endpoints[i].port}, i);
        else
            look_up(probe, loop, &endpoints[i], i);
    }
    return probe;
}

static void on_timer_closed(uv_handle_t *timer)
{
    Probe *probe = timer->data;
    probe->timer_is_open = false;
    free_if_finished(probe);
}

void probe_stop(Probe *probe)
{
    probe->net = NULL;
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
