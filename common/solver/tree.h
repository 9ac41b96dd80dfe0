/* The states that a search has reached, and the work that is still to do on them. */
#pragma once

#include "common/solver/moves.h"

enum {
    TREE_ROOT = 0,
};

typedef struct {
    uint32_t parent;
    Move move; /* that led here from the parent */
    int16_t least_shield;
    bool hopeful; /* the flood fill is known to see a way on */
} Node;

/* One spirit's common or rare moves from one node. */
typedef struct {
    uint32_t score; /* the lowest is done first */
    uint32_t rank;  /* breaks ties */
    uint32_t node;
    uint8_t spirit;
    bool rare;
} Task;

typedef struct {
    const Level *level;
    Node *nodes;
    uint8_t *worlds; /* one for each node, without the parts that the level does not use */
    size_t world_size;
    uint32_t count, capacity;
    Task *tasks; /* a heap, with room for one task for each node and spirit */
    uint32_t task_count;
} Tree;

void tree_start(Tree *tree, const Level *level);
void tree_free(Tree *tree);

/* The new node is number `count` - 1. False without memory. */
bool tree_add(Tree *tree, Node node, const World *world);

/* Overwrites the parts of `world` that the level uses. */
void tree_world(const Tree *tree, uint32_t node, World *world);

void tree_push_task(Tree *tree, Task task);
bool tree_pop_task(Tree *tree, Task *task);
