#include "common/sim/light.h"

#include <stdlib.h>

#include "common/base/util.h"

Light lamp_light(const Body *lamp)
{
    return (Light){.centre = box_centre(block_box(lamp)), .radius = 0, .fade = LAMP_FADE};
}

Light torch_light(const Torch *torch)
{
    static const int32_t radius_in_cells[] = {
        [TORCH_WOOD] = 5, [TORCH_SILVER] = 7, [TORCH_GOLD] = 9};
    return (Light){torch->flame, radius_in_cells[torch->kind] * CELL, TORCH_FADE};
}

LightSet lights_burning(const Level *level, const World *world)
{
    LightSet lights = level->lamps;
    for (int slot = 0; level->has_stands && slot < MAX_TORCHES; slot++)
        if (world->torches[slot].kind != TORCH_NONE)
            lights |= (LightSet)1 << (LEVEL_MAX_BLOCKS + slot);
    return lights;
}

Light light_numbered(const World *world, int number)
{
    return number < LEVEL_MAX_BLOCKS ? lamp_light(&world->bodies[number])
                                     : torch_light(&world->torches[number - LEVEL_MAX_BLOCKS]);
}

int world_lights(const Level *level, const World *world, Light lights[MAX_LIGHTS])
{
    int count = 0;
    for (LightSet rest = lights_burning(level, world); rest; rest &= rest - 1)
        lights[count++] = light_numbered(world, lowest_bit(rest));
    return count;
}

bool line_of_sight(const Level *level, const World *world, Point from, Point to)
{
    /* A point between two rows is in the one that it would fall into. */
    int x = cell_of(from.x), y = cell_of(from.y - world->upside_down);
    int last_x = cell_of(to.x), last_y = cell_of(to.y - world->upside_down);
    int step_x = to.x > from.x ? 1 : -1, step_y = to.y > from.y ? 1 : -1;
    int64_t span_x = abs_i32(to.x - from.x), span_y = abs_i32(to.y - from.y);
    int64_t to_column = step_x > 0 ? (x + 1) * CELL - from.x : from.x - x * CELL;
    int64_t to_row = step_y > 0 ? (y + 1) * CELL - from.y : from.y - y * CELL;
    /* Negative while the line meets the next column before the next row; zero at a corner. */
    int64_t lead = to_column * span_y - to_row * span_x;
    if (!level_contains(level, x, y) || !level_contains(level, last_x, last_y))
        return false;

    const uint8_t *tile = &level->tiles[y * level->width + x];
    int columns = abs_i32(last_x - x), rows = abs_i32(last_y - y); /* still to cross */
    step_y *= level->width;
    while (!tile_is_solid(world, *tile)) {
        if (columns > 0 && (lead < 0 || rows == 0)) {
            tile += step_x;
            lead += CELL * span_y;
            columns--;
        } else if (rows > 0 && (lead > 0 || columns == 0)) {
            tile += step_y;
            lead -= CELL * span_x;
            rows--;
        } else if (columns == 0) {
            return true;
        } else if (tile_is_solid(world, tile[step_x]) && tile_is_solid(world, tile[step_y])) {
            return false;
        } else {
            tile += step_x + step_y;
            lead += CELL * (span_y - span_x);
            columns--;
            rows--;
        }
    }
    return false;
}

/* Touching counts. */
static bool line_crosses(Point from, Point to, Box box)
{
    if (max_i32(from.x, to.x) < box.left || min_i32(from.x, to.x) > box.right ||
        max_i32(from.y, to.y) < box.top || min_i32(from.y, to.y) > box.bottom)
        return false;
    /* Across the line, the box's centre is no farther from it than its farthest corner. */
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    int64_t off =
        dx * (box.top + box.bottom - 2 * from.y) - dy * (box.left + box.right - 2 * from.x);
    return llabs(off) <= llabs(dx) * (box.bottom - box.top) + llabs(dy) * (box.right - box.left);
}

static bool is_shaded(const Level *level, const World *world, Point from, Point to,
                      uint8_t *blocker)
{
    if (level->shades >> *blocker & 1 &&
        line_crosses(from, to, shade_cover(&world->bodies[*blocker])))
        return true;
    for (uint32_t rest = level->shades; rest; rest &= rest - 1) {
        if (line_crosses(from, to, shade_cover(&world->bodies[lowest_bit(rest)]))) {
            *blocker = (uint8_t)lowest_bit(rest);
            return true;
        }
    }
    return false;
}

static inline bool passes(const Level *level, const World *world, Point from, Point to,
                          uint8_t *blocker)
{
    return !(level->shades && is_shaded(level, world, from, to, blocker)) &&
           line_of_sight(level, world, from, to);
}

