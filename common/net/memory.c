#include "common/net/memory.h"

#include <stdlib.h>
#include <string.h>

#include "common/net/backend.h"

#define SHORTEST_DELAY (MILLISECOND / 2) /* of each end's line */
#define NEIGHBOURHOOD IP(255, 255, 255, 0)

enum {
    FIRST_FREE_PORT = 40000,
};

typedef struct {
    Network base;
    Fabric *fabric;
    uint32_t ip;
    MemoryLine line;
    int open_count; /* of timers and transports */
} Machine;

typedef struct MemoryTimer {
    Timer base;
    struct MemoryTimer *next;
} MemoryTimer;

typedef struct {
    uint64_t connection; /* which both ends know it by; 0 for a free slot */
    Address remote;
} Slot;

typedef struct Port {
    Transport base;
    struct Port *next;
    Machine *machine;
    TransportKind kind;
    bool is_closed; /* and freed at the end of the next advance */
    int slot_count;
    Slot slots[];
} Port;

typedef enum {
    FLIGHT_DATAGRAM,
    FLIGHT_CONNECT,
    FLIGHT_ACCEPT,
    FLIGHT_PACKET,
    FLIGHT_GOODBYE,
} FlightKind;

typedef struct Flight {
    struct Flight *next;
    FlightKind kind;
    TransportKind transport;
    const Machine *sender; /* NULL once that is gone */
    uint32_t to_machine;
    Address from, to;
    Micros due;
    uint64_t connection;
    uint32_t cookie;
    Channel channel;
    size_t size;
    uint8_t bytes[];
} Flight;

struct Fabric {
    Micros now;
    MemoryTimer *timers;
    Port *ports;
    Flight *flights; /* in the order in which they were sent */
    uint64_t connections;
    uint16_t last_port;
};

static bool is_local(const Flight *flight)
{
    return !flight->sender || flight->sender->ip == flight->to_machine;
}

static bool is_bound_for(const Flight *flight, const Port *port)
{
    uint32_t ip = port->machine->ip, bound = port->base.address.ip;
    return !port->is_closed && port->kind == flight->transport &&
           port->base.address.port == flight->to.port &&
           (flight->to_machine == ip || flight->to_machine == (ip | ~NEIGHBOURHOOD)) &&
           (bound == IP_ANY || bound == flight->to.ip);
}

static Port *recipient(const Fabric *fabric, const Flight *flight)
{
    Port *port = fabric->ports;
    while (port && !is_bound_for(flight, port))
        port = port->next;
    return port;
}

static bool stops(const Machine *machine, const Flight *flight)
{
    return !is_local(flight) && (machine->line.is_cut ||
                                 (machine->line.blocks_udp && flight->transport == TRANSPORT_UDP));
}

static bool is_stopped(const Flight *flight, const Port *port)
{
    return stops(flight->sender, flight) || (port && stops(port->machine, flight));
}

static bool is_reliable(const Flight *flight)
{
    return flight->kind != FLIGHT_DATAGRAM && flight->channel == CHANNEL_RELIABLE;
}

static void launch(Port *port, Flight model, Bytes bytes)
{
    Machine *machine = port->machine;
    Flight *flight = malloc(sizeof *flight + bytes.size);
    if (!flight)
        abort();
    bool loops_back = ip_is_loopback(model.to.ip);
    *flight = model;
    flight->transport = port->kind;
    flight->sender = machine;
    flight->to_machine = loops_back ? machine->ip : model.to.ip;
    flight->from =
        (Address){.ip = loops_back ? IP_LOOPBACK : machine->ip, .port = port->base.address.port};
    flight->size = bytes.size;
    if (bytes.size > 0)
        memcpy(flight->bytes, bytes.data, bytes.size);
    port->base.totals.bytes_sent += bytes.size;
    port->base.totals.datagrams_sent++;

    const Port *target = recipient(machine->fabric, flight);
    flight->due = machine->fabric->now + 2 * SHORTEST_DELAY;
    if (!is_local(flight))
        flight->due += machine->line.delay + (target ? target->machine->line.delay : 0);
    Flight **end = &machine->fabric->flights;
    for (; *end; end = &(*end)->next)
        if (flight->connection && (*end)->connection == flight->connection &&
            (*end)->due > flight->due)
            flight->due = (*end)->due;
    *end = flight;
}

static void signal_remote(Port *port, Slot slot, FlightKind kind)
{
    launch(port, (Flight){.kind = kind, .to = slot.remote, .connection = slot.connection},
           (Bytes){0});
}

static int find_slot(const Port *port, uint64_t connection)
{
    for (int peer = 0; peer < port->slot_count; peer++)
        if (port->slots[peer].connection == connection)
            return peer;
    return NO_PEER;
}

static void answer_connect(Port *port, const Flight *flight)
{
    Slot slot = {flight->connection, flight->from};
    int peer = transport_may_connect(&port->base, flight->from, flight->cookie) ? find_slot(port, 0)
                                                                                : NO_PEER;
    signal_remote(port, slot, peer == NO_PEER ? FLIGHT_GOODBYE : FLIGHT_ACCEPT);
    if (peer == NO_PEER)
        return;
    port->slots[peer] = slot;
    transport_report_connected(&port->base, peer, flight->from);
}

