#include "common/solver/reach.h"

#include <string.h>

#include "common/base/util.h"

enum {
    JUMP_CELLS = 2,
    JUMP_RANGE = 7, /* in steps up or across; more than any real jump has */
};

void reach_distances(const Level *level, Cell goal, uint16_t distances[LEVEL_MAX_CELLS])
{
    static const Cell sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    uint16_t queue[LEVEL_MAX_CELLS];
    int width = level->width, count = 0;
    for (int i = 0; i < width * level->height; i++)
        distances[i] = REACH_FAR;
    queue[count++] = (uint16_t)(goal.y * width + goal.x);
    distances[queue[0]] = 0;
    for (int next = 0; next < count; next++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            int x = queue[next] % width + sides[i].x, y = queue[next] / width + sides[i].y;
            if (level_tile(level, x, y) == TILE_WALL || distances[y * width + x] != REACH_FAR)
                continue;
            distances[y * width + x] = (uint16_t)(distances[queue[next]] + 1);
            queue[count++] = (uint16_t)(y * width + x);
        }
    }
}

/* What is left of a jump. All zeros is a cell that cannot be reached. */
typedef struct {
    uint8_t ranges[JUMP_CELLS + 1]; /* plus one, by the cells that it can still rise */
} Flight;

/* Everything here only ever grows, and is spread until nothing does. */
typedef struct {
    const Level *level;
    uint64_t open_gates;
    Flight flights[SPIRIT_COUNT][LEVEL_MAX_CELLS]; /* by the cell of the spirit's feet */
    uint32_t passing[LEVEL_MAX_CELLS];             /* the lamps that can be in a cell, a bit each */
    uint32_t resting[LEVEL_MAX_CELLS];             /* those that can also stay there */
    uint32_t pushable;
    bool grew;
} Flood;

static bool is_open(const Flood *flood, int x, int y)
{
    int tile = level_tile(flood->level, x, y);
    return tile == TILE_AIR ||
           (tile != TILE_WALL && flood->open_gates >> (tile - TILE_FIRST_GATE) & 1);
}

static int index_of(const Flood *flood, int x, int y)
{
    return y * flood->level->width + x;
}

static void press(Flood *flood, int x, int y)
{
    int group = glyph_plate_group(level_glyph(flood->level, x, y));
    if (group >= 0 && flood->level->group_gates[group] & ~flood->open_gates) {
        flood->open_gates |= flood->level->group_gates[group];
        flood->grew = true;
    }
}

/* A gate counts as ground even if it can open, since it may also be shut. */
static bool has_ground(const Flood *flood, int x, int y)
{
    return level_tile(flood->level, x, y + 1) != TILE_AIR;
}

static void add_spirit(Flood *flood, SpiritId id, int x, int y, int lift, int range)
{
    if (lift < 0 || !is_open(flood, x, y))
        return;
    uint8_t *ranges = flood->flights[id][index_of(flood, x, y)].ranges;
    if (ranges[lift] >= range)
        return;
    if (ranges[0] == 0) {
        press(flood, x, y);
        press(flood, x, y - 1);
    }
    for (; lift >= 0; lift--)
        ranges[lift] = (uint8_t)max_i32(ranges[lift], range);
    flood->grew = true;
}

static bool reaches(const Flood *flood, SpiritId id, int x, int y)
{
    return level_contains(flood->level, x, y) &&
           flood->flights[id][index_of(flood, x, y)].ranges[0];
}

static void spread_spirit(Flood *flood, SpiritId id, int x, int y)
{
    if (!reaches(flood, id, x, y))
        return;
    if (has_ground(flood, x, y) || flood->resting[index_of(flood, x, y + 1)])
        add_spirit(flood, id, x, y, JUMP_CELLS, JUMP_RANGE + 1);
    const uint8_t *ranges = flood->flights[id][index_of(flood, x, y)].ranges;
    add_spirit(flood, id, x, y + 1, 0, ranges[0] + 1);
    for (int lift = JUMP_CELLS; lift >= 0; lift--) {
        if (ranges[lift] == 0 || (lift < JUMP_CELLS && ranges[lift] == ranges[lift + 1]))
            continue;
        add_spirit(flood, id, x - 1, y, lift, ranges[lift] - 1);
        add_spirit(flood, id, x + 1, y, lift, ranges[lift] - 1);
        add_spirit(flood, id, x, y - 1, lift - 1, ranges[lift] - 1);
    }
}

