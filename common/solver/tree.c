#include "common/solver/tree.h"

#include <string.h>

/* A node is stored with its world behind it: for each group of words a byte that says which of them
 * differ from the base, and then those. */
enum {
    WORD = sizeof(uint32_t),
    GROUP = 8,
    MAX_RECORD = sizeof(Node) + sizeof(World) + sizeof(World) / WORD / GROUP + 1,
};

/* A task is stored as one number that sorts in the order in which to do them. */
enum {
    SPIRIT_SHIFT = 2,
    NODE_SHIFT = 3,
    RANK_SHIFT = 35,
    SCORE_SHIFT = 48,
    MAX_RANK = (1 << (SCORE_SHIFT - RANK_SHIFT)) - 1,
};

_Static_assert(offsetof(World, bodies) + LEVEL_MAX_BODIES * sizeof(Body) + _Alignof(World) >
                   sizeof(World),
               "a World must end with its bodies, since only those that a level has are kept");

void tree_start(Tree *tree, const Level *level)
{
    size_t used = offsetof(World, bodies) + (size_t)level->body_count * sizeof(Body);
    *tree = (Tree){.world_words = used / WORD};
    world_start(level, &tree->base);
}

void tree_free(Tree *tree)
{
    pile_free(&tree->nodes);
    pile_free(&tree->tasks);
}

bool tree_add(Tree *tree, Node node, const World *world, uint32_t *index)
{
    uint8_t record[MAX_RECORD], *end = record + sizeof node, *differing = NULL;
    memcpy(record, &node, sizeof node);
    const uint8_t *words = (const uint8_t *)world, *base = (const uint8_t *)&tree->base;
    for (size_t i = 0; i < tree->world_words; i++) {
        if (i % GROUP == 0) {
            differing = end++;
            *differing = 0;
        }
        if (memcmp(words + i * WORD, base + i * WORD, WORD) != 0) {
            *differing |= (uint8_t)(1 << i % GROUP);
            memcpy(end, words + i * WORD, WORD);
            end += WORD;
        }
    }
    size_t size = (size_t)(end - record);
    if (!pile_add(&tree->nodes, (uint32_t)((size - 1) / sizeof(uint64_t) + 1), index))
        return false;
    memcpy(pile_at(&tree->nodes, *index), record, size);
    return true;
}

Node tree_node(const Tree *tree, uint32_t index)
{
    Node node;
    memcpy(&node, pile_at(&tree->nodes, index), sizeof node);
    return node;
}

void tree_world(const Tree *tree, uint32_t index, World *world)
{
    *world = tree->base;
    const uint8_t *record = (const uint8_t *)pile_at(&tree->nodes, index) + sizeof(Node);
    for (size_t first = 0; first < tree->world_words; first += GROUP) {
        uint8_t *word = (uint8_t *)world + first * WORD;
        for (unsigned differing = *record++; differing; differing >>= 1, word += WORD) {
            if (differing & 1) {
                memcpy(word, record, WORD);
                record += WORD;
            }
        }
    }
}

bool tree_push_task(Tree *tree, Task task)
{
    uint64_t rank = task.rank < MAX_RANK ? task.rank : MAX_RANK;
    uint64_t key = (uint64_t)task.score << SCORE_SHIFT | rank << RANK_SHIFT |
                   (uint64_t)task.node << NODE_SHIFT | task.spirit << SPIRIT_SHIFT | task.kind;
    Pile *heap = &tree->tasks;
    uint32_t at;
    if (!pile_add(heap, 1, &at))
        return false;
    for (; at > 0 && key < *pile_at(heap, (at - 1) / 2); at = (at - 1) / 2)
        *pile_at(heap, at) = *pile_at(heap, (at - 1) / 2);
    *pile_at(heap, at) = key;
    return true;
}

bool tree_pop_task(Tree *tree, Task *task)
{
    Pile *heap = &tree->tasks;
    if (heap->count == 0)
        return false;
    uint64_t key = *pile_at(heap, 0), last = *pile_at(heap, --heap->count);
    *task = (Task){.score = (uint32_t)(key >> SCORE_SHIFT),
                   .rank = key >> RANK_SHIFT & MAX_RANK,
                   .node = (uint32_t)(key >> NODE_SHIFT),
                   .spirit = key >> SPIRIT_SHIFT & 1,
                   .kind = key % (1 << SPIRIT_SHIFT)};
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && *pile_at(heap, child + 1) < *pile_at(heap, child);
        if (*pile_at(heap, child) >= last)
            break;
        *pile_at(heap, at) = *pile_at(heap, child);
    }
    *pile_at(heap, at) = last;
    return true;
}
