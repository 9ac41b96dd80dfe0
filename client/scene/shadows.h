/* What one light reaches. Neighbouring faces of walls and closed gates are merged into long edges,
 * and each shade adds four; each edge that faces the light is extruded away from it into a shadow
 * polygon; and what is left of the light when those are cut out is a fan of wedges, whose lengths
 * are in cells. */
#pragma once

#include "common/sim/light.h"

enum {
    MAX_EDGES = 2 * (LEVEL_MAX_WIDTH + 1) * (LEVEL_MAX_HEIGHT + 1) + 4 * LEVEL_MAX_BLOCKS,
    MAX_SHADOWS = 512, /* in half of a light: a chequerboard casts under 400 */
    MAX_WEDGES = 2 * MAX_SHADOWS + 1,
};

typedef struct {
    int32_t line, from, to; /* the line that it lies on, and its ends along that line, in units */
    int8_t facing;          /* 1 if the air lies right of or below it, or else -1 */
    bool upright;
} Edge;

typedef struct {
    Edge list[MAX_EDGES];
    int count;
    int of_walls; /* these come first */
} Edges;

/* Measured from the light. At a distance `y` above or below it, short of `depth`, the wedge runs
 * from `left * y` to `right * y`, as far as that lies between `min_x` and `max_x`. */
typedef struct {
    float left, right;
    float depth, min_x, max_x;
} Wedge;

typedef struct {
    Wedge wedges[MAX_WEDGES]; /* from left to right */
    int count;
} HalfFan;

typedef struct {
    HalfFan above, below;
} Fan;

/* The walls' and the gates', without the shades'. */
void edges_merge(Edges *edges, const Level *level, const World *world);

/* Replaces the shades' edges, and returns whether they have changed. */
bool edges_follow_shades(Edges *edges, const Level *level, const World *world);

/* For a light that is not inside anything solid. */
void fan_cast(Fan *fan, const Edges *edges, const Light *light);

/* Whether the same things cut them off, whatever their rays. */
bool wedges_end_alike(const Wedge *a, const Wedge *b);
