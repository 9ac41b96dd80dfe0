#include "common/wire/codec.h"

#include <msgpack.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/wire/scan.h"

enum {
    ARRAY_HEADER_ROOM = 3,
    ZONE_CHUNK_SIZE = 32 * sizeof(msgpack_object),
};

struct Decoder {
    msgpack_zone zone;
};

struct Codec {
    bool ok;
    uint32_t field_count; /* so far */

    const msgpack_object_array *fields; /* when reading */

    msgpack_packer packer; /* when writing */
    uint8_t *buffer;
    size_t used, capacity;
};

Decoder *decoder_create(void)
{
    Decoder *decoder = malloc(sizeof *decoder);
    if (decoder && msgpack_zone_init(&decoder->zone, ZONE_CHUNK_SIZE))
        return decoder;
    free(decoder);
    return NULL;
}

void decoder_destroy(Decoder *decoder)
{
    if (decoder)
        msgpack_zone_destroy(&decoder->zone);
    free(decoder);
}

static int append(void *context, const char *bytes, size_t size)
{
    Codec *codec = context;
    codec_require(codec, size <= codec->capacity - codec->used);
    if (codec->ok && size > 0) {
        memcpy(codec->buffer + codec->used, bytes, size);
        codec->used += size;
    }
    return 0;
}

Bytes codec_write(CodecFields *fields, const void *message, uint8_t *buffer, size_t capacity)
{
    Codec codec = {.ok = true, .used = ARRAY_HEADER_ROOM, .capacity = capacity};
    codec.buffer = buffer;
    msgpack_packer_init(&codec.packer, &codec, append);
    fields(&codec, (void *)message);

    /* Only now is the array's length known, and with it the size of its header. */
    size_t end = codec.used, start = codec.field_count < 16 ? ARRAY_HEADER_ROOM - 1 : 0;
    codec.used = start;
    msgpack_pack_array(&codec.packer, codec.field_count);
    return (Bytes){buffer + start, codec.ok ? end - start : 0};
}

bool codec_read(Decoder *decoder, CodecFields *fields, Bytes bytes, void *message)
{
    if (!scan_is_modest(bytes))
        return false;
    msgpack_zone_clear(&decoder->zone);
    msgpack_object root;
    if (msgpack_unpack((const char *)bytes.data, bytes.size, NULL, &decoder->zone, &root) !=
            MSGPACK_UNPACK_SUCCESS ||
        root.type != MSGPACK_OBJECT_ARRAY)
        return false;
    Codec codec = {.ok = true, .fields = &root.via.array};
    fields(&codec, message);
    return codec.ok;
}

bool codec_is_reading(const Codec *codec)
{
    return codec->fields != NULL;
}

bool codec_has_more(const Codec *codec, bool has_them)
{
    return codec_is_reading(codec) ? codec->field_count < codec->fields->size : has_them;
}

void codec_require(Codec *codec, bool holds)
{
    codec->ok = codec->ok && holds;
}

/* Moves on to the next field. Returns whether that is to be written. */
static bool next_is_written(Codec *codec)
{
    codec->field_count++;
    return !codec_is_reading(codec);
}

/* The field being read. A failed or too short message gives nil, which no field accepts. */
static const msgpack_object *field(Codec *codec)
{
    static const msgpack_object nil = {.type = MSGPACK_OBJECT_NIL};
    codec_require(codec, codec->field_count <= codec->fields->size);
    return codec->ok ? &codec->fields->ptr[codec->field_count - 1] : &nil;
}

static int64_t read_number(Codec *codec, const msgpack_object *object, int64_t low, int64_t high)
{
    bool is_number = object->type == MSGPACK_OBJECT_NEGATIVE_INTEGER ||
                     (object->type == MSGPACK_OBJECT_POSITIVE_INTEGER && object->via.i64 >= 0);
    codec_require(codec, is_number && object->via.i64 >= low && object->via.i64 <= high);
    return codec->ok ? object->via.i64 : low;
}

void codec_bool(Codec *codec, bool *value)
{
    if (next_is_written(codec)) {
        (*value ? msgpack_pack_true : msgpack_pack_false)(&codec->packer);
        return;
    }
    const msgpack_object *object = field(codec);
    codec_require(codec, object->type == MSGPACK_OBJECT_BOOLEAN);
    *value = codec->ok && object->via.boolean;
}

void codec_int(Codec *codec, int *value, int low, int high)
{
    if (next_is_written(codec))
        msgpack_pack_int(&codec->packer, *value);
    else
        *value = (int)read_number(codec, field(codec), low, high);
}

void codec_u8(Codec *codec, uint8_t *value)
{
    if (next_is_written(codec))
        msgpack_pack_uint8(&codec->packer, *value);
    else
        *value = (uint8_t)read_number(codec, field(codec), 0, UINT8_MAX);
}

void codec_u32(Codec *codec, uint32_t *value)
{
    if (next_is_written(codec))
        msgpack_pack_uint32(&codec->packer, *value);
    else
        *value = (uint32_t)read_number(codec, field(codec), 0, UINT32_MAX);
}

/* Returns whether the field was plain text that fits. */
static bool carry_text(Codec *codec, char *text, size_t capacity)
{
    if (next_is_written(codec)) {
        msgpack_pack_str(&codec->packer, strlen(text));
        msgpack_pack_str_body(&codec->packer, text, strlen(text));
        return true;
    }
    const msgpack_object *object = field(codec);
    const msgpack_object_str *string = &object->via.str;
    bool fits = object->type == MSGPACK_OBJECT_STR && string->size < capacity &&
                text_is_plain(string->ptr, string->size);
    memset(text, 0, capacity);
    if (fits && string->size > 0)
        memcpy(text, string->ptr, string->size);
    return fits;
}

void codec_text(Codec *codec, char *text, size_t capacity)
{
    codec_require(codec, carry_text(codec, text, capacity));
}

void codec_text_or_empty(Codec *codec, char *text, size_t capacity)
{
    carry_text(codec, text, capacity);
}

void codec_bytes(Codec *codec, Bytes *bytes, size_t limit)
{
    if (next_is_written(codec)) {
        msgpack_pack_bin(&codec->packer, bytes->size);
        msgpack_pack_bin_body(&codec->packer, bytes->data, bytes->size);
        return;
    }
    const msgpack_object *object = field(codec);
    codec_require(codec, object->type == MSGPACK_OBJECT_BIN && object->via.bin.size <= limit);
    *bytes = codec->ok ? (Bytes){(const uint8_t *)object->via.bin.ptr, object->via.bin.size}
                       : (Bytes){0};
}

void codec_fixed_bytes(Codec *codec, uint8_t *bytes, size_t size)
{
    Bytes carried = {bytes, size};
    codec_bytes(codec, &carried, size);
    codec_require(codec, carried.size == size);
    if (codec_is_reading(codec) && codec->ok && carried.data)
        memcpy(bytes, carried.data, size);
}

void codec_numbers(Codec *codec, int32_t *numbers, size_t *count, size_t limit)
{
    if (next_is_written(codec)) {
        msgpack_pack_array(&codec->packer, *count);
        for (size_t i = 0; i < *count; i++)
            msgpack_pack_int32(&codec->packer, numbers[i]);
        return;
    }
    const msgpack_object *object = field(codec);
    codec_require(codec, object->type == MSGPACK_OBJECT_ARRAY && object->via.array.size <= limit);
    *count = codec->ok ? object->via.array.size : 0;
    for (size_t i = 0; i < *count; i++)
        numbers[i] = (int32_t)read_number(codec, &object->via.array.ptr[i], INT32_MIN, INT32_MAX);
}