static void add_lamps(Flood *flood, uint32_t cells[], int x, int y, uint32_t lamps)
{
    if (!is_open(flood, x, y) || !(lamps & ~cells[index_of(flood, x, y)]))
        return;
    cells[index_of(flood, x, y)] |= lamps;
    flood->grew = true;
    press(flood, x, y);
}

static void spread_lamps(Flood *flood, int x, int y)
{
    int here = index_of(flood, x, y);
    uint32_t lamps = flood->passing[here];
    if (lamps == 0)
        return;
    add_lamps(flood, flood->passing, x, y + 1, lamps);
    if (!has_ground(flood, x, y)) {
        /* No lamp rests on itself. */
        uint32_t below = flood->resting[index_of(flood, x, y + 1)];
        lamps &= below == 0 ? 0 : below & (below - 1) ? ~0u : ~below;
    }
    add_lamps(flood, flood->resting, x, y, lamps);
    for (int side = -1; side <= 1; side += 2)
        if (reaches(flood, LUMEN, x - side, y) || reaches(flood, UMBRA, x - side, y))
            add_lamps(flood, flood->passing, x + side, y, flood->resting[here] & flood->pushable);
}

/* A lurker paces its own floor. One that may fall from it may end up on any plate below. */
static void press_for_lurker(Flood *flood, Cell lurker)
{
    const Level *level = flood->level;
    bool may_fall = !has_ground(flood, lurker.x, lurker.y);
    for (int side = -1; side <= 1; side += 2) {
        for (int x = lurker.x; level_tile(level, x, lurker.y) != TILE_WALL; x += side) {
            press(flood, x, lurker.y);
            may_fall |= level_tile(level, x, lurker.y + 1) >= TILE_FIRST_GATE;
        }
    }
    for (int y = lurker.y + 1; may_fall && y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            press(flood, x, y);
}

static void seed(Flood *flood, const World *world)
{
    const Level *level = flood->level;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Box body = spirit_box(&world->spirits[id]);
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            add_spirit(flood, id, x, cell_under(body).y, JUMP_CELLS, JUMP_RANGE + 1);
    }
    for (int i = 0; i < level->block_count; i++) {
        Box body = block_box(&world->bodies[i]);
        flood->pushable |= (uint32_t)block_is_pushable(level, i) << i;
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++) {
            add_lamps(flood, flood->resting, x, cell_under(body).y, 1u << i);
            add_lamps(flood, flood->passing, x, cell_under(body).y, flood->pushable & 1u << i);
        }
    }
    for (int i = level->block_count; i < level->body_count; i++)
        press_for_lurker(flood, cell_under(lurker_box(&world->bodies[i])));
}

static unsigned cut_off(const Flood *flood)
{
    unsigned spirits = 0;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Cell door = flood->level->doors[id];
        bool reached = false;
        for (int y = door.y - 1; y <= door.y + 1; y++)
            reached |= reaches(flood, id, door.x, y);
        spirits |= (unsigned)!reached << id;
    }
    return spirits;
}

static void sweep(Flood *flood, int direction)
{
    int width = flood->level->width, height = flood->level->height;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int x = direction > 0 ? column : width - 1 - column;
            int y = direction > 0 ? row : height - 1 - row;
            spread_spirit(flood, LUMEN, x, y);
            spread_spirit(flood, UMBRA, x, y);
            spread_lamps(flood, x, y);
        }
    }
}

unsigned reach_cut_off(const Level *level, const World *world)
{
    size_t cells = (size_t)level->width * (size_t)level->height;
    Flood flood; /* large, so only the part that the level uses is cleared */
    flood.level = level;
    flood.open_gates = world->open_gates;
    flood.pushable = 0;
    memset(flood.flights[LUMEN], 0, cells * sizeof(Flight));
    memset(flood.flights[UMBRA], 0, cells * sizeof(Flight));
    memset(flood.passing, 0, cells * sizeof *flood.passing);
    memset(flood.resting, 0, cells * sizeof *flood.resting);
    flood.grew = true;
    seed(&flood, world);
    for (int direction = 1; flood.grew && cut_off(&flood); direction = -direction) {
        flood.grew = false;
        sweep(&flood, direction);
    }
    return cut_off(&flood);
}
