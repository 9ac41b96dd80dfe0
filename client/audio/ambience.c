#include "client/audio/ambience.h"

#include "common/base/util.h"

enum {
    CHORD_NOTES = 3,
    SWELL_MS = 3200,
    HELD_MS = 14000, /* well into the next bar, so that there is never a gap */
};

static Note held(Timbre timbre, int start_ms, int pitch, int slide, int loudness)
{
    return (Note){timbre, start_ms, HELD_MS, pitch, slide, loudness, SWELL_MS};
}

static int pick(Random *random, const int *pitches, size_t count)
{
    return pitches[random_between(random, 0, (int32_t)count - 1)];
}

static int compose_room(unsigned bar, Random *random, Note *notes)
{
    static const int chords[][CHORD_NOTES] = {
        {D3, A3, FS4}, {B2, FS3, D4}, {E3, B3, FS4}, {A2, A3, E4}};
    static const int chimes[] = {A4, B4, D5, E5, FS5, A5};

    int count = 0;
    const int *chord = chords[bar / AMBIENCE_BARS_A_CHORD % COUNT_OF(chords)];
    for (int i = 0; i < CHORD_NOTES; i++)
        notes[count++] = held(i == 0 ? TIMBRE_WARM : TIMBRE_PURE, i * 1100, chord[i], 0, 4 - i);
    notes[count++] = held(TIMBRE_NOISE, 0, A3, 0, 2);

    int start_ms = random_between(random, 800, 2400);
    for (int left = random_between(random, 0, 3); left > 0; left--) {
        int pitch = pick(random, chimes, COUNT_OF(chimes));
        notes[count++] = (Note){TIMBRE_BELL, start_ms, 2600, pitch, 0, 3, 20};
        start_ms += 625 * random_between(random, 1, 2);
    }
    return count;
}

static int compose_mine(unsigned bar, Random *random, Note *notes)
{
    static const int drones[] = {FS2, FS2, E2, D3};
    static const int drips[] = {B5, D6, E6, FS6, A6};

    int count = 0;
    notes[count++] = held(TIMBRE_WARM, 0, B1, 0, 4);
    notes[count++] =
        held(TIMBRE_WARM, 2000, drones[bar / AMBIENCE_BARS_A_CHORD % COUNT_OF(drones)], 0, 2);
    int wind = random_between(random, D3, D4);
    notes[count++] = held(TIMBRE_NOISE, 0, wind, random_between(random, -7, 12), 5);
    if (random_chance(random, 30))
        notes[count++] = held(TIMBRE_PURE, 1000, FS4, -1, 1);

    for (int left = random_between(random, 1, 3); left > 0; left--) {
        int start_ms = random_between(random, 0, AMBIENCE_BAR_MS);
        int pitch = pick(random, drips, COUNT_OF(drips));
        notes[count++] = (Note){TIMBRE_PURE, start_ms, 90, pitch, 7, 4, 0};
        notes[count++] = (Note){TIMBRE_PURE, start_ms + 310, 90, pitch, 7, 1, 0};
    }
    return count;
}

static int compose_theatre(unsigned bar, Random *random, Note *notes)
{
    static const int drones[] = {E3, FS3, D3, E3};
    static const int chimes[] = {E6, FS6, A6, B6};

    int count = 0;
    notes[count++] = held(TIMBRE_WARM, 0, A2, 0, 3);
    notes[count++] =
        held(TIMBRE_PURE, 1400, drones[bar / AMBIENCE_BARS_A_CHORD % COUNT_OF(drones)], 0, 3);
    notes[count++] = held(TIMBRE_NOISE, 0, E4, random_between(random, -3, 3), 2);
    if (random_chance(random, 20))
        notes[count++] = (Note){TIMBRE_BELL, 2500, 6000, A2, -1, 5, 40};
    int start_ms = random_between(random, 500, 4000);
    for (int left = random_chance(random, 35) ? 4 : 0; left > 0; left--) {
        notes[count++] =
            (Note){TIMBRE_PURE, start_ms, 900, pick(random, chimes, COUNT_OF(chimes)), 0, 1, 0};
        start_ms += random_between(random, 70, 220);
    }
    return count;
}

static int compose_tower(unsigned bar, Random *random, Note *notes)
{
    static const int drones[][2] = {{E2, B3}, {D2, A3}, {B1, FS3}, {E2, B3}};

    int count = 0;
    const int *drone = drones[bar / AMBIENCE_BARS_A_CHORD % COUNT_OF(drones)];
    notes[count++] = held(TIMBRE_WARM, 0, drone[0], 0, 4);
    notes[count++] = held(TIMBRE_PURE, 1200, drone[1], 0, 2);
    notes[count++] = held(TIMBRE_NOISE, 0, random_between(random, D6, A6), -5, 1);
    if (random_chance(random, 50))
        notes[count++] =
            (Note){TIMBRE_NOISE, random_between(random, 0, 3000), 2200, E7, -9, 2, 700};
    return count;
}

int ambience_compose(Ambience ambience, unsigned bar, Random *random,
                     Note notes[AMBIENCE_MAX_NOTES])
{
    switch (ambience) {
    case AMBIENCE_ROOM: return compose_room(bar, random, notes);
    case AMBIENCE_MINE: return compose_mine(bar, random, notes);
    case AMBIENCE_THEATRE: return compose_theatre(bar, random, notes);
    case AMBIENCE_TOWER: return compose_tower(bar, random, notes);
    default: return 0;
    }
}
