#include "tests/support/netsim/netsim.h"

#include <stdlib.h>
#include <string.h>

const char netsim_playground[] = "##############\n"
                                 "#...*....*...#\n"
                                 "#............#\n"
                                 "#............#\n"
                                 "#.L...o......#\n"
                                 "##############\n"
                                 "#............#\n"
                                 "#............#\n"
                                 "#.U...##.....#\n"
                                 "##############\n"
                                 "#u#l##########\n";

typedef enum {
    TO_SERVER,
    TO_CLIENT,
} Direction;

typedef enum {
    PACKET_OPEN,
    PACKET_DATA,
    PACKET_CLOSE,
} PacketKind;

typedef struct Packet {
    struct Packet *next;
    Micros arrives_at;
    PacketKind kind;
    Channel channel;
    size_t size;
    uint8_t bytes[];
} Packet;

/* One connection. Reliable packets queue in the order sent, and pulses in the order of arrival. */
struct SimLine {
    SimLine *next;
    SimClient *client;
    int peer; /* -1 while the server does not have it */
    bool is_severed;
    Packet *queues[2][CHANNEL_COUNT];
};

static void *must(void *allocation)
{
    if (!allocation)
        abort();
    return allocation;
}

static Micros travel_time(NetSim *sim, const Conditions *conditions)
{
    return conditions->round_trip_ms * MILLISECOND / 2 +
           random_between(&sim->random, 0, conditions->jitter_ms * 1000);
}

static Micros resend_time(const Conditions *conditions)
{
    return (conditions->round_trip_ms + 2 * conditions->jitter_ms + 30) * MILLISECOND;
}

static void enqueue(SimLine *line, Direction direction, const Packet *header, Bytes bytes)
{
    NetSim *sim = line->client->sim;
    Packet *packet = must(malloc(sizeof *packet + bytes.size));
    *packet = *header;
    packet->size = bytes.size;
    if (bytes.size > 0) {
        memcpy(packet->bytes, bytes.data, bytes.size);
        if (random_chance(&sim->random, line->client->conditions.alterations))
            packet->bytes[random_between(&sim->random, 0, (int)bytes.size - 1)] ^= 4;
    }
    Packet **place = &line->queues[direction][packet->channel];
    while (*place &&
           (packet->channel == CHANNEL_RELIABLE || (*place)->arrives_at <= packet->arrives_at))
        place = &(*place)->next;
    packet->next = *place;
    *place = packet;
}

/* When the packet's last bit has left the queue. */
static Micros departure(SimClient *client, Direction direction, size_t size)
{
    enum {
        HEADER_BYTES = 38
    };
    Micros now = client->sim->now, *busy_until = &client->busy_until[direction];
    if (client->conditions.kilobits == 0)
        return now;
    *busy_until = (*busy_until > now ? *busy_until : now) +
                  (Micros)(size + HEADER_BYTES) * 8 * MILLISECOND / client->conditions.kilobits;
    return *busy_until;
}

static void transmit(SimLine *line, Direction direction, PacketKind kind, Channel channel,
                     Bytes bytes)
{
    NetSim *sim = line->client->sim;
    const Conditions *conditions = &line->client->conditions;
    Packet packet = {.arrives_at = departure(line->client, direction, bytes.size) +
                                   travel_time(sim, conditions),
                     .kind = kind,
                     .channel = channel};
    for (Micros wait = resend_time(conditions); random_chance(&sim->random, conditions->loss);
         wait *= 2) {
        if (channel == CHANNEL_PULSE)
            return;
        packet.arrives_at += wait;
    }
    enqueue(line, direction, &packet, bytes);
    if (channel == CHANNEL_RELIABLE)
        return;
    packet.arrives_at += travel_time(sim, conditions);
    if (random_chance(&sim->random, conditions->duplicates))
        enqueue(line, direction, &packet, bytes);
    packet.arrives_at += random_between(&sim->random, 1, 5) * SECOND;
    if (random_chance(&sim->random, conditions->replays))
        enqueue(line, direction, &packet, bytes);
}

