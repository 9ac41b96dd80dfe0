#include "common/solver/frontier.h"

#include "common/base/util.h"
#include "common/solver/traits.h"

enum {
    TORCH_TIME_GRAIN = 2 * TICKS_PER_SECOND,
    SPARE_SHIELD_MERIT = 1 << (TABLE_VALUE_BITS - 1),
    NARROW_ESCAPE_DELAY = 4, /* multiplies a score */
    ROOT_SCORE = 40,         /* of steering from a root, where letting go leads somewhere too */
    STAGE_SHARE = 100,       /* tries after which a stage gives way to others that have had fewer */
    GREEDY_SCORE = 8,
    SHUFFLED_RANKS = 200,
    PLATE_WORTH = 60, /* in cells nearer to a door */
    COLUMN_BITS = 11,
    TRAITS_EFFORT = 12,
    UNREACHABLE = UINT16_MAX,
};

#define KIND_SALT UINT64_C(0x9E3779B97F4A7C15)

static const uint32_t delays[] = {
    [TASK_COMMON_MOVES] = 1, [TASK_RARE_MOVES] = 5, [TASK_VARIANTS] = 2};

/* The steps from each cell to `goal` through anything but walls, or UNREACHABLE. */
static void find_distances(const Level *level, Cell goal, uint16_t distances[LEVEL_MAX_CELLS])
{
    static const Cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint16_t queue[LEVEL_MAX_CELLS];
    int width = level->width, count = 0;
    for (int i = 0; i < width * level->height; i++)
        distances[i] = UNREACHABLE;
    queue[count++] = (uint16_t)(goal.y * width + goal.x);
    distances[queue[0]] = 0;
    for (int next = 0; next < count; next++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            int x = queue[next] % width + sides[i].x, y = queue[next] / width + sides[i].y;
            if (level_tile(level, x, y) == TILE_WALL || distances[y * width + x] != UNREACHABLE)
                continue;
            distances[y * width + x] = (uint16_t)(distances[queue[next]] + 1);
            queue[count++] = (uint16_t)(y * width + x);
        }
    }
}

void frontier_start(Frontier *frontier, const Level *level, SearchStyle style, Effort *effort)
{
    frontier->level = level;
    frontier->style = style;
    tree_start(&frontier->tree, level);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        find_distances(level, level->doors[id], frontier->distances[id]);
        frontier->approaches[id].distance = -1;
        effort->left -= level->width * level->height / 2;
    }
}

void frontier_free(Frontier *frontier)
{
    tree_free(&frontier->tree);
    table_free(&frontier->merits);
    table_free(&frontier->tries);
}

/* Tasks */

static Traits find_traits(const Frontier *frontier, const World *world, const Node *node,
                          const Task *task, Effort *effort)
{
    Traits traits = traits_of(frontier->level, world, node->footings, task->spirit);
    /* Each kind of task is counted apart. */
    traits.stage += task->kind * KIND_SALT;
    for (int i = 0; i < TRAIT_COUNT; i++)
        traits.each[i].hash += task->kind * KIND_SALT;
    effort->left -= TRAITS_EFFORT + effort->per_tick;
    return traits;
}

static uint32_t score(const Frontier *frontier, const World *world, const Node *node,
                      const Task *task, Effort *effort)
{
    Traits traits = find_traits(frontier, world, node, task, effort);
    uint64_t least = TASK_MAX_SCORE;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        uint64_t cost = (uint64_t)traits.each[i].cost;
        if (cost < least)
            cost *= 1 + table_get(&frontier->tries, traits.each[i].hash);
        least = cost < least ? cost : least;
    }
    /* Where it has never been, even the rare moves are tried soon. */
    least *= least == 1 && task->kind == TASK_RARE_MOVES ? 2 : delays[task->kind];
    least *= 1 + table_get(&frontier->tries, traits.stage) / STAGE_SHARE;
    least *= node->least_shield < SHIELD_TO_SPARE ? NARROW_ESCAPE_DELAY : 1;
    return least < TASK_MAX_SCORE ? (uint32_t)least : TASK_MAX_SCORE;
}

static void push(Frontier *frontier, Task task)
{
    frontier->out_of_memory |= !tree_push_task(&frontier->tree, task);
}

