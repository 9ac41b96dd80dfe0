/* Sparks, smoke and ripples that live for a moment, and the dust that drifts in the light. */
#pragma once

#include "client/scene/stamp.h"
#include "common/base/random.h"
#include "common/sim/world.h"

enum {
    MAX_PARTICLES = 320,
    MAX_DUST = 300,
    DUST_SHIFTS = 5, /* one of them moves and is tested for light each frame */
};

/* Particles thrown every way from one spot. Lengths are the level's pixels, and times seconds. */
typedef struct {
    ArtId art;
    Vec at, spread; /* they start up to `spread` away */
    int count;
    uint32_t tint;
    float speed, gravity;
    float size, end_size;
    float life;
    bool hidden; /* by a dark level's mask */
} Burst;

typedef struct {
    Burst burst;
    Vec at, speed;
    float size, age, life; /* its place is free once it is as old as its life */
} Particle;

typedef struct {
    Vec at, speed;
    float size, shown;
    float rested; /* seconds since it last moved */
} Mote;

typedef struct {
    Random random;
    Particle list[MAX_PARTICLES];
    int next;
    Mote dust[MAX_DUST];
    int dust_count, shift;
} Particles;

/* Clears the air and scatters the level's dust. */
void particles_start(Particles *particles, const Level *level);

/* The oldest make room. */
void particles_burst(Particles *particles, Burst burst);

/* Bursts `rate` times a second on average. */
void particles_trickle(Particles *particles, Burst burst, float rate, float seconds);

/* Turns those that have burst since `next` was `first` upside down, about the level line at `y`. */
void particles_mirror(Particles *particles, int first, float y);

/* With `calm`, they fade where they are. */
void particles_draw(Particles *particles, float seconds, bool calm, Stamps *hidden, Stamps *seen);

/* One ring that widens to `size` as it fades. */
void particles_ripple(Particles *particles, Vec at, uint32_t tint, float size);

void dust_draw(Particles *particles, const Level *level, const World *world, float seconds,
               Stamps *stamps);
