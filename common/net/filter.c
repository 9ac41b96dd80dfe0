#include "common/net/filter.h"

#include <enet/enet.h>
#include <string.h>

#include "common/wire/link.h"

static uint16_t header_word(Bytes datagram)
{
    return (uint16_t)(datagram.data[0] << 8 | datagram.data[1]);
}

int filter_peer(Bytes datagram)
{
    int peer = datagram.size < sizeof(uint16_t)
                   ? ENET_PROTOCOL_MAXIMUM_PEER_ID
                   : header_word(datagram) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    return peer == ENET_PROTOCOL_MAXIMUM_PEER_ID ? FILTER_NO_PEER : peer;
}

/* Takes the command at `*at`, without any payload. */
static bool take_command(Bytes datagram, size_t *at, ENetProtocol *command)
{
    if (*at >= datagram.size)
        return false;
    uint8_t number = datagram.data[*at] & ENET_PROTOCOL_COMMAND_MASK;
    size_t size = number < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(number) : 0;
    if (size == 0 || size > datagram.size - *at)
        return false;
    memcpy(command, datagram.data + *at, size);
    command->header.command = number;
    *at += size;
    return true;
}

static bool skip_payload(uint16_t wire_size, size_t *at)
{
    size_t size = ENET_NET_TO_HOST_16(wire_size);
    *at += size;
    return size >= LINK_MIN_PACKET && size <= LINK_MAX_PACKET;
}

static bool is_near(uint16_t wire_number, uint16_t last_reliable)
{
    /* One that is behind must pass too: it is being repeated for want of an acknowledgement. */
    uint16_t ahead = (uint16_t)(ENET_NET_TO_HOST_16(wire_number) - last_reliable);
    return ahead <= FILTER_RELIABLE_WINDOW || ahead > INT16_MAX;
}

static bool is_half(const ENetProtocolSendFragment *fragment, uint16_t last_reliable, size_t *at)
{
    uint32_t total = ENET_NET_TO_HOST_32(fragment->totalLength);
    *at += ENET_NET_TO_HOST_16(fragment->dataLength);
    return fragment->header.channelID == CHANNEL_RELIABLE &&
           is_near(fragment->startSequenceNumber, last_reliable) &&
           ENET_NET_TO_HOST_32(fragment->fragmentCount) == 2 && total >= NARROW_MTU / 2 &&
           total <= LINK_MAX_PACKET;
}

static bool is_allowed(const ENetProtocol *command, uint16_t last_reliable, size_t *at)
{
    switch (command->header.command) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return command->header.channelID == CHANNEL_RELIABLE &&
               is_near(command->header.reliableSequenceNumber, last_reliable) &&
               skip_payload(command->sendReliable.dataLength, at);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        return is_half(&command->sendFragment, last_reliable, at);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return command->header.channelID == CHANNEL_PULSE &&
               skip_payload(command->sendUnsequenced.dataLength, at);
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
    case ENET_PROTOCOL_COMMAND_PING:
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
    case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE: return true;
    default: return false;
    }
}

FilterVerdict filter_inspect(Bytes datagram, uint16_t last_reliable, uint32_t *cookie)
{
    if (datagram.size < sizeof(uint16_t) || datagram.size > NET_MTU ||
        header_word(datagram) & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED)
        return FILTER_DROP;
    bool has_time = header_word(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    size_t at = has_time ? sizeof(ENetProtocolHeader) : sizeof(uint16_t);
    ENetProtocol command;

    if (filter_peer(datagram) == FILTER_NO_PEER) {
        if (!take_command(datagram, &at, &command) || at != datagram.size ||
            command.header.command != ENET_PROTOCOL_COMMAND_CONNECT ||
            ENET_NET_TO_HOST_32(command.connect.channelCount) != CHANNEL_COUNT)
            return FILTER_DROP;
        *cookie = ENET_NET_TO_HOST_32(command.connect.data);
        return FILTER_CONNECT;
    }
    do {
        if (!take_command(datagram, &at, &command) || !is_allowed(&command, last_reliable, &at))
            return FILTER_DROP;
    } while (at < datagram.size);
    return at == datagram.size ? FILTER_PASS : FILTER_DROP;
}
