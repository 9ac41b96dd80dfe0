#include "common/solver/table.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 16,
};

void table_free(Table *table)
{
    for (int i = 0; i < TABLE_SHARDS; i++)
        free(table->shards[i].slots);
    *table = (Table){0};
}

static uint64_t *slot_for(const TableShard *shard, uint64_t hash)
{
    uint32_t at = (uint32_t)((hash >> 32) * shard->capacity >> 32);
    while (shard->slots[at] != 0 && (shard->slots[at] ^ hash) > TABLE_MAX_VALUE)
        at = at + 1 == shard->capacity ? 0 : at + 1;
    return &shard->slots[at];
}

uint32_t table_get(const Table *table, uint64_t hash)
{
    const TableShard *shard = &table->shards[hash % TABLE_SHARDS];
    return shard->count == 0 ? 0 : *slot_for(shard, hash) & TABLE_MAX_VALUE;
}

static bool grow(TableShard *shard)
{
    TableShard grown = {.count = shard->count};
    grown.capacity = shard->capacity + shard->capacity / 2 + FIRST_CAPACITY;
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (uint32_t at = 0; at < shard->capacity; at++)
        if (shard->slots[at] != 0)
            *slot_for(&grown, shard->slots[at]) = shard->slots[at];
    free(shard->slots);
    *shard = grown;
    return true;
}

void table_set(Table *table, uint64_t hash, uint32_t value)
{
    TableShard *shard = &table->shards[hash % TABLE_SHARDS];
    if (shard->count >= shard->capacity / 4 * 3 && !grow(shard)) {
        table->out_of_memory = true;
        return;
    }
    uint64_t *slot = slot_for(shard, hash);
    shard->count += *slot == 0;
    *slot = (hash & ~(uint64_t)TABLE_MAX_VALUE) | value;
}
