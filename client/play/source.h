/* Where the worlds of a level screen come from: a match on this machine, a room, or a recording. */
#pragma once

#include "client/online/view.h"

typedef struct WorldSource WorldSource;

typedef struct {
    void (*pass_time)(WorldSource *source, Intent intent, Micros elapsed);
    bool (*tick_is_due)(WorldSource *source);
    void (*play_tick)(WorldSource *source, const Keys keys[SPIRIT_COUNT]);
    /* Brings `view` up to date, and returns what has happened since it last did. */
    Events (*show)(WorldSource *source);

    /* A request as for a room. False if it was not taken. */
    bool (*ask)(WorldSource *source, Request request);
    /* All that is settled of the attempt. False if there is none. */
    bool (*copy_history)(WorldSource *source, History *history);
} SourceType;

/* The first member of each kind's own struct. */
struct WorldSource {
    const SourceType *type;
    const LevelInPlay *level; /* which `view` is of, when their serials agree */
    PlayView view;
};

typedef Keys KeyReader(void *context, SpiritId spirit);

/* Lets time pass, plays every tick that falls due, and returns what happened. Without `read`,
 * no keys are held. */
Events source_play(WorldSource *source, Intent intent, Micros elapsed, KeyReader *read,
                   void *context);

/* Asks for something of the attempt on show. */
bool source_ask(WorldSource *source, Request request);
