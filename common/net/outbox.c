#include "common/net/outbox.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BYTES = 4 * LARGE_MESSAGE_LIMIT,
    OVERHEAD_BYTES = 128,
};

bool outbox_add(Outbox *outbox, Channel channel, Bytes packet)
{
    bool has_room = outbox->bytes + outbox->count * OVERHEAD_BYTES < MAX_BYTES;
    Queued *queued = has_room ? malloc(sizeof *queued + packet.size) : NULL;
    if (!queued)
        return false;
    *queued = (Queued){.channel = channel, .size = packet.size};
    memcpy(queued->bytes, packet.data, packet.size);
    *(outbox->first ? &outbox->last->next : &outbox->first) = queued;
    outbox->last = queued;
    outbox->bytes += packet.size;
    outbox->count++;
    return true;
}

void outbox_remove_first(Outbox *outbox)
{
    Queued *queued = outbox->first;
    outbox->first = queued->next;
    outbox->bytes -= queued->size;
    outbox->count--;
    free(queued);
}

void outbox_clear(Outbox *outbox)
{
    while (outbox->first)
        outbox_remove_first(outbox);
}
