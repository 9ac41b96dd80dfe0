#include "common/solver/search.h"

#include <stdlib.h>

#include "common/base/util.h"
#include "common/solver/expand.h"

typedef enum {
    PICKING,
    FLOODING,
    EXPANDING,
} Stage;

struct Search {
    Frontier frontier;
    Forecasts forecasts;
    Flood *flood;
    Expansion expansion;
    Stage stage;
    int budget;
    uint64_t hope, despair; /* the hashes under which the flood fill's verdict will be kept */
};

Search *search_create(const Level *level, SearchStyle style, Effort *effort)
{
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    frontier_start(&search->frontier, level, style, effort);
    search->expansion.frontier = &search->frontier;
    search->expansion.forecasts = &search->forecasts;
    search->flood = flood_create(level);
    if (search->flood)
        return search;
    search_destroy(search);
    return NULL;
}

void search_destroy(Search *search)
{
    if (!search)
        return;
    frontier_free(&search->frontier);
    forecasts_free(&search->forecasts);
    flood_destroy(search->flood);
    free(search);
}

void search_set_out(Search *search, const World *world, int states)
{
    search->frontier.states = 0;
    search->budget = states;
    frontier_add_root(&search->frontier, world);
}

static void begin_task(Search *search, Effort *effort)
{
    frontier_note_try(&search->frontier, &search->expansion.from, effort);
    expansion_start(&search->expansion, effort);
    search->stage = EXPANDING;
}

/* Begins the task that was picked, unless its state is lost. Hope is taken over from any state that
 * is roughly like it, since false hope only costs time. */
static void weigh_task(Search *search, Effort *effort)
{
    const Outset *from = &search->expansion.from;
    if (from->node.hopeful || search->frontier.style.keeps_hopeless) {
        begin_task(search, effort);
        return;
    }
    /* A root may be in mid-air or in mid-turn, which its cells do not show. */
    uint64_t root = from->node.kind == NODE_ROOT ? from->task.node + 1 : 0;
    search->hope = hash_with(likeness_of_areas(from->level, &from->world), root);
    search->despair = hash_with(likeness_of_cells(from->level, &from->world), root);
    if (forecasts_recall(&search->forecasts, search->despair))
        return;
    if (forecasts_recall(&search->forecasts, search->hope)) {
        begin_task(search, effort);
    } else {
        flood_start(search->flood, &from->world, effort);
        search->stage = FLOODING;
    }
}

static void end_flood(Search *search, Effort *effort)
{
    bool hopeful = flood_cut_off(search->flood) == 0;
    forecasts_keep(&search->forecasts, hopeful ? search->hope : search->despair, true);
    search->stage = PICKING;
    if (hopeful)
        begin_task(search, effort);
}

SearchStatus search_run(Search *search, Effort *effort)
{
    Frontier *frontier = &search->frontier;
    while (search->stage != PICKING ||
           (!frontier_is_closed(frontier) && frontier->states < search->budget)) {
        if (effort->left <= 0)
            return SEARCH_GOING;
        if (search->stage == PICKING) {
            PickResult pick = frontier_pick(frontier, &search->expansion.from, effort);
            if (pick == PICK_NONE_LEFT)
                return SEARCH_TRIED_EVERY_MOVE;
            if (pick == PICK_TAKEN)
                weigh_task(search, effort);
        } else if (search->stage == FLOODING) {
            if (flood_run(search->flood, effort))
                end_flood(search, effort);
        } else if (expansion_run(&search->expansion, effort)) {
            search->stage = PICKING;
        }
    }
    return frontier->won                  ? SEARCH_WON
           : frontier_is_closed(frontier) ? SEARCH_OUT_OF_MEMORY
                                          : SEARCH_OUT_OF_STATES;
}

int search_states(const Search *search)
{
    /* The last task may have gone a little past the budget. */
    return min_i32(search->frontier.states, search->budget);
}

Approach search_approach(const Search *search, SpiritId id)
{
    return search->frontier.approaches[id];
}

bool search_has_met(const Search *search, const World *world, Effort *effort)
{
    const Frontier *frontier = &search->frontier;
    Likeness likeness = likeness_of(frontier->level, world, frontier->style.grain, NULL, effort);
    return frontier_knows(frontier, world, likeness.spirits[LUMEN].view, 0) &&
           frontier_knows(frontier, world, likeness.spirits[UMBRA].view, 0);
}

uint32_t search_winning_tick(const Search *search)
{
    const Tree *tree = &search->frontier.tree;
    uint32_t index = search->frontier.winner;
    while (tree_node(tree, index).kind != NODE_ROOT)
        index = tree_node(tree, index).parent;
    World world;
    tree_world(tree, index, &world);
    return world.tick;
}

bool search_write_plan(const Search *search, Plan *plan, int *least_shield)
{
    const Tree *tree = &search->frontier.tree;
    Node last = tree_node(tree, search->frontier.winner);
    *least_shield = last.least_shield;
    *plan = (Plan){0};
    for (Node node = last; node.kind != NODE_ROOT; node = tree_node(tree, node.parent))
        plan->count++;
    plan->moves = calloc((size_t)plan->count + 1, sizeof *plan->moves);
    int step = plan->count;
    for (Node node = last; plan->moves && step > 0; node = tree_node(tree, node.parent))
        plan->moves[--step] = node.move;
    return plan->moves != NULL;
}
