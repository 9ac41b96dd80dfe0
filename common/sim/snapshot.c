#include "common/sim/snapshot.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/base/random.h"
#include "common/sim/hourglass.h"
#include "common/sim/spirits.h"

/* One walk over the world's fields serves both directions, so the two cannot drift apart. */
typedef struct {
    Snapshot *into;       /* when taking */
    const Snapshot *from; /* when restoring */
    size_t at;
    bool fits;
} Walk;

static int32_t field(Walk *walk, int32_t value, int32_t low, int32_t high)
{
    size_t at = walk->at++;
    if (walk->into)
        return walk->into->fields[at] = value;
    if (at < walk->from->count && walk->from->fields[at] >= low && walk->from->fields[at] <= high)
        return walk->from->fields[at];
    walk->fits = false;
    return low;
}

static void walk_flag(Walk *walk, bool *flag)
{
    *flag = field(walk, *flag, false, true);
}

static void walk_byte(Walk *walk, uint8_t *byte, int32_t high)
{
    *byte = (uint8_t)field(walk, *byte, 0, high);
}

static void walk_place(Walk *walk, const Level *level, Point *at, int32_t width, int32_t height)
{
    at->x = field(walk, at->x, 0, level->width * CELL - width);
    at->y = field(walk, at->y, 0, level->height * CELL - height);
}

static void walk_spirit(Walk *walk, const Level *level, Spirit *spirit)
{
    walk_place(walk, level, &spirit->at, SPIRIT_WIDTH, SPIRIT_HEIGHT);
    spirit->speed_x = field(walk, spirit->speed_x, -RUN_SPEED, RUN_SPEED);
    spirit->speed_y = field(walk, spirit->speed_y, -JUMP_SPEED, MAX_FALL_SPEED);
    spirit->shield = (int16_t)field(walk, spirit->shield, 0, SHIELD_FULL);
    walk_byte(walk, &spirit->keys, KEYS_ALL);
    walk_byte(walk, &spirit->coyote_ticks, COYOTE_TICKS);
    walk_byte(walk, &spirit->buffer_ticks, BUFFER_TICKS + 1);
    walk_flag(walk, &spirit->grounded);
    walk_flag(walk, &spirit->rising);
    walk_flag(walk, &spirit->pushing);
    walk_flag(walk, &spirit->lit);
    walk_flag(walk, &spirit->in_door);
}

static void walk_body(Walk *walk, const Level *level, World *world, int index)
{
    Body *body = &world->bodies[index];
    Box box = body_box(level, world, index);
    walk_place(walk, level, &body->at, box.right - box.left, box.bottom - box.top);
    body->speed_y = field(walk, body->speed_y, 0, MAX_FALL_SPEED);
    if (level->bodies[index].kind != BODY_LURKER)
        return;
    body->heading = (int8_t)field(walk, body->heading, -1, 1);
    walk->fits &= body->heading != 0;
    walk_flag(walk, &body->frozen);
}

static void walk_gates(Walk *walk, World *world)
{
    walk_byte(walk, &world->latched_groups, (1 << LEVEL_GROUPS) - 1);
    walk_byte(walk, &world->pressed_groups, (1 << LEVEL_GROUPS) - 1);
    uint64_t open = 0;
    for (int shift = 0; shift < LEVEL_MAX_GATES; shift += 16)
        open |= (uint64_t)field(walk, (uint16_t)(world->open_gates >> shift), 0, UINT16_MAX)
                << shift;
    world->open_gates = open;
}

static void walk_torches(Walk *walk, const Level *level, World *world)
{
    world->carried_torch = (int8_t)field(walk, world->carried_torch, NO_TORCH, MAX_TORCHES - 1);
    walk_flag(walk, &world->at_stand);
    for (Torch *torch = world->torches; torch < world->torches + MAX_TORCHES; torch++) {
        walk_byte(walk, &torch->kind, TORCH_GOLD);
        walk_place(walk, level, &torch->flame, 1, 1);
        torch->ticks_left =
            field(walk, torch->ticks_left, 0, level->torch_seconds * TICKS_PER_SECOND);
    }
    if (world->carried_torch != NO_TORCH && world->torches[world->carried_torch].kind == TORCH_NONE)
        walk->fits = false;
}

static void walk_world(Walk *walk, const Level *level, World *world)
{
    world->tick = (uint32_t)field(walk, (int32_t)world->tick, 0, INT32_MAX);
    walk_byte(walk, &world->outcome, OUTCOME_CAUGHT);
    walk_byte(walk, &world->victim, UMBRA);
    walk_gates(walk, world);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        walk_spirit(walk, level, &world->spirits[id]);
    for (int i = 0; i < level->body_count; i++)
        if (body_has_weight(level, i))
            walk_body(walk, level, world, i);
    if (level->has_stands)
        walk_torches(walk, level, world);
    if (level_has_hourglass(level)) {
        walk_flag(walk, &world->upside_down);
        walk_byte(walk, &world->turn_ticks, TURN_TICKS);
    }
}

void snapshot_take(const Level *level, const World *world, Snapshot *snapshot)
{
    World copy = *world;
    Walk walk = {.into = snapshot};
    walk_world(&walk, level, &copy);
    snapshot->count = walk.at;
}

bool snapshot_restore(const Level *level, World *world, const Snapshot *snapshot)
{
    World restored;
    world_start(level, &restored);
    Walk walk = {.from = snapshot, .fits = true};
    walk_world(&walk, level, &restored);
    if (!walk.fits || walk.at != snapshot->count)
        return false;
    *world = restored;
    return true;
}

uint64_t world_checksum(const Level *level, const World *world)
{
    Snapshot snapshot;
    snapshot_take(level, world, &snapshot);
    /* FNV-1a, a field at a time. */
    uint64_t hash = 0xCBF29CE484222325u;
    for (size_t i = 0; i < snapshot.count; i++)
        hash = (hash ^ (uint32_t)snapshot.fields[i]) * 0x100000001B3u;
    return random_mix(hash);
}

void unfinished_verdict_text(uint32_t tick, char text[VERDICT_TEXT_SIZE])
{
    snprintf(text, VERDICT_TEXT_SIZE, "unfinished tick=%" PRIu32, tick);
}

void win_verdict_text(uint32_t tick, uint64_t checksum, char text[VERDICT_TEXT_SIZE])
{
    snprintf(text, VERDICT_TEXT_SIZE, "won tick=%" PRIu32 " hash=%016" PRIx64, tick, checksum);
}

void world_verdict_text(const Level *level, const World *world, char text[VERDICT_TEXT_SIZE])
{
    if (world->outcome == OUTCOME_PLAYING)
        unfinished_verdict_text(world->tick, text);
    else if (world->outcome == OUTCOME_WON)
        win_verdict_text(world->tick, world_checksum(level, world), text);
    else
        snprintf(text, VERDICT_TEXT_SIZE, "dissolved spirit=%s tick=%" PRIu32,
                 world->victim == LUMEN ? "lumen" : "umbra", world->tick);
}
