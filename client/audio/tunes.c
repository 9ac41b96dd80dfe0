#include "client/audio/tunes.h"

#include <string.h>

enum {
    ECHO_EVERY = 4, /* bars, in the round in which the melody rests */
    OCTAVE = 12,
};

typedef struct {
    Note lead, harmony, beat; /* how each is played */
    /* A character for each step of a bar: `0` to `2` for a note of the chord, `x` and `o` for a
     * high and a low beat. */
    const char *accompaniment;
    uint8_t chords[TUNE_BARS / AMBIENCE_BARS_A_CHORD][3];
    uint8_t melody[TUNE_BARS][TUNE_MAX_STEPS]; /* 0 for no new note */
} Tune;

/* clang-format off */
static const Tune TUNES[AMBIENCE_COUNT] = {
    /* Bells: a high voice calls, and a low one answers. */
    [AMBIENCE_ROOM] = {
        .lead = {TIMBRE_BELL, .length_ms = 1900, .loudness = 7},
        .harmony = {TIMBRE_PURE, .length_ms = 2000, .loudness = 3, .swell_ms = 30},
        .accompaniment = "0..1..2.0..2..1.",
        .chords = {{D3, A3, FS4}, {B2, FS3, D4}, {E3, B3, FS4}, {A2, A3, E4}},
        .melody = {
            {FS5, 0,   A5,  0,   B5,  0,   A5,  FS5, E5,  0,   0,   FS5, D5,  0,   0,   0},
            {0,   0,   FS4, 0,   A4,  0,   B4,  0,   D5,  0,   0,   B4,  A4,  0,   0,   0},
            {FS5, 0,   A5,  0,   B5,  0,   D6,  B5,  A5,  0,   0,   B5,  FS5, 0,   0,   0},
            {0,   0,   D4,  0,   FS4, 0,   A4,  0,   B4,  0,   0,   A4,  B4,  0,   0,   0},
            {E5,  0,   FS5, 0,   B5,  0,   0,   A5,  FS5, 0,   E5,  0,   0,   0,   D5,  0},
            {E5,  0,   0,   0,   B4,  0,   A4,  0,   B4,  0,   0,   D5,  E5,  0,   0,   0},
            {A5,  0,   FS5, 0,   E5,  0,   D5,  E5,  FS5, 0,   0,   E5,  B4,  0,   0,   0},
            {A4,  0,   B4,  0,   E5,  0,   0,   FS5, D5,  0,   0,   0,   0,   0,   0,   0},
        }},
    /* A low flute, and a slow pulse far down. */
    [AMBIENCE_MINE] = {
        .lead = {TIMBRE_WARM, .length_ms = 2600, .loudness = 6, .swell_ms = 160},
        .harmony = {TIMBRE_PLUCK, .length_ms = 2400, .loudness = 4},
        .accompaniment = "0.1...2.....",
        .chords = {{B2, FS3, D3}, {B2, FS3, A3}, {E3, B3, B2}, {D3, A3, FS3}},
        .melody = {
            {B3,  0,   0,   D4,  0,   E4,  FS4, 0,   0,   0,   0,   0},
            {0,   0,   0,   A4,  0,   FS4, E4,  0,   0,   0,   0,   0},
            {B3,  0,   0,   D4,  0,   E4,  FS4, 0,   A4,  B4,  0,   0},
            {0,   0,   0,   A4,  0,   0,   FS4, 0,   0,   0,   0,   0},
            {E4,  0,   0,   FS4, 0,   A4,  B4,  0,   0,   D5,  0,   0},
            {B4,  0,   A4,  FS4, 0,   0,   E4,  0,   0,   0,   0,   0},
            {D4,  0,   0,   FS4, 0,   E4,  D4,  0,   0,   A3,  0,   0},
            {B3,  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0},
        }},
    /* The theatre's zither and wood block. */
    [AMBIENCE_THEATRE] = {
        .lead = {TIMBRE_PLUCK, .length_ms = 1300, .loudness = 8},
        .harmony = {TIMBRE_PLUCK, .length_ms = 1700, .loudness = 4},
        .beat = {TIMBRE_PURE, .length_ms = 60, .pitch = A5, .slide = -2, .loudness = 3},
        .accompaniment = "0...o.1.2...x.x.1...o.x.",
        .chords = {{A2, E3, A3}, {FS3, A3, E4}, {D3, A3, B3}, {E3, B3, A3}},
        .melody = {
            {E5,  0,   0,   FS5, A5,  0,   0,   0,   B5,  A5,  FS5, 0,
             E5,  0,   D5,  0,   E5,  0,   0,   0,   0,   0,   0,   0},
            {B4,  0,   D5,  0,   E5,  0,   FS5, E5,  D5,  0,   B4,  0,
             A4,  0,   0,   0,   0,   0,   0,   0,   A4,  B4,  D5,  E5},
            {FS5, 0,   0,   A5,  B5,  0,   0,   0,   D6,  B5,  A5,  0,
             FS5, 0,   E5,  0,   FS5, 0,   0,   0,   0,   0,   0,   0},
            {A5,  0,   FS5, 0,   E5,  0,   0,   FS5, E5,  D5,  B4,  0,
             E5,  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0},
            {D5,  0,   D5,  0,   B4,  0,   D5,  0,   A4,  0,   0,   B4,
             FS4, 0,   0,   0,   A4,  0,   B4,  0,   D5,  0,   E5,  0},
            {FS5, 0,   FS5, 0,   E5,  0,   A5,  0,   D5,  0,   0,   E5,
             B4,  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0},
            {E5,  0,   0,   FS5, A5,  0,   B5,  0,   A5,  FS5, E5,  0,
             D5,  0,   B4,  0,   E5,  0,   0,   D5,  B4,  0,   0,   0},
            {FS4, 0,   A4,  0,   B4,  0,   E5,  D5,  B4,  0,   0,   0,
             A4,  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0},
        }},
    /* A musical box over a clock. The second half is the first upside down. */
    [AMBIENCE_TOWER] = {
        .lead = {TIMBRE_BELL, .length_ms = 1100, .loudness = 6},
        .harmony = {TIMBRE_WARM, .length_ms = 2800, .loudness = 3, .swell_ms = 60},
        .beat = {TIMBRE_NOISE, .length_ms = 40, .pitch = B6, .loudness = 3},
        .accompaniment = "0.x.1.o.2.x.1.o.x.o.",
        .chords = {{E3, B3, FS4}, {D3, A3, E4}, {B2, FS3, D4}, {E3, A3, B3}},
        .melody = {
            {E6, 0,  B5, 0,  A5, 0,  FS5,E5, 0,  0,  D6, 0,  B5, 0,  FS5,0,  E5, D5, 0,  0},
            {B5, 0,  A5, 0,  FS5,0,  E5, 0,  D5, 0,  B4, 0,  0,  0,  0,  0,  0,  0,  0,  0},
            {D6, 0,  A5, 0,  FS5,0,  E5, D5, 0,  0,  B5, 0,  A5, 0,  E5, 0,  D5, B4, 0,  0},
            {A5, 0,  FS5,0,  E5, 0,  B4, 0,  D5, 0,  E5, 0,  0,  0,  0,  0,  0,  0,  0,  0},
            {E4, 0,  A4, 0,  B4, 0,  D5, E5, 0,  0,  FS4,0,  A4, 0,  D5, 0,  E5, FS5,0,  0},
            {A4, 0,  B4, 0,  D5, 0,  E5, 0,  FS5,0,  A5, 0,  0,  0,  0,  0,  0,  0,  0,  0},
            {FS4,0,  B4, 0,  D5, 0,  E5, FS5,0,  0,  A4, 0,  B4, 0,  E5, 0,  FS5,A5, 0,  0},
            {B4, 0,  D5, 0,  E5, 0,  A5, 0,  FS5,0,  E5, 0,  0,  0,  0,  0,  0,  0,  0,  0},
        }},
};
/* clang-format on */

