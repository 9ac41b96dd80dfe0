#include "common/wire/pulse.h"

#include <limits.h>
#include <string.h>

enum {
    RUN_SHIFT = 4, /* a run is a byte: its length less one, then the keys */
    RUN_MAX = 16,
};

void key_span_from(KeySpan *span, const InputLog *log, uint32_t first)
{
    if (first > log->count)
        first = log->count;
    if (log->count - first > INPUT_LOG_SIZE)
        first = log->count - INPUT_LOG_SIZE;
    span->length = log->count - first < KEY_SPAN_MAX ? log->count - first : KEY_SPAN_MAX;
    span->end = first + span->length;
    for (uint32_t i = 0; i < span->length; i++)
        span->keys[i] = input_at(log, first + i);
}

bool key_span_at(const KeySpan *span, uint32_t tick, Keys *keys)
{
    if (tick >= span->end || span->end - tick > span->length)
        return false;
    *keys = span->keys[span->length - (span->end - tick)];
    return true;
}

static size_t pack_runs(const KeySpan *span, uint8_t runs[KEY_SPAN_MAX])
{
    size_t count = 0;
    for (uint32_t at = 0, length; at < span->length; at += length) {
        for (length = 1; length < RUN_MAX && at + length < span->length; length++)
            if (span->keys[at + length] != span->keys[at])
                break;
        runs[count++] = (uint8_t)((length - 1) << RUN_SHIFT | span->keys[at]);
    }
    return count;
}

static bool unpack_runs(Bytes runs, KeySpan *span)
{
    span->length = 0;
    for (size_t i = 0; i < runs.size; i++) {
        uint32_t length = (uint32_t)(runs.data[i] >> RUN_SHIFT) + 1;
        if (span->length + length > KEY_SPAN_MAX)
            return false;
        memset(span->keys + span->length, runs.data[i] & KEYS_ALL, length);
        span->length += length;
    }
    return span->length <= span->end;
}

/* A tick as its distance from `base`, which is usually one byte. */
static void codec_tick(Codec *codec, uint32_t *tick, uint32_t base)
{
    int distance = codec_is_reading(codec) ? 0 : (int)((int64_t)*tick - base);
    codec_int(codec, &distance, INT_MIN, INT_MAX);
    if (codec_is_reading(codec)) {
        int64_t value = (int64_t)base + distance;
        codec_require(codec, value >= 0 && value <= INT32_MAX);
        *tick = (uint32_t)value;
    }
}

static void codec_ping(Codec *codec, int *ping_ms)
{
    int units = codec_is_reading(codec) ? 0 : (*ping_ms + PING_UNIT_MS / 2) / PING_UNIT_MS;
    codec_int(codec, &units, 0, MAX_PING_MS / PING_UNIT_MS);
    if (codec_is_reading(codec))
        *ping_ms = units * PING_UNIT_MS;
}

void codec_key_span(Codec *codec, KeySpan *span, uint32_t base)
{
    uint8_t packed[KEY_SPAN_MAX];
    Bytes runs = {packed, codec_is_reading(codec) ? 0 : pack_runs(span, packed)};
    codec_tick(codec, &span->end, base);
    codec_bytes(codec, &runs, KEY_SPAN_MAX);
    if (codec_is_reading(codec))
        codec_require(codec, unpack_runs(runs, span));
}

static void client_pulse_fields(Codec *codec, void *message)
{
    ClientPulse *pulse = message;
    codec_int(codec, &pulse->stamp, 0, PULSE_STAMPS - 1);
    codec_ping(codec, &pulse->ping_ms);
    codec_bool(codec, &pulse->attentive);
    codec_u32(codec, &pulse->attempt);
    if (pulse->attempt == 0)
        return;
    codec_tick(codec, &pulse->partner_ticks_held, 0);
    codec_key_span(codec, &pulse->keys, pulse->partner_ticks_held);
}

static void server_pulse_fields(Codec *codec, void *message)
{
    ServerPulse *pulse = message;
    codec_int(codec, &pulse->stamp, 0, PULSE_STAMPS - 1);
    codec_int(codec, &pulse->held_ms, 0, INT_MAX);
    codec_ping(codec, &pulse->partner_ping_ms);
    codec_u32(codec, &pulse->attempt);
    if (pulse->attempt == 0)
        return;
    codec_tick(codec, &pulse->confirmed, 0);
    codec_u32(codec, &pulse->checksum);
    codec_tick(codec, &pulse->own_ticks_held, pulse->confirmed);
    codec_bool(codec, &pulse->clock_runs);
    codec_int(codec, &pulse->clock_lead, INT16_MIN, INT16_MAX);
    codec_key_span(codec, &pulse->partner_keys, pulse->confirmed);
}

Bytes client_pulse_write(const ClientPulse *pulse, uint8_t buffer[PULSE_BUFFER_SIZE])
{
    return codec_write(client_pulse_fields, pulse, buffer, PULSE_BUFFER_SIZE);
}

Bytes server_pulse_write(const ServerPulse *pulse, uint8_t buffer[PULSE_BUFFER_SIZE])
{
    return codec_write(server_pulse_fields, pulse, buffer, PULSE_BUFFER_SIZE);
}

bool client_pulse_read(Decoder *decoder, Bytes bytes, ClientPulse *pulse)
{
    return codec_read(decoder, client_pulse_fields, bytes, pulse);
}

bool server_pulse_read(Decoder *decoder, Bytes bytes, ServerPulse *pulse)
{
    return codec_read(decoder, server_pulse_fields, bytes, pulse);
}
