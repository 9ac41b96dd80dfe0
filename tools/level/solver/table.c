#include "tools/level/solver/table.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 1 << 12,
};

void table_free(Table *table)
{
    free(table->hashes);
    free(table->values);
    *table = (Table){0};
}

/* Zero marks a free slot, so no hash is stored as that. */
static uint64_t stored_form(uint64_t hash)
{
    return hash | 1;
}

static size_t slot_for(const Table *table, uint64_t hash)
{
    size_t mask = table->capacity - 1, slot = (size_t)(hash >> 32) & mask;
    while (table->hashes[slot] != 0 && table->hashes[slot] != stored_form(hash))
        slot = (slot + 1) & mask;
    return slot;
}

uint32_t table_get(const Table *table, uint64_t hash)
{
    if (table->count == 0)
        return 0;
    size_t slot = slot_for(table, hash);
    return table->hashes[slot] != 0 ? table->values[slot] : 0;
}

static void put(Table *table, uint64_t hash, uint32_t value)
{
    size_t slot = slot_for(table, hash);
    table->count += table->hashes[slot] == 0;
    table->hashes[slot] = stored_form(hash);
    table->values[slot] = value;
}

static bool grow(Table *table)
{
    Table grown = {.capacity = table->capacity ? 2 * table->capacity : FIRST_CAPACITY};
    grown.hashes = calloc(grown.capacity, sizeof *grown.hashes);
    grown.values = calloc(grown.capacity, sizeof *grown.values);
    if (!grown.hashes || !grown.values) {
        table_free(&grown);
        return false;
    }
    for (size_t slot = 0; slot < table->capacity; slot++)
        if (table->hashes[slot] != 0)
            put(&grown, table->hashes[slot], table->values[slot]);
    table_free(table);
    *table = grown;
    return true;
}

void table_set(Table *table, uint64_t hash, uint32_t value)
{
    if (2 * table->count >= table->capacity && !grow(table))
        table->out_of_memory = true;
    else
        put(table, hash, value);
}
