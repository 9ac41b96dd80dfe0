#include "common/wire/query.h"

#include <limits.h>
#include <string.h>

enum {
    KIND_QUERY,
    KIND_INFO,
    HEADER_SIZE = QUERY_PREFIX_SIZE + 2, /* the prefix, the kind, and the message's size */
};

static const uint8_t prefix[QUERY_PREFIX_SIZE] = {0xFF, 0xFF, 0xFF, 0xFF};

static void query_fields(Codec *codec, void *message)
{
    Query *query = message;
    codec_u32(codec, &query->nonce);
    codec_bool(codec, &query->discovery);
}

static void info_fields(Codec *codec, void *message)
{
    ServerInfo *info = message;
    codec_u32(codec, &info->nonce);
    codec_int(codec, &info->protocol_oldest, 0, UINT16_MAX);
    codec_int(codec, &info->protocol_newest, 0, UINT16_MAX);
    codec_text(codec, info->version, sizeof info->version);
    codec_u32(codec, &info->cookie);
    codec_fixed_bytes(codec, info->key.bytes, sizeof info->key.bytes);
    codec_int(codec, &info->rooms, 0, INT_MAX);
    codec_int(codec, &info->max_rooms, 0, INT_MAX);
    codec_int(codec, &info->players, 0, INT_MAX);
    codec_bool(codec, &info->dedicated);
    codec_bool(codec, &info->needs_password);
    codec_bool(codec, &info->draining);
    codec_text(codec, info->name, sizeof info->name);
    if (codec_has_more(codec, info->minds_thin_lines))
        codec_bool(codec, &info->minds_thin_lines);
}

bool query_has_prefix(Bytes datagram)
{
    return datagram.size >= sizeof prefix && memcmp(datagram.data, prefix, sizeof prefix) == 0;
}

/* Returns the size without the padding. */
static size_t write_datagram(uint8_t kind, CodecFields *fields, const void *message,
                             uint8_t buffer[QUERY_SIZE])
{
    uint8_t packed[QUERY_SIZE - HEADER_SIZE];
    Bytes body = codec_write(fields, message, packed, sizeof packed);
    memset(buffer, 0, QUERY_SIZE);
    memcpy(buffer, prefix, sizeof prefix);
    buffer[QUERY_PREFIX_SIZE] = kind;
    buffer[QUERY_PREFIX_SIZE + 1] = (uint8_t)body.size;
    memcpy(buffer + HEADER_SIZE, body.data, body.size);
    return HEADER_SIZE + body.size;
}

static bool read_datagram(Decoder *decoder, uint8_t kind, CodecFields *fields, Bytes datagram,
                          void *message)
{
    if (datagram.size < HEADER_SIZE || !query_has_prefix(datagram) ||
        datagram.data[QUERY_PREFIX_SIZE] != kind)
        return false;
    Bytes body = {datagram.data + HEADER_SIZE, datagram.data[QUERY_PREFIX_SIZE + 1]};
    return body.size <= datagram.size - HEADER_SIZE && codec_read(decoder, fields, body, message);
}

Bytes query_write(const Query *query, uint8_t buffer[QUERY_SIZE])
{
    write_datagram(KIND_QUERY, query_fields, query, buffer);
    return (Bytes){buffer, QUERY_SIZE};
}

Bytes server_info_write(const ServerInfo *info, uint8_t buffer[QUERY_SIZE])
{
    return (Bytes){buffer, write_datagram(KIND_INFO, info_fields, info, buffer)};
}

bool query_read(Decoder *decoder, Bytes datagram, Query *query)
{
    return datagram.size >= QUERY_SIZE &&
           read_datagram(decoder, KIND_QUERY, query_fields, datagram, query);
}

bool server_info_read(Decoder *decoder, Bytes datagram, ServerInfo *info)
{
    *info = (ServerInfo){0};
    return read_datagram(decoder, KIND_INFO, info_fields, datagram, info);
}
