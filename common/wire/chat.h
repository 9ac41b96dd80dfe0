/* What players say to each other. A client's request and the server's notice carry the same. */
#pragma once

#include "common/sim/units.h"
#include "common/wire/codec.h"

typedef enum {
    CHAT_TEXT,
    CHAT_PHRASE, /* by number, so that it is shown in the reader's language */
    CHAT_PING,   /* marks a spot in the level */
} ChatKind;

/* The numbers are the wire's: add only at the end. */
typedef enum {
    PHRASE_WAIT,
    PHRASE_GO,
    PHRASE_COME_HERE,
    PHRASE_PUSH_THE_LAMP,
    PHRASE_STAY_THERE,
    PHRASE_START_OVER,
    PHRASE_SORRY,
    PHRASE_WELL_DONE,
    PHRASE_COUNT,
} Phrase;

/* A kind or a phrase from a later version is carried as it is, and is for the reader to skip. */
typedef struct {
    int kind; /* a ChatKind */
    char text[CHAT_TEXT_SIZE];
    int phrase;
    int x, y; /* in pixels of the level */
} Chat;

static inline void codec_chat(Codec *codec, Chat *chat)
{
    codec_int(codec, &chat->kind, 0, UINT8_MAX);
    codec_text(codec, chat->text, sizeof chat->text);
    codec_int(codec, &chat->phrase, 0, UINT8_MAX);
    codec_int(codec, &chat->x, 0, LEVEL_MAX_WIDTH * CELL_PIXELS);
    codec_int(codec, &chat->y, 0, LEVEL_MAX_HEIGHT * CELL_PIXELS);
}