static Note played(Note note, int start_ms, int pitch)
{
    note.start_ms = start_ms;
    note.pitch = pitch;
    return note;
}

int tune_compose(Ambience place, unsigned bar, Note notes[TUNE_MAX_NOTES])
{
    const Tune *tune = &TUNES[place];
    if (!tune->accompaniment)
        return 0;
    bool resting = bar / TUNE_BARS % 2 == 1;
    const uint8_t *melody = tune->melody[bar % TUNE_BARS];
    const uint8_t *chord = tune->chords[bar % TUNE_BARS / AMBIENCE_BARS_A_CHORD];
    int count = 0, steps = (int)strlen(tune->accompaniment);
    for (int step = 0; step < steps; step++) {
        int start_ms = AMBIENCE_BAR_MS * step / steps;
        char mark = tune->accompaniment[step];
        if (melody[step] != 0 && (!resting || bar % ECHO_EVERY == 2))
            notes[count++] = played(tune->lead, start_ms, melody[step] - (resting ? OCTAVE : 0));
        if (mark == 'x' || mark == 'o')
            notes[count++] = played(tune->beat, start_ms, tune->beat.pitch - (mark == 'o' ? 5 : 0));
        else if (mark != '.')
            notes[count++] = played(tune->harmony, start_ms, chord[mark - '0']);
    }
    return count;
}
