#include "client/play/level_watch.h"

#include <string.h>

#include "common/base/text.h"
#include "common/level/parse.h"

static bool is_same(const LevelSource *a, const LevelSource *b)
{
    if (!a->bytes || !b->bytes)
        return a->bytes == b->bytes;
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

WatchResult level_watch_poll(LevelWatch *watch, Level *level)
{
    LevelSource source;
    Diagnostics report;
    if (!load_level_source(&source, watch->path, &report))
        source = (LevelSource){0};
    if (is_same(&source, &watch->source) && (source.bytes || watch->broken)) {
        level_source_free(&source);
        return WATCH_UNCHANGED;
    }
    level_source_free(&watch->source);
    watch->source = source;
    const char *slash = strrchr(watch->path, '/');
    text_copy_plain(watch->name, sizeof watch->name, slash ? slash + 1 : watch->path);

    Level fresh;
    watch->broken =
        !source.bytes || !level_parse(&fresh, source.name, source.bytes, source.size, &report);
    watch->report = report;
    if (watch->broken)
        return WATCH_BROKEN;
    *level = fresh;
    return WATCH_LOADED;
}

void level_watch_close(LevelWatch *watch)
{
    level_source_free(&watch->source);
}