static void deliver(Port *port, const Flight *flight)
{
    Bytes bytes = {flight->bytes, flight->size};
    int peer = find_slot(port, flight->connection);
    port->base.totals.bytes_received += bytes.size;
    port->base.totals.datagrams_received++;
    if (flight->kind == FLIGHT_DATAGRAM) {
        transport_report_datagram(&port->base, flight->from, bytes);
    } else if (flight->kind == FLIGHT_CONNECT) {
        answer_connect(port, flight);
    } else if (peer == NO_PEER) {
        return;
    } else if (flight->kind == FLIGHT_ACCEPT) {
        transport_report_connected(&port->base, peer, flight->from);
    } else if (flight->kind == FLIGHT_PACKET) {
        transport_report_packet(&port->base, peer, flight->channel, bytes);
    } else {
        port->slots[peer].connection = 0;
        transport_report_disconnected(&port->base, peer);
    }
    transport_report_serviced(&port->base);
}

/* Returns what points to the first that is due by `until` and need not wait, or NULL. */
static Flight **next_flight(Fabric *fabric, Micros until)
{
    Flight **first = NULL;
    for (Flight **at = &fabric->flights; *at; at = &(*at)->next)
        if ((*at)->due <= until && (!first || (*at)->due < (*first)->due) &&
            !(is_reliable(*at) && is_stopped(*at, recipient(fabric, *at))))
            first = at;
    return first;
}

static Timer *next_timer(Fabric *fabric, Micros until)
{
    Timer *first = NULL;
    for (MemoryTimer *at = fabric->timers; at; at = at->next)
        if (at->base.is_set && at->base.due <= until && (!first || at->base.due <= first->due))
            first = &at->base;
    return first;
}

static void land(Fabric *fabric, Flight **at)
{
    Flight *flight = *at;
    *at = flight->next;
    for (Port *port = fabric->ports; port; port = port->next)
        if (is_bound_for(flight, port) && !is_stopped(flight, port))
            deliver(port, flight);
    free(flight);
}

static void free_closed_ports(Fabric *fabric)
{
    for (Port **at = &fabric->ports; *at;) {
        Port *port = *at;
        if (port->is_closed) {
            *at = port->next;
            free(port);
        } else {
            at = &port->next;
        }
    }
}

void fabric_advance(Fabric *fabric, Micros duration)
{
    for (Micros until = fabric->now + duration;;) {
        Timer *timer = next_timer(fabric, until);
        Flight **flight = next_flight(fabric, timer ? timer->due : until);
        Micros due = flight ? (*flight)->due : timer ? timer->due : until;
        fabric->now = due > fabric->now ? due : fabric->now;
        if (flight)
            land(fabric, flight);
        else if (timer)
            timer_fire(timer);
        else
            break;
    }
    free_closed_ports(fabric);
}

static void close_port(Transport *transport, Micros linger)
{
    (void)linger;
    Port *port = (Port *)transport;
    port->is_closed = true;
    port->machine->open_count--;
}

static int connect_to(Transport *transport, const Destination *destination)
{
    Port *port = (Port *)transport;
    int peer = find_slot(port, 0);
    if (peer == NO_PEER || destination->address.family != FAMILY_IPV4)
        return NO_PEER;
    Slot slot = port->slots[peer] =
        (Slot){++port->machine->fabric->connections, destination->address};
    launch(port,
           (Flight){.kind = FLIGHT_CONNECT,
                    .to = slot.remote,
                    .connection = slot.connection,
                    .cookie = destination->cookie},
           (Bytes){0});
    return peer;
}

static void send_packet(Transport *transport, int peer, Channel channel, Bytes packet)
{
    Port *port = (Port *)transport;
    Slot slot = port->slots[peer];
    launch(port,
           (Flight){.kind = FLIGHT_PACKET,
                    .to = slot.remote,
                    .connection = slot.connection,
                    .channel = channel},
           packet);
}

static size_t backlog(const Transport *transport, int peer)
{
    const Port *port = (const Port *)transport;
    size_t bytes = 0;
    for (const Flight *flight = port->machine->fabric->flights; flight; flight = flight->next)
        if (flight->connection == port->slots[peer].connection && is_reliable(flight) &&
            address_equal(flight->to, port->slots[peer].remote))
            bytes += flight->size;
    return bytes;
}

static void drop(Transport *transport, int peer)
{
    ((Port *)transport)->slots[peer].connection = 0;
}

static void hang_up(Transport *transport, int peer)
{
    Port *port = (Port *)transport;
    signal_remote(port, port->slots[peer], FLIGHT_GOODBYE);
    drop(transport, peer);
}

static void send_datagram(Transport *transport, Address to, Bytes datagram, int hops)
{
    (void)hops;
    launch((Port *)transport, (Flight){.kind = FLIGHT_DATAGRAM, .to = to}, datagram);
}

