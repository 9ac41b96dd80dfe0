#include "common/wire/notice.h"

#include <limits.h>
#include <stdio.h>

enum {
    MAX_COUNTDOWN_MS = 60000,
};

Request request_for_flip(FlipAction action, uint32_t revision)
{
    Request request = {.type = action == FLIP_RESTART ? REQUEST_RESTART : REQUEST_FLIP,
                       .number = revision};
    snprintf(request.action, sizeof request.action,
             action == FLIP_ADVANCE ? "advance" : "flip-advance");
    return request;
}

Laggard room_laggard(const RoomState *room, Features wanted)
{
    if (!features_include(room->server_features, wanted))
        return LAGGARD_SERVER;
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        if (room->seats[id].presence != PRESENCE_EMPTY &&
            !features_include(room->seats[id].features, wanted))
            return (Laggard)id;
    return LAGGARD_NONE;
}

static void later_room_fields(Codec *codec, RoomState *room)
{
    codec_u32(codec, &room->server_features);
    codec_u32(codec, &room->level_features);
    for (SeatState *seat = room->seats; seat < room->seats + SEAT_COUNT; seat++) {
        codec_u32(codec, &seat->features);
        codec_bool(codec, &seat->holds_rewind);
        codec_text(codec, seat->first_unwon, sizeof seat->first_unwon);
    }
    codec_bool(codec, &room->restarts_after_death);
    codec_int(codec, &room->slowdown, 0, FULL_SPEED - SLOWEST_SPEED);
    codec_int(codec, &room->asked_by, SEAT_HOST, SEAT_GUEST);
    codec_bool(codec, &room->moves_on);

    Attempt *attempt = &room->attempt;
    codec_int(codec, &attempt->began, 0, UINT8_MAX);
    codec_u32(codec, &attempt->began_at);
    codec_bool(codec, &attempt->is_aided);
    codec_bool(codec, &attempt->was_slowed);
    codec_bool(codec, &attempt->can_undo_restart);
    codec_u32(codec, &attempt->hint.count);
    codec_int(codec, &attempt->hint.depth, HINT_NONE, HINT_SOLUTION);
    codec_u32(codec, &attempt->hint.tick);
}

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
    codec_u32(codec, &room->attempt.number);
    codec_u32(codec, &room->attempt.deaths);
    codec_bool(codec, &room->running);
    codec_int(codec, &room->clock_ms, INT_MIN, INT_MAX);
    codec_int(codec, &room->starts_in_ms, 0, MAX_COUNTDOWN_MS);
    if (codec_has_more(codec, room->server_features != 0))
        later_room_fields(codec, room);
}

static void level_fields(Codec *codec, LevelNotice *level)
{
    codec_u32(codec, &level->serial);
    codec_text(codec, level->id, sizeof level->id);
    codec_bytes(codec, &level->file, LEVEL_MAX_BYTES);
    if (codec_has_more(codec, level->is_own))
        codec_bool(codec, &level->is_own);
}

static void world_fields(Codec *codec, WorldNotice *world)
{
    codec_u32(codec, &world->attempt);
    codec_numbers(codec, world->snapshot.fields, &world->snapshot.count, SNAPSHOT_MAX_FIELDS);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        codec_key_span(codec, &world->keys[id], 0);
    if (codec_has_more(codec, world->past.size > 0))
        codec_bytes(codec, &world->past, PAST_MAX_BYTES);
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

static void welcome_fields(Codec *codec, Welcome *welcome)
{
    Whereabouts *whereabouts = &welcome->whereabouts;
    codec_int(codec, &welcome->seat, SEAT_HOST, SEAT_GUEST);
    codec_text(codec, whereabouts->public_address, sizeof whereabouts->public_address);
    if (!codec_has_more(codec, welcome->by_old_token || whereabouts->udp_port != 0))
        return;
    codec_bool(codec, &welcome->by_old_token);
    codec_int(codec, &whereabouts->udp_port, 0, UINT16_MAX);
    codec_int(codec, &whereabouts->page_port, 0, UINT16_MAX);
    codec_text(codec, whereabouts->page_url, sizeof whereabouts->page_url);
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
    case NOTICE_WELCOME: welcome_fields(codec, &notice->welcome); break;
    case NOTICE_CHAT:
        codec_int(codec, &notice->chat.seat, SEAT_HOST, SEAT_GUEST);
        codec_chat(codec, &notice->chat.chat);
        break;
    default: break;
    }
}
