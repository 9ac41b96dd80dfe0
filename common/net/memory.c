#include "common/net/memory.h"

#include <stdlib.h>
#include <string.h>

#include "common/net/fabric.h"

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
    int peer = port_find_slot(port, 0);
    if (peer == NO_PEER || destination->address.family != FAMILY_IPV4)
        return NO_PEER;
    PortSlot slot = port->slots[peer] =
        (PortSlot){++port->machine->fabric->connections, destination->address};
    port_launch(port,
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
    PortSlot slot = port->slots[peer];
    port_launch(port,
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
        if (flight->connection == port->slots[peer].connection && flight_is_reliable(flight) &&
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
    port_signal(port, port->slots[peer], FLIGHT_GOODBYE);
    drop(transport, peer);
}

static void send_datagram(Transport *transport, Address to, Bytes datagram, int hops)
{
    (void)hops;
    port_launch((Port *)transport, (Flight){.kind = FLIGHT_DATAGRAM, .to = to}, datagram);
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
    fabric_free_closed_ports(machine->fabric);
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
