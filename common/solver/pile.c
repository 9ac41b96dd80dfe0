#include "common/solver/pile.h"

#include <stdlib.h>

enum {
    MAX_PAGES = UINT32_MAX / PILE_PAGE_WORDS,
};

void pile_free(Pile *pile)
{
    for (uint32_t page = 0; page < pile->page_count; page++)
        free(pile->pages[page]);
    free(pile->pages);
    *pile = (Pile){0};
}

static bool add_page(Pile *pile)
{
    if (pile->page_count == MAX_PAGES)
        return false;
    uint64_t **pages = realloc(pile->pages, (pile->page_count + 1) * sizeof *pages);
    if (!pages)
        return false;
    pile->pages = pages;
    pages[pile->page_count] = malloc(PILE_PAGE_WORDS * sizeof **pages);
    if (!pages[pile->page_count])
        return false;
    pile->page_count++;
    return true;
}

bool pile_add(Pile *pile, uint32_t words, uint32_t *index)
{
    uint32_t room = PILE_PAGE_WORDS - pile->count % PILE_PAGE_WORDS;
    *index = pile->count + (words > room ? room : 0);
    if (*index / PILE_PAGE_WORDS == pile->page_count && !add_page(pile))
        return false;
    pile->count = *index + words;
    return true;
}
