#include "tools/level/solver/search.h"

#include <stdlib.h>

#include "common/sim/spirits.h"
#include "tools/level/solver/likeness.h"
#include "tools/level/solver/reach.h"
#include "tools/level/solver/table.h"
#include "tools/level/solver/tree.h"

enum {
    TASKS_BETWEEN_REPORTS = 256,
    LONGEST_WALK = 600,
    LONGEST_WAIT = 20 * TICKS_PER_SECOND,
    WAIT_STRIDE = 20,
    KNOWN_STOPS_TO_END_WALK = 2,
    TORCH_TIME_GRAIN = 2 * TICKS_PER_SECOND,
    RARE_MOVES_DELAY = 2, /* multiplies a score */
    NARROW_ESCAPE_DELAY = 4,
    PLATE_WORTH = 20, /* in cells nearer to a door */
};

/* What is remembered of a move, besides the place where it ended. */
enum {
    MOVE_IS_UNTRIED = 0,
    MOVE_FAILS = 1 << 30,
};

enum {
    FLOOD_UNTRIED,
    FLOOD_HOPEFUL,
    FLOOD_HOPELESS,
};

typedef struct {
    const Level *level;
    SearchStyle style;
    SolverResult *result;
    bool finished;

    Tree tree;
    Table merits;   /* of the best state of each likeness */
    Table tries;    /* of each trait */
    Table outcomes; /* of moves */
    Table floods;
    uint16_t distances[SPIRIT_COUNT][LEVEL_MAX_CELLS];

    uint32_t node; /* the one being expanded */
    World world;
    uint64_t things;
} Search;

static void finish(Search *search, SolverVerdict verdict)
{
    search->result->verdict = verdict;
    search->finished = true;
}

static SpiritId partner_of(SpiritId id)
{
    return id == LUMEN ? UMBRA : LUMEN;
}

/* Adding states */

static uint32_t score(const Search *search, const Trait traits[TRAIT_COUNT], const Task *task)
{
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        uint32_t cost = (uint32_t)traits[i].cost;
        if (cost < least)
            cost *= 1 + table_get(&search->tries, hash_with(traits[i].hash, task->rare));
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
    Task task = {.node = search->tree.count - 1, .distance = distance_from_winning(search, world)};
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

/* Of two states that are alike, one with shield to spare and fresher torches is worth having too.
 */
static uint32_t merit(const Search *search, const World *world, int least_shield)
{
    int32_t fuel = 0;
    for (int slot = 0; search->level->has_stands && slot < MAX_TORCHES; slot++)
        fuel += world->torches[slot].ticks_left;
    return (uint32_t)(least_shield >= SHIELD_TO_SPARE) << 24 |
           (uint32_t)(1 + fuel / TORCH_TIME_GRAIN);
}

static uint64_t state_hash(uint64_t things, const uint32_t places[SPIRIT_COUNT])
{
    return hash_with(hash_with(things, places[LUMEN]), places[UMBRA]);
}

static void list_places(const Search *search, const World *world, uint32_t places[SPIRIT_COUNT])
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        places[id] = likeness_of_place(&world->spirits[id], search->style.grain);
}

typedef enum {
    TRY_FAILED,
    TRY_KNOWN,
    TRY_NEW,
} TryResult;

/* Finishes a move from the node being expanded, and keeps the state that it leads to if it is new.
 */
static TryResult try_play(Search *search, Play *play)
{
    if (search->finished || !play_finish(search->level, play) ||
        play->least_shield < search->style.least_shield)
        return TRY_FAILED;
    const World *world = &play->world;
    const Node *parent = &search->tree.nodes[search->node];
    Node node = {.parent = search->node, .move = play->move};
    node.least_shield = (int16_t)min_i32(parent->least_shield, play->least_shield);

    uint32_t places[SPIRIT_COUNT];
    list_places(search, world, places);
    uint64_t things = likeness_of_things(search->level, world, search->style.grain);
    uint64_t hash = state_hash(things, places);
    uint32_t worth = merit(search, world, node.least_shield);
    if (table_get(&search->merits, hash) >= worth && world->outcome != OUTCOME_WON)
        return TRY_KNOWN;
    table_set(&search->merits, hash, worth);

    node.hopeful = things == search->things &&
                   world->spirits[LUMEN].at.y == search->world.spirits[LUMEN].at.y &&
                   world->spirits[UMBRA].at.y == search->world.spirits[UMBRA].at.y;
    add_node(search, node, world);
    return TRY_NEW;
}

