#include "common/wire/notice.h"

#include <limits.h>

enum {
    MAX_COUNTDOWN_MS = 60000,
};

static void room_fields(Codec *codec, RoomState *room)
{
    codec_text(codec, room->code.symbols, sizeof room->code.symbols);
    codec_int(codec, &room->phase, 0, PHASE_FLIPPING);
    codec_int(codec, &room->game, 0, GAME_GRAVITY_FLIP);
    codec_int(codec, &room->host_spirit, LUMEN, UMBRA);
    for (SeatState *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++) {
        codec_int(codec, &seat->presence, 0, PRESENCE_AWAY);
        codec_text(codec, seat->name, sizeof seat->name);
        codec_bool(codec, &seat->ready);
        codec_bool(codec, &seat->paused);
    }
    codec_u32(codec, &room->knock);
    codec_text(codec, room->knocker, sizeof room->knocker);
    codec_u32(codec, &room->picks);
    codec_u32(codec, &room->level_serial);
    codec_u32(codec, &room->attempt);
    codec_u32(codec, &room->deaths);
    codec_bool(codec, &room->running);
    codec_int(codec, &room->clock_ms, INT_MIN, INT_MAX);
    codec_int(codec, &room->starts_in_ms, 0, MAX_COUNTDOWN_MS);
}

static void level_fields(Codec *codec, LevelNotice *level)
{
    codec_u32(codec, &level->serial);
    codec_text(codec, level->id, sizeof level->id);
    codec_bytes(codec, &level->file, LEVEL_MAX_BYTES);
}

static void world_fields(Codec *codec, WorldNotice *world)
{
    codec_u32(codec, &world->attempt);
    codec_numbers(codec, world->snapshot.fields, &world->snapshot.count, SNAPSHOT_MAX_FIELDS);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        codec_key_span(codec, &world->keys[id], 0);
}

static void flip_fields(Codec *codec, FlipNotice *flip)
{
    codec_u32(codec, &flip->revision);
    codec_int(codec, &flip->action, 0, FLIP_RESTART);
    codec_int(codec, &flip->result, 0, FLIP_RESTARTED);
    for (int level = 0; level < FLIP_LEVELS; level++) {
        Corridor *corridor = &flip->course.corridors[level];
        codec_u8(codec, &corridor->columns);
        codec_fixed_bytes(codec, corridor->obstacles, sizeof corridor->obstacles);
    }
    FlipState *state = &flip->state;
    codec_u8(codec, &state->phase);
    codec_u8(codec, &state->level);
    codec_u8(codec, &state->column);
    codec_fixed_bytes(codec, state->path, sizeof state->path);
    codec_u8(codec, &state->failure_count);
    for (int i = 0; i < FLIP_MAX_FAILURES; i++) {
        codec_u8(codec, &state->failures[i].column);
        codec_u8(codec, &state->failures[i].action);
    }
    codec_require(codec,
                  flip_course_is_valid(&flip->course) && flip_state_is_valid(&flip->course, state));
}

static void win_fields(Codec *codec, WinNotice *win)
{
    codec_u32(codec, &win->attempt);
    codec_text(codec, win->level_id, sizeof win->level_id);
    codec_u32(codec, &win->tick);
    codec_u32(codec, &win->checksum_high);
    codec_u32(codec, &win->checksum_low);
}

void notice_fields(Codec *codec, void *message)
{
    Notice *notice = message;
    codec_int(codec, &notice->type, 0, INT_MAX);
    switch (notice->type) {
    case NOTICE_GOODBYE: codec_int(codec, &notice->refusal, 0, INT_MAX); break;
    case NOTICE_ROOM: room_fields(codec, &notice->room); break;
    case NOTICE_LEVEL: level_fields(codec, &notice->level); break;
    case NOTICE_WORLD: world_fields(codec, &notice->world); break;
    case NOTICE_FLIP: flip_fields(codec, &notice->flip); break;
    case NOTICE_WIN: win_fields(codec, &notice->win); break;
    case NOTICE_WELCOME:
        codec_int(codec, &notice->welcome.seat, SEAT_HOST, SEAT_GUEST);
        codec_text(codec, notice->welcome.public_address, sizeof notice->welcome.public_address);
        break;
    case NOTICE_CHAT:
        codec_int(codec, &notice->chat.seat, SEAT_HOST, SEAT_GUEST);
        codec_chat(codec, &notice->chat.chat);
        break;
    default: break;
    }
}
