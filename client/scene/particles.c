#include "client/scene/particles.h"

#include <math.h>

#include "common/base/util.h"
#include "common/sim/light.h"

enum {
    CELLS_TO_A_MOTE = 3,
    DUST_COLOUR = 0xffe9b8,
};

static float between(Particles *particles, float low, float high)
{
    return mix(low, high, (float)random_between(&particles->random, 0, 9999) / 10000);
}

void particles_start(Particles *particles, const Level *level)
{
    *particles = (Particles){.dust_count =
                                 min_i32(level->width * level->height / CELLS_TO_A_MOTE, MAX_DUST)};
    for (Mote *mote = particles->dust; mote < particles->dust + particles->dust_count; mote++) {
        mote->at.x = between(particles, 0, (float)level->width * CELL_PIXELS);
        mote->at.y = between(particles, 0, (float)level->height * CELL_PIXELS);
        mote->speed.x = between(particles, -6, 6);
        mote->speed.y = between(particles, -5, 2);
        mote->size = between(particles, 0.3f, 0.7f);
    }
}

void particles_burst(Particles *particles, Burst burst)
{
    for (int i = 0; i < burst.count; i++) {
        Particle *particle = &particles->list[particles->next];
        particles->next = (particles->next + 1) % MAX_PARTICLES;
        float angle = between(particles, 0, 2 * HALF_TURN);
        float speed = burst.speed * between(particles, 0.3f, 1);
        *particle =
            (Particle){burst, burst.at, .speed = {cosf(angle) * speed, sinf(angle) * speed}};
        particle->at.x += between(particles, -1, 1) * burst.spread.x;
        particle->at.y += between(particles, -1, 1) * burst.spread.y;
        particle->size = between(particles, burst.speed > 0 ? 0.6f : 1, 1);
        particle->life = burst.life * particle->size;
    }
}

void particles_trickle(Particles *particles, Burst burst, float rate, float seconds)
{
    burst.count = between(particles, 0, 1) < rate * seconds;
    particles_burst(particles, burst);
}

void particles_ripple(Particles *particles, Vec at, uint32_t tint, float size)
{
    particles_burst(particles, (Burst){.art = ART_RING,
                                       .at = at,
                                       .count = 1,
                                       .tint = tint,
                                       .size = 0.4f,
                                       .end_size = size,
                                       .life = size / 3});
}

void particles_mirror(Particles *particles, int first, float y)
{
    for (int i = first; i != particles->next; i = (i + 1) % MAX_PARTICLES) {
        Particle *particle = &particles->list[i];
        particle->at.y = 2 * y - particle->at.y;
        particle->burst.gravity = -particle->burst.gravity;
    }
}

void particles_draw(Particles *particles, float seconds, bool calm, Stamps *hidden, Stamps *seen)
{
    float drag = expf(-3 * seconds);
    for (Particle *it = particles->list; it < particles->list + MAX_PARTICLES; it++) {
        if (it->age >= it->life)
            continue;
        it->age += seconds;
        it->speed = (Vec){it->speed.x * drag, it->speed.y * drag + it->burst.gravity * seconds};
        if (!calm)
            it->at = vec_moved(it->at, it->speed.x * seconds, it->speed.y * seconds);
        float spent = unit_clamp(it->age / it->life), grown = calm ? 0.5f : spent * (2 - spent);
        float size = mix(it->burst.size, it->burst.end_size, grown) * it->size;
        stamps_add(it->burst.hidden ? hidden : seen, (Stamp){.art = it->burst.art,
                                                             .at = it->at,
                                                             .scale = evenly(size),
                                                             .tint = it->burst.tint,
                                                             .fade = spent * spent,
                                                             .shine = 0.3f});
    }
}

static float wrapped(float value, int cells)
{
    float length = (float)cells * CELL_PIXELS;
    return lesser(value - floorf(value / length) * length, length - 0.01f);
}

static void drift(Mote *mote, int number, const Level *level, const World *world)
{
    float seconds = mote->rested, eddy = 3 * sinf(mote->at.x / 9 + (float)number);
    mote->rested = 0;
    mote->at.x = wrapped(mote->at.x + mote->speed.x * seconds, level->width);
    mote->at.y = wrapped(mote->at.y + (mote->speed.y + eddy) * seconds, level->height);
    bool lit = is_lit(level, world, point_of(mote->at));
    mote->shown = approach(mote->shown, lit, seconds * (lit ? 2 : 8));
}

/* A mote moves about half a pixel in a shift, so between two it can rest, and its cell with it. */
void dust_draw(Particles *particles, const Level *level, const World *world, float seconds,
               Stamps *stamps)
{
    particles->shift = (particles->shift + 1) % DUST_SHIFTS;
    for (int i = 0; i < particles->dust_count; i++) {
        Mote *mote = &particles->dust[i];
        mote->rested += seconds;
        if (i % DUST_SHIFTS == particles->shift && seconds > 0)
            drift(mote, i, level, world);
        stamps_add(stamps, (Stamp){.art = ART_MOTE,
                                   .at = mote->at,
                                   .scale = evenly(mote->size),
                                   .tint = DUST_COLOUR,
                                   .fade = 1 - 0.55f * mote->shown,
                                   .shine = 0.6f});
    }
}