/* Trying moves */

static TryResult try_stopping(Search *search, const Play *play)
{
    Play stopped = *play;
    stopped.move.ticks = (uint16_t)play->tick;
    return try_play(search, &stopped);
}

static bool is_stuck(const Play *play)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Spirit *spirit = &play->world.spirits[id];
        if (spirit->speed_x != 0 || !spirit->grounded)
            return false;
    }
    return true;
}

static bool is_pushing(const World *world)
{
    return world->spirits[LUMEN].pushing || world->spirits[UMBRA].pushing;
}

/* What a walk does to the partner in its first few steps. */
typedef struct {
    bool changes_light, changes_gates;
} Effects;

/* Walks for as long as that leads anywhere new, and tries stopping at each step of the way. */
static Effects try_walking(Search *search, SpiritId id, Move move)
{
    int stride = max_i32(1, search->style.grain / RUN_SPEED);
    Effects effects = {0};
    Play play;
    play_start(&play, &search->world, move);
    for (int known = 0; known < KNOWN_STOPS_TO_END_WALK && !search->finished;) {
        bool going = play_tick(search->level, &play) && play.tick < move.ticks;
        int walked = play.tick - move.delays[id];
        if (walked <= 2 * stride) {
            effects.changes_light |=
                is_pushing(&play.world) || !spirit_is_safe(&play.world, partner_of(id));
            effects.changes_gates |= play.world.open_gates != search->world.open_gates;
        }
        if (!going || (walked > 0 && is_stuck(&play))) {
            try_stopping(search, &play);
            break;
        }
        const Spirit *spirit = &play.world.spirits[id];
        if (walked <= 0 || walked % stride != 0 ||
            (spirit->grounded && !spirit_is_safe(&play.world, id)))
            continue;
        TryResult result = try_stopping(search, &play);
        known = result == TRY_NEW ? 0 : known + (result == TRY_KNOWN && spirit->grounded);
    }
    return effects;
}

/* One spirit walks, changing the light or the gates, while the other moves at the same time. */
static void try_together(Search *search, SpiritId id, Move walk, Effects effects, bool rare)
{
    static const struct {
        Gait gait;
        uint8_t head_start;
        bool rare, for_light, for_gates;
    } companions[] = {
        {GAIT_FOLLOW, .for_light = true},
        {GAIT_WALK, .rare = true, .for_light = true, .for_gates = true},
        {GAIT_RUNNING_JUMP, .rare = true, .for_light = true, .for_gates = true},
        {GAIT_LEDGE_JUMP, .rare = true, .for_light = true},
        {GAIT_JUMP_UP, 8, .rare = true, .for_gates = true},
        {GAIT_JUMP, 10, .rare = true, .for_gates = true},
        {GAIT_RUNNING_JUMP, 20, .rare = true, .for_gates = true},
    };
    SpiritId partner = partner_of(id);
    for (size_t i = 0; i < COUNT_OF(companions); i++) {
        if (companions[i].rare != rare || !((companions[i].for_light && effects.changes_light) ||
                                            (companions[i].for_gates && effects.changes_gates)))
            continue;
        walk.gaits[partner] = (uint8_t)companions[i].gait;
        walk.delays[id] = companions[i].head_start;
        for (int direction = -1; direction <= 1; direction += 2) {
            walk.directions[partner] = (int8_t)direction;
            try_walking(search, id, walk);
        }
    }
}

/* Whether the state that `id` would reach by ending a move at `place` is nothing new. */
static bool is_known(const Search *search, SpiritId id, uint32_t place)
{
    uint32_t places[SPIRIT_COUNT];
    list_places(search, &search->world, places);
    places[id] = place;
    return table_get(&search->merits, state_hash(search->things, places)) >=
           merit(search, &search->world, search->tree.nodes[search->node].least_shield);
}

