#include "client/audio/ambience.h"

#include "common/base/util.h"

enum {
    CHORD_NOTES = 3,
    BARS_A_CHORD = 2,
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
    const int *chord = chords[bar / BARS_A_CHORD % COUNT_OF(chords)];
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
    notes[count++] = held(TIMBRE_WARM, 2000, drones[bar / BARS_A_CHORD % COUNT_OF(drones)], 0, 2);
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

int ambience_compose(Ambience ambience, unsigned bar, Random *random,
                     Note notes[AMBIENCE_MAX_NOTES])
{
    switch (ambience) {
    case AMBIENCE_ROOM: return compose_room(bar, random, notes);
    case AMBIENCE_MINE: return compose_mine(bar, random, notes);
    default: return 0;
    }
}
