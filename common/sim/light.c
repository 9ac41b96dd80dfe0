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

int world_lights(const Level *level, const World *world, Light lights[MAX_LIGHTS])
{
    int count = 0;
    for (int i = 0; i < level->block_count; i++)
        if (!block_is_shade(level, i))
            lights[count++] = lamp_light(&world->bodies[i]);
    for (int i = 0; level->has_stands && i < MAX_TORCHES; i++)
        if (world->torches[i].kind != TORCH_NONE)
            lights[count++] = torch_light(&world->torches[i]);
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

    while (!cell_is_solid(level, world, x, y)) {
        if (x == last_x && y == last_y)
            return true;
        bool across = x != last_x && (lead <= 0 || y == last_y);
        bool along = y != last_y && (lead >= 0 || x == last_x);
        if (across && along && cell_is_solid(level, world, x + step_x, y) &&
            cell_is_solid(level, world, x, y + step_y))
            return false;
        if (across) {
            x += step_x;
            lead += CELL * span_y;
        }
        if (along) {
            y += step_y;
            lead -= CELL * span_x;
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

bool light_passes(const Level *level, const World *world, Point from, Point to)
{
    for (int i = 0; level->needs & NEEDS_SHADES && i < level->block_count; i++)
        if (block_is_shade(level, i) && line_crosses(from, to, shade_cover(&world->bodies[i])))
            return false;
    return line_of_sight(level, world, from, to);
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

/* Whether this light alone is enough, which takes no square root. One that reaches `at` too weakly
 * for that is added to `faint`. */
static inline bool lights_alone(const Level *level, const World *world, Light light, Point at,
                                Light faint[MAX_LIGHTS], int *faint_count)
{
    int64_t squared = distance_squared(light.centre, at);
    if (squared >= square(light.radius + light.fade))
        return false;
    if (squared <= square(light.radius + light.fade / 100 * (100 - LIGHT_THRESHOLD_PERCENT)))
        return light_passes(level, world, light.centre, at);
    faint[(*faint_count)++] = light;
    return false;
}

bool is_lit(const Level *level, const World *world, Point at)
{
    Light faint[MAX_LIGHTS];
    int count = 0;
    for (int i = 0; level->has_stands && i < MAX_TORCHES; i++)
        if (world->torches[i].kind != TORCH_NONE &&
            lights_alone(level, world, torch_light(&world->torches[i]), at, faint, &count))
            return true;
    for (int i = 0; i < level->block_count; i++)
        if (!block_is_shade(level, i) &&
            lights_alone(level, world, lamp_light(&world->bodies[i]), at, faint, &count))
            return true;

    /* It takes at least two faint lights in sight. */
    int seen = 0;
    for (int i = 0; i < count && seen + count - i >= 2; i++)
        if (light_passes(level, world, faint[i].centre, at))
            faint[seen++] = faint[i];
    int32_t sum = 0;
    for (int i = 0; seen >= 2 && i < seen; i++)
        sum += strength_at(&faint[i], at);
    return sum >= LIGHT_THRESHOLD;
}
