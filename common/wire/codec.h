/* A message is a MessagePack array of fields. Each kind of message has one function that names its
 * fields in order, and a Codec runs it to write or to read, so the two cannot drift apart.
 *
 * Reading checks every type and range; after the first failure the rest does nothing. Fields past
 * the known ones are ignored, which is how a message grows. Writing leaves the message as it is. */
#pragma once

#include <stdbool.h>

#include "common/wire/protocol.h"

typedef struct Codec Codec;
typedef void CodecFields(Codec *codec, void *message);

/* Scratch memory for reading, reused from one message to the next. */
typedef struct Decoder Decoder;

Decoder *decoder_create(void);
void decoder_destroy(Decoder *decoder);

/* Returns the part of `buffer` that holds the message, which is empty if it does not fit. */
Bytes codec_write(CodecFields *fields, const void *message, uint8_t *buffer, size_t capacity);

/* Any Bytes in the message point into `bytes`. */
bool codec_read(Decoder *decoder, CodecFields *fields, Bytes bytes, void *message);

bool codec_is_reading(const Codec *codec);

/* Before fields that a later release added: whether to go on with them. When writing that is
 * `has_them`, and when reading it is whether the sender sent any. */
bool codec_has_more(const Codec *codec, bool has_them);

/* Fails the message unless `holds`. */
void codec_require(Codec *codec, bool holds);

void codec_bool(Codec *codec, bool *value);
void codec_int(Codec *codec, int *value, int low, int high);
void codec_u8(Codec *codec, uint8_t *value);
void codec_u32(Codec *codec, uint32_t *value);

/* Plain text, which fits `capacity` with its terminator. */
void codec_text(Codec *codec, char *text, size_t capacity);

/* The same, but anything else reads as empty text instead of failing. */
void codec_text_or_empty(Codec *codec, char *text, size_t capacity);

void codec_fixed_bytes(Codec *codec, uint8_t *bytes, size_t size);
void codec_bytes(Codec *codec, Bytes *bytes, size_t limit);
void codec_numbers(Codec *codec, int32_t *numbers, size_t *count, size_t limit);