/* Most jumps land where a walk has already led. Remembering where each one landed among the same
 * surroundings spares playing it again. */
static void try_gait(Search *search, SpiritId id, Gait gait, int direction, uint64_t surroundings)
{
    uint64_t landing = hash_with(surroundings, 2 * gait + (direction > 0));
    uint64_t failure = hash_with(landing, search->things);
    bool predictable = !lurker_threatens(search->level, &search->world, id);
    uint32_t place = table_get(&search->outcomes, landing);
    if (predictable && ((place != MOVE_IS_UNTRIED && is_known(search, id, place)) ||
                        table_get(&search->outcomes, failure) == MOVE_FAILS))
        return;

    Play play;
    play_start(&play, &search->world, move_alone(id, gait, direction, 0));
    const World *end = &play.world;
    bool found_no_brink = false;
    if (try_play(search, &play) == TRY_FAILED) {
        found_no_brink = play.actors[id].launch < 0;
        if (predictable &&
            (found_no_brink || (end->outcome == OUTCOME_DISSOLVED && end->victim == id)))
            table_set(&search->outcomes, failure, MOVE_FAILS);
    } else if (likeness_of_things(search->level, end, search->style.grain) == search->things) {
        table_set(&search->outcomes, landing,
                  likeness_of_place(&end->spirits[id], search->style.grain));
    }
}

/* Lets time pass, for a lurker to come or go or a torch to burn out. */
static void try_waiting(Search *search, int longest)
{
    Play play;
    play_start(&play, &search->world, move_alone(LUMEN, GAIT_STAND, 0, longest));
    while (!search->finished && play.tick < longest && play_tick(search->level, &play))
        if (play.tick % WAIT_STRIDE == 0)
            try_stopping(search, &play);
    try_stopping(search, &play);
}

static void try_dark_moves(Search *search, SpiritId id, bool rare)
{
    const Level *level = search->level;
    if (level->has_stands && !rare) {
        Play play;
        play_start(&play, &search->world, move_alone(id, GAIT_USE, 0, 1));
        try_play(search, &play);
    }
    if (!rare && lurker_threatens(level, &search->world, id))
        try_waiting(search, 3 * WAIT_STRIDE);
    else if (rare && id == UMBRA && (level->has_stands || level->lurker_count > 0))
        try_waiting(search,
                    max_i32(LONGEST_WAIT, min_i32(level->torch_seconds, 60) * TICKS_PER_SECOND));
}

static void expand(Search *search, SpiritId id, bool rare)
{
    const Level *level = search->level;
    search->things = likeness_of_things(level, &search->world, search->style.grain);
    if (search->node == TREE_ROOT && !rare)
        try_waiting(search, 1);
    for (int direction = -1; direction <= 1; direction += 2) {
        Move walk = move_alone(id, GAIT_WALK, direction, LONGEST_WALK);
        try_together(search, id, walk, try_walking(search, id, walk), rare);
    }
    uint64_t surroundings =
        likeness_of_surroundings(level, &search->world, id, search->style.grain / 2);
    Gait end = rare ? GAIT_COUNT : GAIT_FIRST_RARE;
    for (Gait gait = rare ? GAIT_FIRST_RARE : GAIT_FIRST_COMMON; gait < end; gait++)
        for (int direction = -1; direction <= 1; direction += 2)
            try_gait(search, id, gait, direction, surroundings);
    try_dark_moves(search, id, rare);
}

/* Choosing what to try */

static bool is_hopeful(Search *search)
{
    if (search->tree.nodes[search->node].hopeful)
        return true;
    uint64_t cells = likeness_of_cells(search->level, &search->world);
    uint32_t flood = table_get(&search->floods, cells);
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
        tree_push_task(&search->tree, task);
        return;
    }
    if (!search->style.keeps_hopeless && !is_hopeful(search))
        return;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        uint64_t hash = hash_with(traits[i].hash, task.rare);
        table_set(&search->tries, hash, table_get(&search->tries, hash) + 1);
    }
    expand(search, task.spirit, task.rare);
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
    table_free(&search.outcomes);
    table_free(&search.floods);
}