bool light_passes(const Level *level, const World *world, Point from, Point to)
{
    return passes(level, world, from, to, &(uint8_t){0});
}

static int64_t square(int32_t value)
{
    return (int64_t)value * value;
}

/* Rounded up, so that comparing distances and comparing their squares always agree. */
static int32_t distance_between(Point a, Point b)
{
    int32_t dx = abs_i32(a.x - b.x), dy = abs_i32(a.y - b.y);
    int64_t target = distance_squared(a, b);
    if (target == 0)
        return 0;
    /* Newton's method, from a guess that is never too small and at most 12% too large. */
    int64_t root = max_i32(dx, dy) + min_i32(dx, dy) / 2 + 1;
    while (root * root > target)
        root = (root + target / root) / 2;
    return (int32_t)(root * root < target ? root + 1 : root);
}

/* As if nothing were in the way. */
static int32_t strength_at(const Light *light, Point at)
{
    int32_t reach = light->radius + light->fade;
    if (distance_squared(light->centre, at) >= square(reach))
        return 0;
    int32_t remaining = min_i32(reach - distance_between(light->centre, at), light->fade);
    return remaining * (LIGHT_FULL / light->fade);
}

int32_t light_at(const Level *level, const World *world, Point at)
{
    Light lights[MAX_LIGHTS];
    int count = world_lights(level, world, lights);
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        int32_t strength = strength_at(&lights[i], at);
        if (strength > 0 && light_passes(level, world, lights[i].centre, at))
            sum += strength;
    }
    return sum;
}

/* As far as this, it is enough by itself. */
static int32_t sure_reach(const Light *light)
{
    return light->radius + light->fade / 100 * (100 - LIGHT_THRESHOLD_PERCENT);
}

/* Never less than strength_at, for a point `squared` away and beyond the sure reach. */
static int32_t strength_at_most(const Light *light, int64_t squared)
{
    int32_t reach = light->radius + light->fade;
    int64_t remaining = (square(reach) - squared) / (reach + sure_reach(light)) + 1;
    return (int32_t)remaining * (LIGHT_FULL / light->fade);
}

/* Whether these lights, of which none is enough alone, are so together. It stops as soon as those
 * that are left could not make it. */
static bool add_up(const Level *level, const World *world, Tracer *tracer, LightSet faint, Point at)
{
    int32_t bounds[MAX_LIGHTS], hoped = 0, sum = 0;
    for (LightSet rest = faint; rest; rest &= rest - 1) {
        Light light = light_numbered(world, lowest_bit(rest));
        bounds[lowest_bit(rest)] = strength_at_most(&light, distance_squared(light.centre, at));
        hoped += bounds[lowest_bit(rest)];
    }
    for (; faint && sum < LIGHT_THRESHOLD && sum + hoped >= LIGHT_THRESHOLD; faint &= faint - 1) {
        int number = lowest_bit(faint);
        Light light = light_numbered(world, number);
        hoped -= bounds[number];
        if (passes(level, world, light.centre, at, &tracer->blockers[number]))
            sum += strength_at(&light, at);
    }
    return sum >= LIGHT_THRESHOLD;
}

/* Whether this light alone is enough, which takes no square root. One that reaches `at` too weakly
 * for that is added to `faint`. */
static inline bool lights_alone(const Level *level, const World *world, Tracer *tracer, Light light,
                                int number, Point at, LightSet *faint)
{
    int64_t squared = distance_squared(light.centre, at);
    if (squared >= square(light.radius + light.fade))
        return false;
    if (squared <= square(sure_reach(&light)))
        return passes(level, world, light.centre, at, &tracer->blockers[number]);
    *faint |= (LightSet)1 << number;
    return false;
}

bool is_lit_without(const Level *level, const World *world, Tracer *tracer, LightSet hidden,
                    Point at)
{
    LightSet lights = tracer->lights & ~hidden, faint = 0;
    for (LightSet slots = lights >> LEVEL_MAX_BLOCKS; slots; slots &= slots - 1) {
        int slot = lowest_bit(slots);
        if (lights_alone(level, world, tracer, torch_light(&world->torches[slot]),
                         LEVEL_MAX_BLOCKS + slot, at, &faint))
            return true;
    }
    for (uint32_t lamps = (uint32_t)lights; lamps; lamps &= lamps - 1) {
        int block = lowest_bit(lamps);
        if (lights_alone(level, world, tracer, lamp_light(&world->bodies[block]), block, at,
                         &faint))
            return true;
    }
    return faint & (faint - 1) && add_up(level, world, tracer, faint, at);
}

bool is_lit(const Level *level, const World *world, Point at)
{
    return is_lit_without(level, world, &(Tracer){.lights = lights_burning(level, world)}, 0, at);
}
