#include "common/net/fabric.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_FREE_PORT = 40000,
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

bool flight_is_reliable(const Flight *flight)
{
    return flight->kind != FLIGHT_DATAGRAM && flight->channel == CHANNEL_RELIABLE;
}

void port_launch(Port *port, Flight model, Bytes bytes)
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

void port_signal(Port *port, PortSlot slot, FlightKind kind)
{
    port_launch(port, (Flight){.kind = kind, .to = slot.remote, .connection = slot.connection},
                (Bytes){0});
}

int port_find_slot(const Port *port, uint64_t connection)
{
    for (int peer = 0; peer < port->slot_count; peer++)
        if (port->slots[peer].connection == connection)
            return peer;
    return NO_PEER;
}

static void answer_connect(Port *port, const Flight *flight)
{
    PortSlot slot = {flight->connection, flight->from};
    int peer = transport_may_connect(&port->base, flight->from, flight->cookie)
                   ? port_find_slot(port, 0)
                   : NO_PEER;
    port_signal(port, slot, peer == NO_PEER ? FLIGHT_GOODBYE : FLIGHT_ACCEPT);
    if (peer == NO_PEER)
        return;
    port->slots[peer] = slot;
    transport_report_connected(&port->base, peer, flight->from);
}

static void deliver(Port *port, const Flight *flight)
{
    Bytes bytes = {flight->bytes, flight->size};
    int peer = port_find_slot(port, flight->connection);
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
            !(flight_is_reliable(*at) && is_stopped(*at, recipient(fabric, *at))))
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

void fabric_free_closed_ports(Fabric *fabric)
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
    fabric_free_closed_ports(fabric);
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
