/* Repeatable random numbers (SplitMix64), for looks and for tests. Secrets come from libsodium. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a seed */
} Random;

/* Spreads every bit of `value` over the result; also serves as a hash. */
uint64_t random_mix(uint64_t value);

/* Mixes some bytes into `seed`, which may be the hash of those before them. */
uint64_t random_hash(uint64_t seed, const void *bytes, size_t size);

uint64_t random_next(Random *random);

/* From `low` to `high`, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);

bool random_chance(Random *random, int percent);
