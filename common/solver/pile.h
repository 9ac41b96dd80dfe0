/* An array of words that grows a page at a time, so that growing never copies it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PILE_PAGE_WORDS = 8192,
};

/* All zeros is an empty pile. Lowering `count` takes words off its end. */
typedef struct {
    uint64_t **pages;
    uint32_t page_count;
    uint32_t count;
} Pile;

void pile_free(Pile *pile);

/* Adds up to a page of words that lie side by side, and sets `index` to the first. False without
 * memory. */
bool pile_add(Pile *pile, uint32_t words, uint32_t *index);

static inline uint64_t *pile_at(const Pile *pile, uint32_t index)
{
    return &pile->pages[index / PILE_PAGE_WORDS][index % PILE_PAGE_WORDS];
}
