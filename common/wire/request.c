#include "common/wire/request.h"

#include <limits.h>

static void entry_fields(Codec *codec, EntryRequest *entry)
{
    codec_int(codec, &entry->kind, 0, ENTRY_RETURN);
    codec_fixed_bytes(codec, entry->token.bytes, sizeof entry->token.bytes);
    codec_text(codec, entry->name, sizeof entry->name);
    codec_text(codec, entry->code.symbols, sizeof entry->code.symbols);
    codec_text(codec, entry->password, sizeof entry->password);
    codec_bool(codec, &entry->has_old_token);
    codec_fixed_bytes(codec, entry->old_token.bytes, sizeof entry->old_token.bytes);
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
    case REQUEST_RESTART: codec_u32(codec, &request->number); break;
    case REQUEST_READY:
    case REQUEST_PAUSE: codec_bool(codec, &request->yes); break;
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
