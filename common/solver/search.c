#include "common/solver/search.h"

#include <stdlib.h>

#include "common/solver/expand.h"
#include "common/solver/reach.h"
#include "common/solver/table.h"
#include "common/solver/tree.h"

enum {
    TASKS_BETWEEN_REPORTS = 256,
    TORCH_TIME_GRAIN = 2 * TICKS_PER_SECOND,
    RARE_MOVES_DELAY = 5, /* multiplies a score */
    NARROW_ESCAPE_DELAY = 4,
    GREEDY_SCORE = 3,
    SHUFFLED_RANKS = 200,
    PLATE_WORTH = 20, /* in cells nearer to a door */
};

enum {
    FLOOD_UNTRIED,
    FLOOD_HOPEFUL,
    FLOOD_HOPELESS,
};

struct Search {
    const Level *level;
    SearchStyle style;
    SolverResult *result;
    bool finished;

    Tree tree;
    Table merits;    /* of the best state of each likeness */
    Table tries;     /* of each trait */
    Table forecasts; /* of moves, kept for expand */
    Table floods;
    uint16_t distances[SPIRIT_COUNT][LEVEL_MAX_CELLS];

    uint32_t node; /* the one being expanded */
    World world;
    Likeness likeness;
};

static void finish(Search *search, SolverVerdict verdict)
{
    search->result->verdict = verdict;
    search->finished = true;
}

/* Adding states */

static uint32_t score(const Search *search, const Trait traits[TRAIT_COUNT], const Task *task)
{
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        uint32_t cost = (uint32_t)traits[i].cost;
        if (cost < least)
            cost *= 1 + (uint32_t)table_get(&search->tries, hash_with(traits[i].hash, task->rare));
        least = cost < least ? cost : least;
    }
    bool narrow = search->tree.nodes[task->node].least_shield < SHIELD_TO_SPARE;
    return least * (task->rare ? RARE_MOVES_DELAY : 1) * (narrow ? NARROW_ESCAPE_DELAY : 1);
}

/* Also notes how near each spirit has come to its door. */
static uint32_t distance_from_winning(Search *search, const World *world)
{
    uint32_t sum = 0;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Cell cell = cell_under(spirit_box(&world->spirits[id]));
        int distance = search->distances[id][cell.y * search->level->width + cell.x];
        distance = world->spirits[id].in_door ? 0 : distance;
        int *least = &search->result->spirits[id].distance;
        if (distance != REACH_FAR && (*least < 0 || distance < *least)) {
            *least = distance;
            search->result->spirits[id].nearest = cell;
        }
        sum += (uint32_t)distance;
    }
    for (int group = 0; group < LEVEL_GROUPS; group++)
        sum += world->pressed_groups >> group & 1 ? 0 : PLATE_WORTH;
    return sum;
}

static void add_node(Search *search, Node node, const World *world)
{
    if (!tree_add(&search->tree, node, world)) {
        finish(search, SOLVER_OUT_OF_MEMORY);
        return;
    }
    Task task = {.node = search->tree.count - 1, .rank = distance_from_winning(search, world)};
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Trait traits[TRAIT_COUNT];
        likeness_traits(search->level, world, id, traits);
        task.spirit = (uint8_t)id;
        task.score = score(search, traits, &task);
        tree_push_task(&search->tree, task);
    }
    if (world->outcome == OUTCOME_WON)
        finish(search, SOLVER_WON);
    else if (++search->result->states >= search->style.states)
        finish(search, SOLVER_OUT_OF_STATES);
}

/* Of two like states, one with shield to spare or fresher torches is worth having too. */
static uint32_t merit(const Search *search, const World *world, int least_shield)
{
    int32_t fuel = 0;
    for (int slot = 0; search->level->has_stands && slot < MAX_TORCHES; slot++)
        fuel += world->torches[slot].ticks_left;
    return (uint32_t)(least_shield >= SHIELD_TO_SPARE) << 24 |
           (uint32_t)(1 + fuel / TORCH_TIME_GRAIN);
}

bool search_knows(const Search *search, uint64_t likeness, bool narrow)
{
    int least_shield = narrow ? 0 : search->tree.nodes[search->node].least_shield;
    return table_get(&search->merits, likeness) >= merit(search, &search->world, least_shield);
}

