#include "common/wire/request.h"

#include <limits.h>

#include "common/base/text.h"
#include "common/match/match.h"

Request request_for_level(const char *id, Bytes file, bool start)
{
    Request request = {.type = REQUEST_PICK, .pick = {.start = start, .file = file}};
    text_copy_plain(request.pick.id, sizeof request.pick.id, id);
    return request;
}

Request request_for_built_in(const CatalogEntry *entry, bool start)
{
    return request_for_level(entry->id, (Bytes){entry->level->bytes, entry->level->size}, start);
}

static void entry_fields(Codec *codec, EntryRequest *entry)
{
    codec_int(codec, &entry->kind, 0, ENTRY_RETURN);
    codec_fixed_bytes(codec, entry->token.bytes, sizeof entry->token.bytes);
    codec_text(codec, entry->name, sizeof entry->name);
    codec_text(codec, entry->code.symbols, sizeof entry->code.symbols);
    codec_text(codec, entry->password, sizeof entry->password);
    codec_bool(codec, &entry->has_old_token);
    codec_fixed_bytes(codec, entry->old_token.bytes, sizeof entry->old_token.bytes);
    if (!codec_has_more(codec, entry->features != 0))
        return;
    codec_u32(codec, &entry->features);
    codec_u32(codec, &entry->level_serial);
    codec_text(codec, entry->first_unwon, sizeof entry->first_unwon);
}

static void pick_fields(Codec *codec, Pick *pick)
{
    codec_int(codec, &pick->game, 0, GAME_GRAVITY_FLIP);
    codec_bool(codec, &pick->start);
    codec_text(codec, pick->id, sizeof pick->id);
    codec_bytes(codec, &pick->file, LEVEL_MAX_BYTES);
}

void request_fields(Codec *codec, void *message)
{
    Request *request = message;
    codec_int(codec, &request->type, 0, INT_MAX);
    switch (request->type) {
    case REQUEST_ENTER: entry_fields(codec, &request->entry); break;
    case REQUEST_PICK: pick_fields(codec, &request->pick); break;
    case REQUEST_CHAT: codec_chat(codec, &request->chat); break;
    case REQUEST_HAVE_LEVEL:
    case REQUEST_SPIRIT:
    case REQUEST_SLOWDOWN:
    case REQUEST_HOLD_REWIND:
    case REQUEST_UNDO_RESTART:
    case REQUEST_ONWARD:
    case REQUEST_RESTART: codec_u32(codec, &request->number); break;
    case REQUEST_READY:
    case REQUEST_DEATH_RULE:
    case REQUEST_PAUSE: codec_bool(codec, &request->yes); break;
    case REQUEST_WORLD:
        if (codec_has_more(codec, request->yes))
            codec_bool(codec, &request->yes);
        break;
    case REQUEST_REWIND:
    case REQUEST_HINT:
        codec_u32(codec, &request->number);
        codec_u32(codec, &request->tick);
        if (request->type == REQUEST_HINT)
            codec_int(codec, &request->depth, HINT_PLACE, HINT_SOLUTION);
        break;
    case REQUEST_AGAIN:
    case REQUEST_ANSWER_KNOCK:
        codec_u32(codec, &request->number);
        codec_bool(codec, &request->yes);
        break;
    case REQUEST_FLIP:
        codec_u32(codec, &request->number);
        codec_text_or_empty(codec, request->action, sizeof request->action);
        break;
    default: break;
    }
}
