#include "common/net/outbox.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BYTES = 4 * LARGE_MESSAGE_LIMIT,
    PARCEL_OVERHEAD = 128,
};

bool outbox_add(Outbox *outbox, Channel channel, Bytes packet)
{
    bool has_room = outbox->bytes + outbox->count * PARCEL_OVERHEAD < MAX_BYTES;
    Parcel *parcel = has_room ? malloc(sizeof *parcel + packet.size) : NULL;
    if (!parcel)
        return false;
    *parcel = (Parcel){.channel = channel, .size = packet.size};
    memcpy(parcel->bytes, packet.data, packet.size);
    *(outbox->first ? &outbox->last->next : &outbox->first) = parcel;
    outbox->last = parcel;
    outbox->bytes += packet.size;
    outbox->count++;
    return true;
}

void outbox_remove_first(Outbox *outbox)
{
    Parcel *parcel = outbox->first;
    outbox->first = parcel->next;
    outbox->bytes -= parcel->size;
    outbox->count--;
    free(parcel);
}

void outbox_clear(Outbox *outbox)
{
    while (outbox->first)
        outbox_remove_first(outbox);
}
