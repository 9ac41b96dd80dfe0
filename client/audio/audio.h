/* The game's sound, on SDL's default device. With no device, or one that goes away, every call
 * still works and nothing is heard. Call it from one thread. */
#pragma once

#include <stdbool.h>

#include "client/audio/sounds.h"
#include "common/sim/world.h"

typedef struct Audio Audio;

/* Starts SDL's audio subsystem by itself. NULL only when out of memory. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* Once each time round the main loop, however rarely: looks for a device when there is none. */
void audio_update(Audio *audio);
bool audio_has_device(const Audio *audio);

/* Volumes run from 0 to 100. Pass `muted` for a hidden window too. */
void audio_set_volumes(Audio *audio, int effects, int ambience, bool muted);

/* The tune's, likewise; `muted` holds for it too. */
void audio_set_music_volume(Audio *audio, int music);

/* Fades over to it, and to its tune. */
void audio_set_ambience(Audio *audio, Ambience ambience);
Ambience level_ambience(const Level *level);

void audio_play(Audio *audio, Sound sound);

/* At the start of every attempt: plays the opening and picks the level's ambience. */
void audio_start_level(Audio *audio, const Level *level);

/* After each tick, with the events of that tick. Ticks may be skipped, shown again or replayed
 * after a rollback, and nothing sounds twice. Leave out a death or a win until it is certain. */
void audio_follow_world(Audio *audio, const Level *level, const World *world, Events events);

/* In its place, with each world that is shown backwards. */
void audio_follow_rewind(Audio *audio, const World *world);

/* When play goes on from an earlier world, after a rewind or a death. */
void audio_resume(Audio *audio, const World *world);
