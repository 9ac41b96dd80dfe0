/* A small number for each hash: all that the search remembers about what it has met. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TABLE_VALUE_BITS = 24,
    TABLE_MAX_VALUE = (1 << TABLE_VALUE_BITS) - 1,
    TABLE_SHARDS = 256, /* each grows by itself, so that growing never takes long */
};

typedef struct {
    uint64_t *slots; /* the top of a hash above its value, or 0 */
    uint32_t count, capacity;
} TableShard;

/* All zeros is an empty table. */
typedef struct {
    TableShard shards[TABLE_SHARDS];
    bool out_of_memory; /* some value was not kept */
} Table;

void table_free(Table *table);

/* 0 for a hash that was never set. */
uint32_t table_get(const Table *table, uint64_t hash);

/* `value` is from 1 to TABLE_MAX_VALUE. */
void table_set(Table *table, uint64_t hash, uint32_t value);

static inline uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash ^ hash >> 31) * 0xD6E8FEB86659FD93u;
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93u;
    return hash ^ hash >> 29;
}
