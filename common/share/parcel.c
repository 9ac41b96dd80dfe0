#include "common/share/parcel.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "common/base/text.h"
#include "common/sim/world.h"

enum {
    SIZE_BYTES = 3,
    STRETCH_BYTES = 2,
    KEY_BITS = 4,
    MAX_UNPACKED = LEVEL_NAME_SIZE + SIZE_BYTES + LEVEL_MAX_BYTES + STRETCH_BYTES * PROOF_MAX_TICKS,
    RAW_DEFLATE = -MAX_WBITS,
};

/* What most levels have in them. It is part of the format: no old code opens if it changes. */
static const char dictionary[] =
    "; allow: together: yes\ntorch-seconds: dark: yes\nlook: night-mine\nlook: hourglass\n"
    "look: shadow-play\n Lumen Umbra the light and the shadow, the lamp, the plate, the gate, the "
    "door. 光灵影灵光靈影靈，。\nname: \nname.zh-Hans: \nname.zh-Hant: \nhint: \nhint.zh-Hans: "
    "。\nhint.zh-Hant: 。\n\n##############################\n#............................#\n";

static uint8_t keys_at(const Route *route, uint32_t tick)
{
    const Keys *keys = route->keys[tick];
    return (uint8_t)((keys[LUMEN] & KEYS_ALL) | (keys[UMBRA] & KEYS_ALL) << KEY_BITS);
}

/* Returns where it ends. */
static uint8_t *lay_out(const Parcel *parcel, uint8_t *out)
{
    text_copy_plain((char *)out, LEVEL_NAME_SIZE, parcel->name);
    out += strlen((char *)out) + 1;
    for (int i = SIZE_BYTES; i-- > 0;)
        *out++ = (uint8_t)(parcel->size >> 8 * i);
    memcpy(out, parcel->file, parcel->size);
    out += parcel->size;

    const Route *proof = &parcel->proof;
    for (uint32_t start = 0, end = 0; start < proof->ticks; start = end) {
        uint8_t keys = keys_at(proof, start);
        while (end < proof->ticks && end - start < UINT8_MAX && keys_at(proof, end) == keys)
            end++;
        *out++ = keys;
        *out++ = (uint8_t)(end - start);
    }
    return out;
}

CodeProblem parcel_pack(const Parcel *parcel, uint8_t *packed, size_t *size)
{
    if (parcel->size > LEVEL_MAX_BYTES)
        return CODE_TOO_LARGE;
    if (parcel->proof.ticks > PROOF_MAX_TICKS)
        return CODE_PROOF_TOO_LONG;
    uint8_t *plain = malloc(MAX_UNPACKED);
    z_stream stream = {.next_in = plain, .avail_out = PARCEL_MAX_PACKED};
    CodeProblem problem = CODE_NO_MEMORY;
    if (plain && deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MAX_MEM_LEVEL,
                              Z_DEFAULT_STRATEGY) == Z_OK) {
        deflateSetDictionary(&stream, (const uint8_t *)dictionary, sizeof dictionary - 1);
        stream.next_out = packed;
        stream.avail_in = (uInt)(lay_out(parcel, plain) - plain);
        problem = deflate(&stream, Z_FINISH) == Z_STREAM_END ? CODE_OK : CODE_TOO_LARGE;
        *size = PARCEL_MAX_PACKED - stream.avail_out;
        deflateEnd(&stream);
    }
    free(plain);
    return problem;
}

static CodeProblem read_proof(Route *proof, const uint8_t *at, const uint8_t *end)
{
    for (; end - at >= STRETCH_BYTES && at[1] > 0; at += STRETCH_BYTES) {
        const Keys keys[SPIRIT_COUNT] = {[LUMEN] = at[0] & KEYS_ALL, [UMBRA] = at[0] >> KEY_BITS};
        if (proof->ticks + at[1] > PROOF_MAX_TICKS)
            return CODE_PROOF_TOO_LONG;
        if (!route_append(proof, keys, at[1]))
            return CODE_NO_MEMORY;
    }
    return at == end ? CODE_OK : CODE_DAMAGED;
}

static CodeProblem take_apart(Parcel *parcel, const uint8_t *plain, const uint8_t *end)
{
    const uint8_t *at = memchr(plain, 0, (size_t)(end - plain));
    if (!at || end - ++at < SIZE_BYTES)
        return CODE_DAMAGED;
    text_copy_plain(parcel->name, sizeof parcel->name, (const char *)plain);
    for (int i = 0; i < SIZE_BYTES; i++)
        parcel->size = parcel->size << 8 | *at++;
    if (parcel->size > LEVEL_MAX_BYTES)
        return CODE_TOO_LARGE;
    if (parcel->size > (size_t)(end - at))
        return CODE_DAMAGED;
    parcel->file = calloc(parcel->size + 1, 1);
    if (!parcel->file)
        return CODE_NO_MEMORY;
    memcpy(parcel->file, at, parcel->size);
    return read_proof(&parcel->proof, at + parcel->size, end);
}

CodeProblem parcel_unpack(Parcel *parcel, const uint8_t *packed, size_t size)
{
    *parcel = (Parcel){0};
    uint8_t *plain = malloc(MAX_UNPACKED);
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = plain, .avail_out = MAX_UNPACKED};
    CodeProblem problem = CODE_NO_MEMORY;
    if (plain && inflateInit2(&stream, RAW_DEFLATE) == Z_OK) {
        inflateSetDictionary(&stream, (const uint8_t *)dictionary, sizeof dictionary - 1);
        if (inflate(&stream, Z_FINISH) == Z_STREAM_END)
            problem = take_apart(parcel, plain, stream.next_out);
        else
            problem = stream.avail_out == 0 ? CODE_TOO_LARGE : CODE_DAMAGED;
        inflateEnd(&stream);
    }
    free(plain);
    if (problem != CODE_OK)
        parcel_free(parcel);
    return problem;
}

void parcel_free(Parcel *parcel)
{
    free(parcel->file);
    route_free(&parcel->proof);
    *parcel = (Parcel){0};
}

bool proof_holds(const Level *level, Route *proof)
{
    World world;
    world_start(level, &world);
    while (world.outcome == OUTCOME_PLAYING && world.tick < proof->ticks &&
           world.tick < PROOF_MAX_TICKS)
        world_step(level, &world, proof->keys[world.tick]);
    if (world.outcome == OUTCOME_WON)
        proof->ticks = world.tick;
    return world.outcome == OUTCOME_WON;
}