PickResult frontier_pick(Frontier *frontier, Outset *outset, Effort *effort)
{
    Task *task = &outset->task;
    if (!tree_pop_task(&frontier->tree, task))
        return PICK_NONE_LEFT;
    outset->level = frontier->level;
    outset->grain = frontier->style.grain;
    outset->node = tree_node(&frontier->tree, task->node);
    tree_world(&frontier->tree, task->node, &outset->world);
    if (outset->node.kind == NODE_ROOT)
        return PICK_TAKEN;

    /* Others like it may have been tried since it was queued. */
    uint32_t queued = task->score;
    task->score = score(frontier, &outset->world, &outset->node, task, effort);
    if (task->score <= queued + queued / 4)
        return PICK_TAKEN;
    /* If the one nearest to winning was not enough, the next nearest is seldom any better. */
    if (task->score > GREEDY_SCORE)
        task->rank =
            (uint32_t)(hash_with((uint64_t)frontier->states, task->score) % SHUFFLED_RANKS);
    push(frontier, *task);
    return PICK_PUT_BACK;
}

static void count_try(Frontier *frontier, uint64_t hash)
{
    uint32_t tries = table_get(&frontier->tries, hash);
    table_set(&frontier->tries, hash, tries + (tries < TABLE_MAX_VALUE));
}

void frontier_note_try(Frontier *frontier, const Outset *outset, Effort *effort)
{
    if (outset->node.kind == NODE_ROOT)
        return;
    Task task = outset->task;
    Traits traits = find_traits(frontier, &outset->world, &outset->node, &task, effort);
    count_try(frontier, traits.stage);
    for (int i = 0; i < TRAIT_COUNT; i++)
        count_try(frontier, traits.each[i].hash);
    if (task.kind != TASK_COMMON_MOVES)
        return;
    task.kind = TASK_RARE_MOVES;
    task.score = score(frontier, &outset->world, &outset->node, &task, effort);
    push(frontier, task);
}

/* States */

/* Also notes how near each spirit has come to its door. */
static uint32_t distance_from_winning(Frontier *frontier, const World *world)
{
    uint32_t sum = 0;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Cell cell = spirit_cell(world, id);
        int distance = frontier->distances[id][cell.y * frontier->level->width + cell.x];
        distance = world->spirits[id].in_door ? 0 : distance;
        Approach *best = &frontier->approaches[id];
        if (distance != UNREACHABLE && (best->distance < 0 || distance < best->distance))
            *best = (Approach){cell, distance};
        sum += (uint32_t)distance;
    }
    for (int group = 0; group < LEVEL_GROUPS; group++)
        sum += world->pressed_groups >> group & 1 ? 0 : PLATE_WORTH;
    return sum;
}

/* Returns a task for it, or one for no node at all without memory. */
static Task add_node(Frontier *frontier, Node node, const World *world)
{
    Task task = {.rank = distance_from_winning(frontier, world)};
    if (!tree_add(&frontier->tree, node, world, &task.node)) {
        frontier->out_of_memory = true;
    } else if (world->outcome == OUTCOME_WON) {
        frontier->won = true;
        frontier->winner = task.node;
    } else {
        frontier->states++;
    }
    return task;
}

void frontier_add_root(Frontier *frontier, const World *world)
{
    /* What was tried in vain from other roots says nothing of what is rare from this one. */
    if (frontier->tree.tasks.count == 0)
        table_free(&frontier->tries);
    Task task = add_node(frontier, (Node){.least_shield = SHIELD_FULL, .kind = NODE_ROOT}, world);
    push(frontier, task);
    if (world_is_at_rest(frontier->level, world))
        return;
    task.kind = TASK_RARE_MOVES;
    task.score = ROOT_SCORE;
    for (task.spirit = 0; task.spirit < SPIRIT_COUNT; task.spirit++)
        push(frontier, task);
}

/* Of two like states, one with shield to spare or fresher torches is worth having too. */
static uint32_t merit(const Frontier *frontier, const World *world, int least_shield)
{
    int32_t fuel = 0;
    for (int slot = 0; frontier->level->has_stands && slot < MAX_TORCHES; slot++)
        fuel += world->torches[slot].ticks_left;
    return (least_shield >= SHIELD_TO_SPARE ? SPARE_SHIELD_MERIT : 0) |
           (uint32_t)(1 + fuel / TORCH_TIME_GRAIN);
}

