#include "client/audio/audio.h"

#include <SDL.h>
#include <stdlib.h>

#include "client/audio/director.h"
#include "client/audio/synth.h"

enum {
    BUFFER_FRAMES = 1024,
    LOOK_AGAIN_MS = 2000,
    REWIND_BEAT_MS = 95,
};

struct Audio {
    bool has_subsystem;
    SDL_AudioDeviceID device; /* 0 while there is none */
    int devices_tried;        /* how many the system had at the last try; -1 to try anyway */
    Uint64 next_look, next_rewind_beat;
    int music_volume;
    bool muted;
    Director director;
    Synth synth; /* shared with the device's thread, under its lock */
};

static void fill(void *synth, Uint8 *stream, int size)
{
    synth_render(synth, (float *)(void *)stream, size / (int)(2 * sizeof(float)));
}

static void open_device(Audio *audio)
{
    SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = BUFFER_FRAMES,
        .callback = fill,
        .userdata = &audio->synth,
    };
    audio->devices_tried = SDL_GetNumAudioDevices(0);
    audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    SDL_PauseAudioDevice(audio->device, 0);
}

Audio *audio_open(void)
{
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio)
        return NULL;
    synth_init(&audio->synth, SDL_GetPerformanceCounter());
    audio->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (audio->has_subsystem)
        open_device(audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio && audio->has_subsystem) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
}

void audio_update(Audio *audio)
{
    if (!audio->has_subsystem || SDL_GetTicks64() < audio->next_look)
        return;
    if (audio->device && SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(audio->device);
        audio->device = 0;
        audio->devices_tried = -1;
    }
    /* A failed try can be slow and noisy, so the next waits until the devices have changed. */
    if (!audio->device && SDL_GetNumAudioDevices(0) != audio->devices_tried) {
        open_device(audio);
        audio->next_look = SDL_GetTicks64() + LOOK_AGAIN_MS;
    }
}

bool audio_has_device(const Audio *audio)
{
    return audio->device && SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_PLAYING;
}

void audio_set_volumes(Audio *audio, int effects, int ambience, bool muted)
{
    SDL_LockAudioDevice(audio->device);
    synth_set_volumes(&audio->synth, muted ? 0 : effects, muted ? 0 : ambience);
    SDL_UnlockAudioDevice(audio->device);
    audio->muted = muted;
    audio_set_music_volume(audio, audio->music_volume);
}

void audio_set_music_volume(Audio *audio, int music)
{
    audio->music_volume = music;
    SDL_LockAudioDevice(audio->device);
    synth_set_music_volume(&audio->synth, audio->muted ? 0 : music);
    SDL_UnlockAudioDevice(audio->device);
}

Ambience level_ambience(const Level *level)
{
    static const Ambience places[LOOK_COUNT] = {
        [LOOK_LIGHT_AND_SHADOW] = AMBIENCE_ROOM,
        [LOOK_NIGHT_MINE] = AMBIENCE_MINE,
        [LOOK_SHADOW_PLAY] = AMBIENCE_THEATRE,
        [LOOK_HOURGLASS] = AMBIENCE_TOWER,
    };
    return places[level->look];
}

void audio_set_ambience(Audio *audio, Ambience ambience)
{
    SDL_LockAudioDevice(audio->device);
    synth_set_ambience(&audio->synth, ambience);
    SDL_UnlockAudioDevice(audio->device);
}

/* With no device they are dropped, or they would all sound at once when one came. */
static void play_cues(Audio *audio, const SoundCue *cues, int count)
{
    if (count == 0 || !audio_has_device(audio))
        return;
    SDL_LockAudioDevice(audio->device);
    for (int i = 0; i < count; i++)
        synth_play(&audio->synth, cues[i]);
    SDL_UnlockAudioDevice(audio->device);
}

void audio_play(Audio *audio, Sound sound)
{
    play_cues(audio, &(SoundCue){.sound = sound}, 1);
}

void audio_start_level(Audio *audio, const Level *level)
{
    SoundCue opening = director_start(&audio->director, level);
    play_cues(audio, &opening, 1);
    audio_set_ambience(audio, level_ambience(level));
}

void audio_follow_world(Audio *audio, const Level *level, const World *world, Events events)
{
    SoundCues cues;
    director_follow(&audio->director, level, world, events, &cues);
    play_cues(audio, cues.cues, cues.count);
}

void audio_follow_rewind(Audio *audio, const World *world)
{
    if (SDL_GetTicks64() < audio->next_rewind_beat)
        return;
    audio->next_rewind_beat = SDL_GetTicks64() + REWIND_BEAT_MS;
    SoundCue cue = director_rewind(&audio->director, world);
    play_cues(audio, &cue, 1);
}

void audio_resume(Audio *audio, const World *world)
{
    director_resume(&audio->director, world);
}
