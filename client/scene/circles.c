#include "client/scene/circles.h"

#include <stdlib.h>

bool circles_reset(CirclePool *pool, bool dark)
{
    free(pool->slots);
    pool->slots = dark ? calloc(CIRCLE_SLOTS, sizeof *pool->slots) : NULL;
    pool->count = pool->scenery_count = 0;
    pool->revision++;
    return !dark || pool->slots;
}

static CircleSlot *slot_of(const CirclePool *pool, CircleHandle handle)
{
    bool known = pool->slots && handle.serial != 0 && handle.slot < CIRCLE_SLOTS &&
                 pool->slots[handle.slot].serial == handle.serial;
    return known ? &pool->slots[handle.slot] : NULL;
}

static uint32_t tint_or_white(uint32_t tint)
{
    return tint ? tint : CIRCLE_WHITE;
}

CircleHandle circle_create(CirclePool *pool, CircleKind kind, Circle circle)
{
    if (!pool->slots)
        return (CircleHandle){0};
    if (pool->count == CIRCLE_SLOTS ||
        (kind == CIRCLE_SCENERY && pool->scenery_count == CIRCLE_SLOTS - CIRCLES_RESERVED)) {
#ifndef NDEBUG
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "no slot for the light circle at %.0f, %.0f",
                    circle.x, circle.y);
#endif
        return (CircleHandle){0};
    }
    uint32_t slot = 0;
    while (pool->slots[slot].serial != 0)
        slot++;
    circle.tint = tint_or_white(circle.tint);
    pool->slots[slot] = (CircleSlot){circle, kind, ++pool->last_serial, ++pool->revision};
    pool->count++;
    pool->scenery_count += kind == CIRCLE_SCENERY;
    return (CircleHandle){slot, pool->last_serial};
}

/* Returns whether that changed it. */
static bool assign(float *field, float value, unsigned wanted)
{
    if (!wanted || *field == value)
        return false;
    *field = value;
    return true;
}

bool circle_update(CirclePool *pool, CircleHandle handle, unsigned fields, Circle values)
{
    CircleSlot *slot = slot_of(pool, handle);
    if (!slot)
        return false;
    Circle *circle = &slot->circle;
    bool changed = assign(&circle->x, values.x, fields & CIRCLE_X);
    changed |= assign(&circle->y, values.y, fields & CIRCLE_Y);
    changed |= assign(&circle->r, values.r, fields & CIRCLE_R);
    changed |= assign(&circle->w, values.w, fields & CIRCLE_W);
    changed |= assign(&circle->offset.x, values.offset.x, fields & CIRCLE_OFFSET);
    changed |= assign(&circle->offset.y, values.offset.y, fields & CIRCLE_OFFSET);
    if (fields & CIRCLE_TINT) {
        changed |= circle->tint != tint_or_white(values.tint);
        circle->tint = tint_or_white(values.tint);
    }
    if (changed)
        slot->revision = ++pool->revision;
    return true;
}

bool circle_delete(CirclePool *pool, CircleHandle handle)
{
    CircleSlot *slot = slot_of(pool, handle);
    if (!slot)
        return false;
    pool->count--;
    pool->scenery_count -= slot->kind == CIRCLE_SCENERY;
    *slot = (CircleSlot){.revision = ++pool->revision};
    return true;
}

const Circle *circle_find(const CirclePool *pool, CircleHandle handle)
{
    const CircleSlot *slot = slot_of(pool, handle);
    return slot ? &slot->circle : NULL;
}