bool frontier_knows(const Frontier *frontier, const World *world, uint64_t view, int least_shield)
{
    return table_get(&frontier->merits, view) >= merit(frontier, world, least_shield);
}

/* True if it is the best with this hash so far. */
static bool claim(Frontier *frontier, const World *world, uint64_t hash, int least_shield)
{
    if (frontier_knows(frontier, world, hash, least_shield))
        return false;
    table_set(&frontier->merits, hash, merit(frontier, world, least_shield));
    return true;
}

static Node node_after(const Outset *from, const Play *play, const Likeness *reached, NodeKind kind)
{
    Node node = {.parent = from->task.node, .move = play->move, .kind = (uint8_t)kind};
    node.least_shield = (int16_t)min_i32(from->node.least_shield, play->least_shield);
    node.hopeful = from->node.kind != NODE_ROOT && reached->things == from->likeness.things;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Footing place = reached->spirits[id].place;
        node.hopeful &= place.row == from->likeness.spirits[id].place.row;
        node.footings[id] = traits_footing(reached->spirits[id].footing, place, from->grain);
    }
    return node;
}

Offer frontier_offer(Frontier *frontier, const Outset *from, const Play *play,
                     const Likeness *reached, Effort *effort)
{
    if (frontier_is_closed(frontier) || play->least_shield < frontier->style.least_shield)
        return OFFER_REFUSED;
    const World *world = &play->world;
    Node node = node_after(from, play, reached, NODE_NEW);
    bool is_new[SPIRIT_COUNT];
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        is_new[id] = claim(frontier, world, reached->spirits[id].view, node.least_shield);
    if (!is_new[LUMEN] && !is_new[UMBRA] && world->outcome != OUTCOME_WON)
        return OFFER_KNOWN;

    Task task = add_node(frontier, node, world);
    for (task.spirit = 0; task.spirit < SPIRIT_COUNT; task.spirit++) {
        if (is_new[task.spirit]) {
            task.score = score(frontier, world, &node, &task, effort);
            push(frontier, task);
        }
    }
    return is_new[LUMEN] && is_new[UMBRA] ? OFFER_NEW_GROUND : OFFER_NEW;
}

/* Variants */

static uint64_t variant_hash(const Likeness *likeness, SpiritId id)
{
    return hash_with(likeness->spirits[id].view,
                     (uint64_t)likeness->spirits[partner_of(id)].place.left);
}

void frontier_offer_variant(Frontier *frontier, const Outset *from, const Play *play,
                            const Likeness *reached, Effort *effort)
{
    SpiritId id = from->task.spirit;
    Node node = node_after(from, play, reached, NODE_VARIANT);
    uint64_t hash = variant_hash(reached, id);
    if (frontier_is_closed(frontier) || play->least_shield < frontier->style.least_shield ||
        hash == variant_hash(&from->likeness, id) ||
        !claim(frontier, &play->world, hash, node.least_shield))
        return;
    Task task = add_node(frontier, node, &play->world);
    task.spirit = id;
    task.score = score(frontier, &play->world, &node, &task, effort);
    push(frontier, task);
}

/* What is spared is kept among the merits, as two columns above a 1. */
static uint64_t spared_hash(const Outset *from)
{
    return hash_with(from->likeness.spirits[from->task.spirit].view, ~(uint64_t)from->task.node);
}

Footing frontier_spared(const Frontier *frontier, const Outset *from)
{
    uint32_t kept = table_get(&frontier->merits, spared_hash(from)) >> 1;
    return (Footing){from->likeness.spirits[partner_of(from->task.spirit)].footing.row,
                     (int16_t)(kept >> COLUMN_BITS), (int16_t)(kept % (1 << COLUMN_BITS))};
}

void frontier_ask_for_variants(Frontier *frontier, const Outset *from, Footing spared)
{
    if (from->node.kind != NODE_NEW)
        return;
    if (table_get(&frontier->merits, spared_hash(from)) != 0) {
        Footing before = frontier_spared(frontier, from);
        if (footing_holds(spared, before))
            return;
        spared = footing_shared(spared, before);
    }
    table_set(&frontier->merits, spared_hash(from),
              (uint32_t)(spared.left << COLUMN_BITS | spared.right) << 1 | 1);
    Task task = from->task;
    task.kind = TASK_VARIANTS;
    task.score = 0; /* it gets its real one when it is first picked */
    push(frontier, task);
}