static SimLine *line_of_peer(const NetSim *sim, int peer)
{
    SimLine *line = sim->lines;
    while (line->peer != peer)
        line = line->next;
    return line;
}

static void server_sends(void *context, int peer, Channel channel, Bytes packet)
{
    transmit(line_of_peer(context, peer), TO_CLIENT, PACKET_DATA, channel, packet);
}

static void server_hangs_up(void *context, int peer)
{
    SimLine *line = line_of_peer(context, peer);
    transmit(line, TO_CLIENT, PACKET_CLOSE, CHANNEL_RELIABLE, (Bytes){0});
    line->peer = -1;
}

static void client_dials(void *context)
{
    SimClient *client = context;
    client->line = must(malloc(sizeof *client->line));
    *client->line = (SimLine){.next = client->sim->lines, .client = client, .peer = -1};
    client->sim->lines = client->line;
    transmit(client->line, TO_SERVER, PACKET_OPEN, CHANNEL_RELIABLE, (Bytes){0});
}

static void client_sends(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer;
    SimClient *client = context;
    if (client->line)
        transmit(client->line, TO_SERVER, PACKET_DATA, channel, packet);
}

static void client_hangs_up(void *context)
{
    SimClient *client = context;
    if (client->line)
        transmit(client->line, TO_SERVER, PACKET_CLOSE, CHANNEL_RELIABLE, (Bytes){0});
    client->line = NULL;
}

static void open_at_server(NetSim *sim, SimLine *line)
{
    int peer = 0;
    while (sim->hub->players[peer])
        peer++;
    if (!hub_may_connect(sim->hub, (Address){.ip = line->client->ip}, sim->now))
        return;
    line->peer = peer;
    hub_connect(sim->hub, peer, (Address){.ip = line->client->ip}, line->client->is_local,
                sim->now);
    transmit(line, TO_CLIENT, PACKET_OPEN, CHANNEL_RELIABLE, (Bytes){0});
}

static void deliver_pulse_and_check(NetSim *sim, const SimLine *line, Bytes packet)
{
    const Player *player = sim->hub->players[line->peer];
    const Match *match = &player->room->match;
    const InputLog *log = &match->inputs[seat_spirit(&player->room->state, player->seat)];
    uint32_t attempt = match->attempt.number, before = log->count;
    hub_receive(sim->hub, line->peer, CHANNEL_PULSE, packet, sim->now);

    for (uint32_t tick = match->attempt.number == attempt ? before : match->attempt.began_at;
         tick < log->count; tick++) {
        const SimClient *client = line->client;
        size_t at = tick % INPUT_LOG_SIZE;
        sim->keys_checked++;
        sim->keys_wrong += client->pressed[at].attempt != match->attempt.number ||
                           client->pressed[at].tick != tick ||
                           client->pressed[at].keys != input_at(log, tick);
    }
}

static void arrive_at_server(NetSim *sim, SimLine *line, const Packet *packet)
{
    Bytes bytes = {packet->bytes, packet->size};
    if (packet->kind == PACKET_OPEN) {
        open_at_server(sim, line);
    } else if (line->peer < 0) {
        return;
    } else if (packet->kind == PACKET_CLOSE) {
        hub_disconnect(sim->hub, line->peer, sim->now);
        line->peer = -1;
    } else if (packet->channel == CHANNEL_PULSE &&
               sim->hub->players[line->peer]->state == PLAYER_SEATED) {
        deliver_pulse_and_check(sim, line, bytes);
    } else {
        hub_receive(sim->hub, line->peer, packet->channel, bytes, sim->now);
    }
}

static void arrive_at_client(SimClient *client, const Packet *packet)
{
    if (packet->kind == PACKET_OPEN)
        session_connected(client->session, client->clock);
    else if (packet->kind == PACKET_CLOSE)
        session_disconnected(client->session, client->clock);
    else
        session_receive(client->session, packet->channel, (Bytes){packet->bytes, packet->size},
                        client->clock);
}

