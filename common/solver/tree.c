#include "common/solver/tree.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 4096,
    PART_COUNT = 3,
};

typedef struct {
    size_t offset, size;
} Part;

_Static_assert(offsetof(World, torches) + MAX_TORCHES * sizeof(Torch) +
                       LEVEL_MAX_BODIES * sizeof(Body) + _Alignof(World) >
                   sizeof(World),
               "a World must end with its torches and bodies, or list_parts misses some");

static void list_parts(const Level *level, Part parts[PART_COUNT])
{
    parts[0] = (Part){0, offsetof(World, torches)};
    parts[1] =
        (Part){offsetof(World, torches), level->has_stands ? MAX_TORCHES * sizeof(Torch) : 0};
    parts[2] = (Part){offsetof(World, bodies), (size_t)level->body_count * sizeof(Body)};
}

void tree_start(Tree *tree, const Level *level)
{
    *tree = (Tree){.level = level};
    Part parts[PART_COUNT];
    list_parts(level, parts);
    for (int i = 0; i < PART_COUNT; i++)
        tree->world_size += parts[i].size;
}

void tree_free(Tree *tree)
{
    free(tree->nodes);
    free(tree->worlds);
    free(tree->tasks);
    *tree = (Tree){0};
}

static bool grow(Tree *tree)
{
    size_t capacity = tree->capacity + tree->capacity / 2 + FIRST_CAPACITY;
    Node *nodes = realloc(tree->nodes, capacity * sizeof *nodes);
    tree->nodes = nodes ? nodes : tree->nodes;
    uint8_t *worlds = realloc(tree->worlds, capacity * tree->world_size);
    tree->worlds = worlds ? worlds : tree->worlds;
    Task *tasks = realloc(tree->tasks, capacity * SPIRIT_COUNT * sizeof *tasks);
    tree->tasks = tasks ? tasks : tree->tasks;
    if (!nodes || !worlds || !tasks)
        return false;
    tree->capacity = (uint32_t)capacity;
    return true;
}

bool tree_add(Tree *tree, Node node, const World *world)
{
    if (tree->count == tree->capacity && !grow(tree))
        return false;
    Part parts[PART_COUNT];
    list_parts(tree->level, parts);
    uint8_t *packed = tree->worlds + tree->count * tree->world_size;
    for (int i = 0; i < PART_COUNT; packed += parts[i++].size)
        memcpy(packed, (const uint8_t *)world + parts[i].offset, parts[i].size);
    tree->nodes[tree->count++] = node;
    return true;
}

void tree_world(const Tree *tree, uint32_t node, World *world)
{
    Part parts[PART_COUNT];
    list_parts(tree->level, parts);
    const uint8_t *packed = tree->worlds + node * tree->world_size;
    for (int i = 0; i < PART_COUNT; packed += parts[i++].size)
        memcpy((uint8_t *)world + parts[i].offset, packed, parts[i].size);
}

static bool comes_before(const Task *a, const Task *b)
{
    if (a->score != b->score)
        return a->score < b->score;
    return a->rank != b->rank ? a->rank < b->rank : a->node < b->node;
}

void tree_push_task(Tree *tree, Task task)
{
    uint32_t at = tree->task_count++;
    for (; at > 0 && comes_before(&task, &tree->tasks[(at - 1) / 2]); at = (at - 1) / 2)
        tree->tasks[at] = tree->tasks[(at - 1) / 2];
    tree->tasks[at] = task;
}

bool tree_pop_task(Tree *tree, Task *task)
{
    if (tree->task_count == 0)
        return false;
    *task = tree->tasks[0];
    Task last = tree->tasks[--tree->task_count];
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < tree->task_count; at = child) {
        child += child + 1 < tree->task_count &&
                 comes_before(&tree->tasks[child + 1], &tree->tasks[child]);
        if (!comes_before(&tree->tasks[child], &last))
            break;
        tree->tasks[at] = tree->tasks[child];
    }
    tree->tasks[at] = last;
    return true;
}
