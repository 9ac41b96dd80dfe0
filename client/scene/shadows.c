#include "client/scene/shadows.h"

#include <math.h>
#include <stdlib.h>

static const double LEVEL_SLOPE = 1e9; /* stands for a ray straight to the side */
static const double SAME_RAY = 1e-9;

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
                    (Edge){line * CELL, along * CELL, 0, (int8_t)facing, upright};
            if (facing != 0)
                edges->list[edges->count - 1].to = (along + 1) * CELL;
            last_facing = facing;
        }
    }
}

void edges_merge(Edges *edges, const Level *level, const World *world)
{
    edges->count = 0;
    merge_along(edges, level, world, false);
    merge_along(edges, level, world, true);
    edges->of_walls = edges->count;
}

bool edges_follow_shades(Edges *edges, const Level *level, const World *world)
{
    bool changed = false;
    int count = edges->of_walls;
    for (int i = 0; i < level->block_count; i++) {
        if (!block_is_shade(level, i))
            continue;
        Box box = shade_cover(&world->bodies[i]);
        Edge *top = &edges->list[count];
        changed |= count >= edges->count || top->line != box.top || top->from != box.left;
        edges->list[count++] = (Edge){box.top, box.left, box.right, -1, false};
        edges->list[count++] = (Edge){box.bottom, box.left, box.right, 1, false};
        edges->list[count++] = (Edge){box.left, box.top, box.bottom, -1, true};
        edges->list[count++] = (Edge){box.right, box.top, box.bottom, 1, true};
    }
    edges->count = count;
    return changed;
}

/* False if the edge casts no shadow on this `side` of the light: -1 above, 1 below. */
static bool extrude(const Edge *edge, const Light *light, int side, Shadow *shadow)
{
    /* Half a unit keeps the light off every grid line, in the cell that the rule puts it in. */
    double x = light->centre.x + 0.5, y = light->centre.y + 0.5;
    double reach = (double)(light->radius + light->fade) / CELL;
    double distance = (edge->line - (edge->upright ? x : y)) / CELL;
    if (distance * edge->facing > 0 || fabs(distance) > reach)
        return false;
    double along = edge->upright ? y : x;
    double from = (edge->from - along) / CELL, to = (edge->to - along) / CELL;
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

/* What is left of the light between two neighbouring rays. A shade's edges may cross others there,
 * so a level and an upright edge can both have a share in cutting it off. */
static Wedge wedge_between(const Shadow *shadows, int count, double left, double right, float reach)
{
    double ray = (left + right) / 2, depth = HUGE_VAL, side = HUGE_VAL;
    for (const Shadow *shadow = shadows; shadow < shadows + count; shadow++) {
        if (ray <= shadow->left || ray >= shadow->right)
            continue;
        if (shadow->upright)
            side = fmin(side, fabs(shadow->distance));
        else
            depth = fmin(depth, shadow->distance);
    }
    Wedge wedge = {(float)left, (float)right, .depth = reach, .min_x = -reach, .max_x = reach};
    double corner = side / depth; /* the ray on which the two meet */
    if (depth < HUGE_VAL && corner > fmin(fabs(left), fabs(right)))
        wedge.depth = (float)depth;
    if (side < HUGE_VAL && corner < fmax(fabs(left), fabs(right)))
        *(ray < 0 ? &wedge.min_x : &wedge.max_x) = (float)copysign(side, ray);
    return wedge;
}

bool wedges_end_alike(const Wedge *a, const Wedge *b)
{
    return a->depth == b->depth && a->min_x == b->min_x && a->max_x == b->max_x;
}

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
    half->count = 0;
    for (int i = 0; i + 1 < ray_count; i++) {
        if (rays[i + 1] - rays[i] < SAME_RAY)
            continue;
        Wedge wedge = wedge_between(shadows, count, rays[i], rays[i + 1], reach);
        if (half->count > 0 && wedges_end_alike(&wedge, &half->wedges[half->count - 1]))
            half->wedges[half->count - 1].right = wedge.right;
        else
            half->wedges[half->count++] = wedge;
    }
}

void fan_cast(Fan *fan, const Edges *edges, const Light *light)
{
    cast_half(&fan->above, edges, light, -1);
    cast_half(&fan->below, edges, light, 1);
}