static void deliver(NetSim *sim, SimLine *line, Direction direction, Channel channel)
{
    SimClient *client = line->client;
    Packet **queue = &line->queues[direction][channel];
    while (*queue && (*queue)->arrives_at <= sim->now) {
        Packet *packet = *queue;
        bool is_unheard = client->conditions.outage || (direction == TO_CLIENT && client->stopped);
        if (is_unheard && channel == CHANNEL_RELIABLE) {
            packet->arrives_at = sim->now + resend_time(&client->conditions);
            return;
        }
        *queue = packet->next;
        if (!is_unheard && !line->is_severed && direction == TO_SERVER)
            arrive_at_server(sim, line, packet);
        else if (!is_unheard && !line->is_severed && client->line == line)
            arrive_at_client(client, packet);
        free(packet);
    }
}

static Keys keys_for(SimClient *client, uint32_t tick)
{
    if (client->steer)
        return client->steer(client);
    const Route *route = client->route;
    return route && tick < route->ticks ? route->keys[tick][view_spirit(&client->session->view)]
                                        : 0;
}

static void play_frame(SimClient *client)
{
    Session *session = client->session;
    Intent intent = session->intent;
    intent.rewinds = client->holds_rewind;
    if (!client->window_stuck)
        session_intend(session, intent, client->clock);
    while (!client->window_stuck && session_tick_is_due(session, client->clock)) {
        uint32_t tick = prediction_tick(&session->prediction);
        Keys keys = keys_for(client, tick);
        client->pressed[tick % INPUT_LOG_SIZE].attempt = session->attempt;
        client->pressed[tick % INPUT_LOG_SIZE].tick = tick;
        client->pressed[tick % INPUT_LOG_SIZE].keys = keys;
        session_play_tick(session, keys);
    }
    session_update(session, client->clock);
}

void netsim_step(NetSim *sim)
{
    sim->now += NETSIM_STEP;
    for (SimClient *client = sim->clients; client < sim->clients + sim->client_count; client++) {
        client->clock += NETSIM_STEP * (100 + client->skew_percent) / 100;
        if (!client->stopped)
            play_frame(client);
    }
    for (Direction direction = TO_SERVER; direction <= TO_CLIENT; direction++)
        for (SimLine *line = sim->lines; line; line = line->next)
            for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
                deliver(sim, line, direction, channel);
    if (sim->now % HUB_UPDATE_INTERVAL == 0)
        hub_update(sim->hub, sim->now);
}

NetSim *netsim_create(uint64_t seed, const HubOptions *options)
{
    NetSim *sim = must(calloc(1, sizeof *sim));
    sim->random.state = seed;
    sim->now = 1000 * SECOND;
    sim->hub = must(hub_create(options ? options : &(HubOptions){.max_rooms = 4, .dedicated = true},
                               &(HubPorts){sim, server_sends, server_hangs_up, NULL}));
    return sim;
}

static void free_line(SimLine *line)
{
    for (Direction direction = TO_SERVER; direction <= TO_CLIENT; direction++) {
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            for (Packet *packet = line->queues[direction][channel], *next; packet; packet = next) {
                next = packet->next;
                free(packet);
            }
        }
    }
    free(line);
}

void netsim_destroy(NetSim *sim)
{
    for (SimLine *line = sim->lines, *next; line; line = next) {
        next = line->next;
        free_line(line);
    }
    for (int i = 0; i < sim->client_count; i++)
        session_destroy(sim->clients[i].session);
    hub_destroy(sim->hub);
    free(sim);
}

SimClient *netsim_add(NetSim *sim, const SessionOptions *options, Conditions conditions)
{
    if (sim->client_count == NETSIM_MAX_CLIENTS)
        abort();
    SimClient *client = &sim->clients[sim->client_count++];
    *client = (SimClient){.conditions = conditions,
                          .ip = IP(198, 51, 100, sim->client_count),
                          .sim = sim,
                          .clock = random_between(&sim->random, 1, 9999) * SECOND,
                          .random = {random_next(&sim->random)}};
    SessionPorts ports = {client, client_dials, client_sends, client_hangs_up};
    client->session = must(session_create(options, &ports, client->clock));
    return client;
}

void netsim_change_address(SimClient *client)
{
    client->line->is_severed = true;
    client->ip += IP(0, 0, 1, 0);
}
