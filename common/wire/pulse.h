/* Pulses: the small unreliable messages that carry keys and confirmations. Each repeats every key
 * that the other end has not acknowledged, so losing one costs time and nothing else. */
#pragma once

#include "common/match/timeline.h"
#include "common/wire/codec.h"

enum {
    KEY_SPAN_MAX = 128,
    PULSE_STAMPS = 128, /* stamps count up to this and start again, to stay one byte long */
    PING_UNIT_MS = 4,
    MAX_PING_MS = 2000,
    PULSE_BUFFER_SIZE = KEY_SPAN_MAX + 64,
};

/* One player's keys for the `length` ticks before `end`. */
typedef struct {
    uint32_t end, length;
    Keys keys[KEY_SPAN_MAX];
} KeySpan;

typedef struct {
    int stamp;
    int ping_ms;
    bool attentive;   /* the game is running, and not stuck behind its window */
    uint32_t attempt; /* 0 outside one, and then the rest is not sent */
    uint32_t partner_ticks_held;
    KeySpan keys;
} ClientPulse;

typedef struct {
    int stamp;   /* of the client's latest pulse */
    int held_ms; /* since that arrived */
    int partner_ping_ms;
    uint32_t attempt; /* 0 outside one, and then the rest is not sent */
    uint32_t confirmed;
    uint32_t checksum; /* the low half of the world's at `confirmed` */
    uint32_t own_ticks_held;
    bool clock_runs;
    int clock_lead; /* the room's clock, in ticks past `confirmed` */
    KeySpan partner_keys;
} ServerPulse;

/* The keys from tick `first` on, as far as the log still has them and a span can hold. */
void key_span_from(KeySpan *span, const InputLog *log, uint32_t first);

/* Whether the span holds `tick`, and then its keys. */
bool key_span_at(const KeySpan *span, uint32_t tick, Keys *keys);

/* Two fields: the end, counted from `base`, and the keys as runs. */
void codec_key_span(Codec *codec, KeySpan *span, uint32_t base);

Bytes client_pulse_write(const ClientPulse *pulse, uint8_t buffer[PULSE_BUFFER_SIZE]);
Bytes server_pulse_write(const ServerPulse *pulse, uint8_t buffer[PULSE_BUFFER_SIZE]);
bool client_pulse_read(Decoder *decoder, Bytes bytes, ClientPulse *pulse);
bool server_pulse_read(Decoder *decoder, Bytes bytes, ServerPulse *pulse);
