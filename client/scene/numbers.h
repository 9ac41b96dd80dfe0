/* Small sums on floats, written so that they vectorise. */
#pragma once

#define HALF_TURN 3.14159265f

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a < b ? b : a;
}

static inline float unit_clamp(float value)
{
    return lesser(greater(value, 0), 1);
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Moves by at most `step`, and arrives exactly, so that what has settled stays still. */
static inline float approach(float value, float target, float step)
{
    return value < target ? lesser(value + step, target) : greater(value - step, target);
}
