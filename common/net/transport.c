#include "common/net/transport.h"

#include "common/net/backend.h"

NetError transport_open(Transport **opened, Network *network, const TransportOptions *options)
{
    *opened = NULL;
    return network->ops->transport_open(opened, network, options);
}

void transport_close(Transport *transport, Micros linger)
{
    if (!transport)
        return;
    transport->handlers = (TransportHandlers){0};
    transport->ops->close(transport, linger);
}

int transport_connect(Transport *transport, const Destination *destination)
{
    return transport->ops->connect(transport, destination);
}

void transport_send(Transport *transport, int peer, Channel channel, Bytes packet)
{
    transport->ops->send(transport, peer, channel, packet);
}

void transport_flush(Transport *transport)
{
    if (transport->ops->flush)
        transport->ops->flush(transport);
}

size_t transport_backlog(const Transport *transport, int peer)
{
    return transport->ops->backlog(transport, peer);
}

void transport_hang_up(Transport *transport, int peer)
{
    transport->ops->hang_up(transport, peer);
}

void transport_drop(Transport *transport, int peer)
{
    transport->ops->drop(transport, peer);
}

void transport_send_datagram(Transport *transport, Address to, Bytes datagram, int hops)
{
    if (transport->ops->send_datagram && to.family == FAMILY_IPV4)
        transport->ops->send_datagram(transport, to, datagram, hops);
}

Address transport_address(const Transport *transport)
{
    return transport->address;
}

int transport_receive_buffer(const Transport *transport)
{
    return transport->receive_buffer;
}

NetTotals transport_totals(const Transport *transport)
{
    return transport->totals;
}

void net_totals_add(NetTotals *sum, NetTotals later, NetTotals earlier)
{
    sum->bytes_received += later.bytes_received - earlier.bytes_received;
    sum->bytes_sent += later.bytes_sent - earlier.bytes_sent;
    sum->datagrams_received += later.datagrams_received - earlier.datagrams_received;
    sum->datagrams_sent += later.datagrams_sent - earlier.datagrams_sent;
    sum->datagrams_dropped += later.datagrams_dropped - earlier.datagrams_dropped;
}

bool transport_may_connect(Transport *transport, Address from, uint32_t cookie)
{
    const TransportHandlers *handlers = &transport->handlers;
    return handlers->may_connect && handlers->may_connect(handlers->context, from, cookie);
}

void transport_report_connected(Transport *transport, int peer, Address address)
{
    if (transport->handlers.connected)
        transport->handlers.connected(transport->handlers.context, peer, address);
}

void transport_report_packet(Transport *transport, int peer, Channel channel, Bytes packet)
{
    if (transport->handlers.received)
        transport->handlers.received(transport->handlers.context, peer, channel, packet);
}

void transport_report_disconnected(Transport *transport, int peer)
{
    if (transport->handlers.disconnected)
        transport->handlers.disconnected(transport->handlers.context, peer);
}

void transport_report_datagram(Transport *transport, Address from, Bytes datagram)
{
    if (transport->handlers.datagram)
        transport->handlers.datagram(transport->handlers.context, from, datagram);
}

void transport_report_serviced(Transport *transport)
{
    if (transport->handlers.serviced)
        transport->handlers.serviced(transport->handlers.context);
}
