#include "common/solver/table.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 1 << 12,
};

void table_free(Table *table)
{
    free(table->slots);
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
    while (table->slots[slot].hash != 0 && table->slots[slot].hash != stored_form(hash))
        slot = (slot + 1) & mask;
    return slot;
}

uint64_t table_get(const Table *table, uint64_t hash)
{
    return table->count == 0 ? 0 : table->slots[slot_for(table, hash)].value;
}

static void put(Table *table, uint64_t hash, uint64_t value)
{
    size_t slot = slot_for(table, hash);
    table->count += table->slots[slot].hash == 0;
    table->slots[slot].hash = stored_form(hash);
    table->slots[slot].value = value;
}

static bool grow(Table *table)
{
    Table grown = {.capacity = table->capacity ? 2 * table->capacity : FIRST_CAPACITY};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t slot = 0; slot < table->capacity; slot++)
        if (table->slots[slot].hash != 0)
            put(&grown, table->slots[slot].hash, table->slots[slot].value);
    table_free(table);
    *table = grown;
    return true;
}

void table_set(Table *table, uint64_t hash, uint64_t value)
{
    if (2 * table->count >= table->capacity && !grow(table))
        table->out_of_memory = true;
    else
        put(table, hash, value);
}
