#include "client/scene/shadows.h"

#include <math.h>
#include <stdlib.h>

static const double LEVEL_SLOPE = 1e9; /* stands for a ray straight to the side */

/* The polygon behind one edge: everything between two rays from the light and beyond the edge. */
typedef struct {
    double left, right; /* the rays, as distance across for each unit of distance away */
    double distance;    /* to the edge's line; signed if it is upright */
    bool upright;
} Shadow;

static int facing_at(const Level *level, const World *world, bool upright, int line, int along)
{
    int x = upright ? line : along, y = upright ? along : line;
    return cell_is_solid(level, world, x - upright, y - !upright) -
           cell_is_solid(level, world, x, y);
}

static void merge_along(Edges *edges, const Level *level, const World *world, bool upright)
{
    int lines = upright ? level->width : level->height;
    int length = upright ? level->height : level->width;
    for (int line = 0; line <= lines; line++) {
        int last_facing = 0;
        for (int along = 0; along < length; along++) {
            int facing = facing_at(level, world, upright, line, along);
            if (facing != 0 && facing != last_facing)
                edges->list[edges->count++] =
                    (Edge){(int16_t)line, (int16_t)along, 0, (int8_t)facing, upright};
            if (facing != 0)
                edges->list[edges->count - 1].to = (int16_t)(along + 1);
            last_facing = facing;
        }
    }
}

void edges_merge(Edges *edges, const Level *level, const World *world)
{
    edges->count = 0;
    merge_along(edges, level, world, false);
    merge_along(edges, level, world, true);
}

/* False if the edge casts no shadow on this `side` of the light: -1 above, 1 below. */
static bool extrude(const Edge *edge, const Light *light, int side, Shadow *shadow)
{
    /* Half a unit keeps the light off every grid line, in the cell that the rule puts it in. */
    double x = (light->centre.x + 0.5) / CELL, y = (light->centre.y + 0.5) / CELL;
    double reach = (double)(light->radius + light->fade) / CELL;
    double distance = edge->line - (edge->upright ? x : y);
    if (distance * edge->facing > 0 || fabs(distance) > reach)
        return false;
    double from = edge->from - (edge->upright ? y : x), to = edge->to - (edge->upright ? y : x);
    if (from > reach || to < -reach)
        return false;
    if (!edge->upright) {
        distance *= side;
        *shadow = (Shadow){from / distance, to / distance, distance, false};
        return distance > 0;
    }
    double nearest = fmin(from * side, to * side), farthest = fmax(from * side, to * side);
    double near_ray = nearest > 0 ? distance / nearest : copysign(LEVEL_SLOPE, distance);
    double far_ray = distance / farthest;
    *shadow = (Shadow){fmin(near_ray, far_ray), fmax(near_ray, far_ray), distance, true};
    return farthest > 0;
}

static int compare_rays(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The shadow that a ray enters first, or NULL. */
static const Shadow *first_shadow(const Shadow *shadows, int count, double ray)
{
    const Shadow *first = NULL;
    double least = HUGE_VAL;
    for (const Shadow *shadow = shadows; shadow < shadows + count; shadow++) {
        if (ray <= shadow->left || ray >= shadow->right)
            continue;
        double depth = shadow->upright ? shadow->distance / ray : shadow->distance;
        if (depth < least) {
            first = shadow;
            least = depth;
        }
    }
    return first;
}

static Wedge wedge_before(const Shadow *shadow, double left, float reach)
{
    Wedge wedge = {.left = (float)left, .depth = reach, .min_x = -reach, .max_x = reach};
    if (!shadow)
        return wedge;
    if (!shadow->upright)
        wedge.depth = (float)shadow->distance;
    else if (shadow->distance < 0)
        wedge.min_x = (float)shadow->distance;
    else
        wedge.max_x = (float)shadow->distance;
    return wedge;
}

/* Edges never cross, so between two neighbouring rays the same shadow always comes first. */
static void cast_half(HalfFan *half, const Edges *edges, const Light *light, int side)
{
    Shadow shadows[MAX_SHADOWS];
    double rays[MAX_WEDGES + 1] = {-LEVEL_SLOPE, LEVEL_SLOPE};
    int count = 0, ray_count = 2;
    for (int i = 0; i < edges->count && count < MAX_SHADOWS; i++) {
        if (!extrude(&edges->list[i], light, side, &shadows[count]))
            continue;
        rays[ray_count++] = shadows[count].left;
        rays[ray_count++] = shadows[count++].right;
    }
    qsort(rays, (size_t)ray_count, sizeof rays[0], compare_rays);

    float reach = (float)(light->radius + light->fade) / CELL;
    const Shadow *last = NULL;
    half->count = 0;
    for (int i = 0; i + 1 < ray_count; i++) {
        if (rays[i + 1] - rays[i] < 1e-9)
            continue;
        const Shadow *first = first_shadow(shadows, count, (rays[i] + rays[i + 1]) / 2);
        if (half->count == 0 || first != last)
            half->wedges[half->count++] = wedge_before(first, rays[i], reach);
        half->wedges[half->count - 1].right = (float)rays[i + 1];
        last = first;
    }
}

void fan_cast(Fan *fan, const Edges *edges, const Light *light)
{
    cast_half(&fan->above, edges, light, -1);
    cast_half(&fan->below, edges, light, 1);
}

static bool halves_equal(const HalfFan *a, const HalfFan *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        const Wedge *one = &a->wedges[i], *other = &b->wedges[i];
        equal = one->left == other->left && one->right == other->right &&
                one->depth == other->depth && one->min_x == other->min_x &&
                one->max_x == other->max_x;
    }
    return equal;
}

bool fans_equal(const Fan *a, const Fan *b)
{
    return halves_equal(&a->above, &b->above) && halves_equal(&a->below, &b->below);
}
