/* The states that a search has reached, and the work that is still to do on them. */
#pragma once

#include <stddef.h>

#include "common/solver/moves.h"
#include "common/solver/pile.h"

typedef enum {
    NODE_ROOT,    /* it has no parent, and may not be at rest */
    NODE_NEW,     /* the first of its likeness */
    NODE_VARIANT, /* like its parent, but with the partner elsewhere on the same footing */
} NodeKind;

typedef struct {
    uint32_t parent;
    Move move; /* that led here from the parent */
    int16_t least_shield;
    uint8_t kind;                    /* a NodeKind */
    uint16_t footings[SPIRIT_COUNT]; /* from traits_footing */
    bool hopeful;                    /* the flood fill is known to see a way on */
} Node;

typedef enum {
    TASK_COMMON_MOVES,
    TASK_RARE_MOVES,
    TASK_VARIANTS, /* puts the partner wherever that may change what the spirit's moves do */
} TaskKind;

/* Something to try for one spirit from one node. */
typedef struct {
    uint32_t score; /* the lowest is done first */
    uint32_t rank;  /* breaks ties */
    uint32_t node;
    SpiritId spirit;
    TaskKind kind;
} Task;

enum {
    TASK_MAX_SCORE = UINT16_MAX,
};

typedef struct {
    World base;         /* a node's world is kept as the words in which it differs from this */
    size_t world_words; /* that the level uses */
    Pile nodes;
    Pile tasks; /* a heap */
} Tree;

void tree_start(Tree *tree, const Level *level);
void tree_free(Tree *tree);

/* These two are false without memory. */
bool tree_add(Tree *tree, Node node, const World *world, uint32_t *index);
bool tree_push_task(Tree *tree, Task task);

Node tree_node(const Tree *tree, uint32_t index);
void tree_world(const Tree *tree, uint32_t index, World *world);

/* False if there is none. */
bool tree_pop_task(Tree *tree, Task *task);
