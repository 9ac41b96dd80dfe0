#include "common/base/random.h"

uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9u;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBu;
    return value ^ (value >> 31);
}

uint64_t random_hash(uint64_t seed, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        seed = random_mix(seed + ((const uint8_t *)bytes)[i]);
    return seed;
}

uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15u;
    return random_mix(random->state);
}

int32_t random_between(Random *random, int32_t low, int32_t high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)(random_next(random) % choices));
}

bool random_chance(Random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}