Offer search_offer(Search *search, const Play *play, Likeness likeness)
{
    if (search->finished || play->least_shield < search->style.least_shield)
        return OFFER_REFUSED;
    const World *world = &play->world;
    Node node = {.parent = search->node, .move = play->move};
    node.least_shield =
        (int16_t)min_i32(search->tree.nodes[search->node].least_shield, play->least_shield);
    uint32_t worth = merit(search, world, node.least_shield);
    if (table_get(&search->merits, likeness.whole) >= worth && world->outcome != OUTCOME_WON)
        return OFFER_KNOWN;
    table_set(&search->merits, likeness.whole, worth);

    node.hopeful = likeness.things == search->likeness.things &&
                   world->spirits[LUMEN].at.y == search->world.spirits[LUMEN].at.y &&
                   world->spirits[UMBRA].at.y == search->world.spirits[UMBRA].at.y;
    add_node(search, node, world);
    return OFFER_NEW;
}

/* Choosing what to try */

static bool is_hopeful(Search *search)
{
    if (search->tree.nodes[search->node].hopeful)
        return true;
    uint64_t cells = likeness_of_cells(search->level, &search->world);
    uint64_t flood = table_get(&search->floods, cells);
    if (flood == FLOOD_UNTRIED) {
        flood = reach_cut_off(search->level, &search->world) ? FLOOD_HOPELESS : FLOOD_HOPEFUL;
        table_set(&search->floods, cells, flood);
    }
    return flood == FLOOD_HOPEFUL;
}

static void do_task(Search *search, Task task)
{
    search->node = task.node;
    tree_world(&search->tree, task.node, &search->world);
    Trait traits[TRAIT_COUNT];
    likeness_traits(search->level, &search->world, task.spirit, traits);

    /* Others like it may have been tried since it was queued. */
    uint32_t queued_score = task.score;
    task.score = score(search, traits, &task);
    if (task.score > queued_score + queued_score / 4) {
        /* If the one nearest to winning was not enough, the next nearest is seldom any better. */
        if (task.score > GREEDY_SCORE)
            task.rank = (uint32_t)(hash_with(task.node, task.score) % SHUFFLED_RANKS);
        tree_push_task(&search->tree, task);
        return;
    }
    if (!search->style.keeps_hopeless && !is_hopeful(search))
        return;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        uint64_t hash = hash_with(traits[i].hash, task.rare);
        table_set(&search->tries, hash, table_get(&search->tries, hash) + 1);
    }
    search->likeness = likeness_of(search->level, &search->world, search->style.grain);
    expand(&(Expansion){search, search->level, &search->world, search->likeness,
                        search->style.grain, &search->forecasts, task.spirit, task.rare,
                        .is_start = task.node == TREE_ROOT});
    if (!task.rare) {
        task.rare = true;
        task.score = score(search, traits, &task);
        tree_push_task(&search->tree, task);
    }
}

static void write_plan(Search *search, Plan *plan)
{
    const Node *nodes = search->tree.nodes;
    uint32_t last = search->tree.count - 1;
    search->result->least_shield = nodes[last].least_shield;
    *plan = (Plan){0};
    for (uint32_t node = last; node != TREE_ROOT; node = nodes[node].parent)
        plan->count++;
    plan->moves = calloc((size_t)plan->count + 1, sizeof *plan->moves);
    if (!plan->moves) {
        finish(search, SOLVER_OUT_OF_MEMORY);
        return;
    }
    int step = plan->count;
    for (uint32_t node = last; node != TREE_ROOT; node = nodes[node].parent)
        plan->moves[--step] = nodes[node].move;
}

static void work(Search *search, const SolverLimits *limits)
{
    Task task;
    for (unsigned done = 0; !search->finished; done++) {
        if (done % TASKS_BETWEEN_REPORTS == 0 && limits->keep_going &&
            !limits->keep_going(limits->context, search->result->states))
            finish(search, SOLVER_STOPPED);
        else if (search->merits.out_of_memory)
            finish(search, SOLVER_OUT_OF_MEMORY);
        else if (tree_pop_task(&search->tree, &task))
            do_task(search, task);
        else
            finish(search, SOLVER_TRIED_EVERY_MOVE);
    }
}

void search_run(const Level *level, const World *start, SearchStyle style,
                const SolverLimits *limits, SolverResult *result, Plan *plan)
{
    Search search = {.level = level, .style = style, .result = result, .world = *start};
    tree_start(&search.tree, level);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        reach_distances(level, level->doors[id], search.distances[id]);

    add_node(&search, (Node){.least_shield = SHIELD_FULL}, start);
    work(&search, limits);
    if (result->verdict == SOLVER_WON)
        write_plan(&search, plan);

    tree_free(&search.tree);
    table_free(&search.merits);
    table_free(&search.tries);
    table_free(&search.forecasts);
    table_free(&search.floods);
}
