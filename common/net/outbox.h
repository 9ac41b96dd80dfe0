/* The packets that wait for their turn to go to one peer. */
#pragma once

#include <stdbool.h>

#include "common/wire/protocol.h"

typedef struct Queued Queued;

struct Queued {
    Queued *next;
    Channel channel;
    size_t size;
    uint8_t bytes[];
};

/* Starts as all zeros. */
typedef struct {
    Queued *first, *last;
    size_t bytes, count;
} Outbox;

/* Copies the packet. False without memory, or if a few of the largest messages wait already. */
bool outbox_add(Outbox *outbox, Channel channel, Bytes packet);

void outbox_remove_first(Outbox *outbox);
void outbox_clear(Outbox *outbox);
