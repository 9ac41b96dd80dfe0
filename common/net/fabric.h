/* What the two halves of memory.h share. fabric.c is the clock and the wires between the machines,
 * and memory.c makes a network and its transports of each machine. */
#pragma once

#include "common/net/backend.h"
#include "common/net/memory.h"

#define SHORTEST_DELAY (MILLISECOND / 2) /* of each end's line */
#define NEIGHBOURHOOD IP(255, 255, 255, 0)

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
} PortSlot;

typedef struct Port {
    Transport base;
    struct Port *next;
    Machine *machine;
    TransportKind kind;
    bool is_closed; /* and freed at the end of the next advance */
    int slot_count;
    PortSlot slots[];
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

/* Sends `bytes` as `model` says, whose kind, `to`, connection, cookie and channel count. */
void port_launch(Port *port, Flight model, Bytes bytes);
void port_signal(Port *port, PortSlot slot, FlightKind kind);

/* The peer with this connection, or NO_PEER. */
int port_find_slot(const Port *port, uint64_t connection);

bool flight_is_reliable(const Flight *flight);
void fabric_free_closed_ports(Fabric *fabric);