static const TransportOps transport_ops = {
    .close = close_port,
    .connect = connect_to,
    .send = send_packet,
    .backlog = backlog,
    .hang_up = hang_up,
    .drop = drop,
    .send_datagram = send_datagram,
};

static bool is_taken(const Machine *machine, TransportKind kind, uint16_t number)
{
    for (const Port *port = machine->fabric->ports; port; port = port->next)
        if (!port->is_closed && port->machine->ip == machine->ip && port->kind == kind &&
            port->base.address.port == number)
            return true;
    return false;
}

static NetError open_transport(Transport **opened, Network *network,
                               const TransportOptions *options)
{
    Machine *machine = (Machine *)network;
    Fabric *fabric = machine->fabric;
    Address bind = options->bind;
    if (bind.family != FAMILY_IPV4)
        return NET_UNSUPPORTED;
    if (bind.ip != IP_ANY && bind.ip != machine->ip && !ip_is_loopback(bind.ip))
        return NET_NO_SUCH_ADDRESS;
    if (bind.port == 0)
        bind.port = ++fabric->last_port;
    if (is_taken(machine, options->kind, bind.port))
        return NET_PORT_TAKEN;
    Port *port = calloc(1, sizeof *port + (size_t)options->max_peers * sizeof *port->slots);
    if (!port)
        return NET_NO_MEMORY;
    *port = (Port){.base = {.ops = &transport_ops, .handlers = options->handlers, .address = bind},
                   .next = fabric->ports,
                   .machine = machine,
                   .kind = options->kind,
                   .slot_count = options->max_peers};
    fabric->ports = port;
    machine->open_count++;
    *opened = &port->base;
    return NET_OK;
}

static Timer *open_timer(Network *network)
{
    Machine *machine = (Machine *)network;
    MemoryTimer *timer = malloc(sizeof *timer);
    if (!timer)
        return NULL;
    timer->next = machine->fabric->timers;
    machine->fabric->timers = timer;
    machine->open_count++;
    return &timer->base;
}

/* One that keeps setting itself for now must not stop the clock. */
static void set_timer(Timer *timer)
{
    if (timer->due <= network_now(timer->network))
        timer->due = network_now(timer->network) + SHORTEST_DELAY;
}

static void close_timer(Timer *timer)
{
    Machine *machine = (Machine *)timer->network;
    MemoryTimer **at = &machine->fabric->timers;
    while (&(*at)->base != timer)
        at = &(*at)->next;
    *at = (*at)->next;
    machine->open_count--;
    free(timer);
}

static Micros now(const Network *network)
{
    return ((const Machine *)network)->fabric->now;
}

static bool is_finished(Network *network)
{
    return ((Machine *)network)->open_count == 0;
}

/* What is being closed through a bell gets the time for that. */
static void destroy(Network *network)
{
    Machine *machine = (Machine *)network;
    for (Micros until = now(network) + 10 * SECOND; !is_finished(network);) {
        if (now(network) > until)
            abort();
        fabric_advance(machine->fabric, MILLISECOND);
    }
    free_closed_ports(machine->fabric);
    for (Flight *flight = machine->fabric->flights; flight; flight = flight->next)
        if (flight->sender == machine)
            flight->sender = NULL;
    free(machine);
}

static void look_up(Network *network, Lookup *lookup)
{
    (void)network;
    const char *host = lookup->endpoint.host;
    Address *found = &lookup->result.addresses[0];
    lookup->result.count =
        address_parse(strcmp(host, "localhost") == 0 ? "127.0.0.1" : host, found);
    found->port = lookup->endpoint.port;
    lookup_drop(lookup);
}

static void read_interfaces(const Network *network, Interfaces *interfaces)
{
    interfaces->list[0] = (Interface){.ip = ((const Machine *)network)->ip, .mask = NEIGHBOURHOOD};
    interfaces->count = 1;
}

static const NetworkOps network_ops = {
    .now = now,
    .is_finished = is_finished,
    .destroy = destroy,
    .timer_open = open_timer,
    .timer_set = set_timer,
    .timer_close = close_timer,
    .transport_open = open_transport,
    .look_up = look_up,
    .read_interfaces = read_interfaces,
};

Network *memory_network_open(Fabric *fabric, uint32_t ip)
{
    Machine *machine = malloc(sizeof *machine);
    if (!machine)
        return NULL;
    *machine = (Machine){.base.ops = &network_ops, .fabric = fabric, .ip = ip};
    return &machine->base;
}

void memory_network_set_line(Network *network, MemoryLine line)
{
    ((Machine *)network)->line = line;
}

Fabric *fabric_create(void)
{
    Fabric *fabric = malloc(sizeof *fabric);
    if (fabric)
        *fabric = (Fabric){.now = 1000 * SECOND, .last_port = FIRST_FREE_PORT};
    return fabric;
}

void fabric_destroy(Fabric *fabric)
{
    while (fabric->flights) {
        Flight *flight = fabric->flights;
        fabric->flights = flight->next;
        free(flight);
    }
    free(fabric);
}

Micros fabric_now(const Fabric *fabric)
{
    return fabric->now;
}
