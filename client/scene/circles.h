/* The pool of light circles that cut holes in a dark level's mask. In a level that is not dark it
 * is switched off: every function checks that itself, and then allocates and does nothing. */
#pragma once

#include "client/scene/view.h"
#include "common/sim/light.h"

enum {
    CIRCLE_SLOTS = 200,
    /* Scenery leaves these free: every light, and each spirit's sight, door and ping. */
    CIRCLES_RESERVED = MAX_LIGHTS + 3 * SPIRIT_COUNT,
    CIRCLE_WHITE = 0xffffff,
};

typedef enum {
    CIRCLE_SCENERY,
    CIRCLE_SIGHT,
    CIRCLE_LIGHT, /* reveals only where real light reaches, which has a colour of its own */
} CircleKind;

/* In the level's pixels. */
typedef struct {
    float x, y;
    float r, w;    /* clear out to `r`, then fading to black over `w` */
    Vec offset;    /* from (x, y), which is where its carrier is */
    uint32_t tint; /* 0xRRGGBB; 0 stands for white */
} Circle;

typedef enum {
    CIRCLE_X = 1 << 0,
    CIRCLE_Y = 1 << 1,
    CIRCLE_R = 1 << 2,
    CIRCLE_W = 1 << 3,
    CIRCLE_OFFSET = 1 << 4,
    CIRCLE_TINT = 1 << 5,
} CircleField;

/* All zeros names no circle. A serial is never used twice, so neither is a handle. */
typedef struct {
    uint32_t slot, serial;
} CircleHandle;

typedef struct {
    Circle circle;
    CircleKind kind;
    uint32_t serial;   /* 0 while the slot is free */
    uint64_t revision; /* the pool's, when this slot last changed */
} CircleSlot;

/* All zeros is a pool that is switched off. */
typedef struct {
    CircleSlot *slots; /* NULL while it is off */
    int count, scenery_count;
    uint32_t last_serial;
    uint64_t revision; /* counts changes */
} CirclePool;

/* Empties the pool in one step and sets the switch; off, it holds no memory. False
 * without memory. */
bool circles_reset(CirclePool *pool, bool dark);

/* Takes the first free slot. With none to spare the circle is dropped, and the handle is zeros. */
CircleHandle circle_create(CirclePool *pool, CircleKind kind, Circle circle);

/* Copies the CircleFields in `fields` and leaves the rest. Both are false for an unknown handle. */
bool circle_update(CirclePool *pool, CircleHandle handle, unsigned fields, Circle values);
bool circle_delete(CirclePool *pool, CircleHandle handle);

/* NULL for an unknown handle. */
const Circle *circle_find(const CirclePool *pool, CircleHandle handle);
