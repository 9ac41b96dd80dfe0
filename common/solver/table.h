/* A number for each hash: all that the search remembers about what it has met. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t hash, value;
} TableSlot;

/* All zeros is an empty table. */
typedef struct {
    TableSlot *slots;
    size_t count, capacity;
    bool out_of_memory; /* some value was not kept */
} Table;

void table_free(Table *table);

/* 0 for a hash that was never set. */
uint64_t table_get(const Table *table, uint64_t hash);
void table_set(Table *table, uint64_t hash, uint64_t value);

static inline uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 29;
}
