#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "client/store/contents.h"

#define LEVEL_PREFIX "best-ticks "
#define FLIP_KEY "gravity-flip-best"

enum {
    MAX_ID_LENGTH = 256, /* what follows is ignored */
    KEY_SIZE = sizeof LEVEL_PREFIX + 3 * MAX_ID_LENGTH,
};

/* A player's own level may be called anything, so bytes that a key cannot hold become %XX. */
static void level_key(char key[KEY_SIZE], const char *id)
{
    size_t used = (size_t)snprintf(key, KEY_SIZE, LEVEL_PREFIX);
    for (size_t i = 0; i < MAX_ID_LENGTH && id[i]; i++) {
        unsigned char byte = (unsigned char)id[i];
        bool as_it_is = byte > ' ' && byte <= '~' && byte != ':' && byte != '%';
        used += (size_t)snprintf(key + used, KEY_SIZE - used, as_it_is ? "%c" : "%%%02X", byte);
    }
}

static bool is_level_key(const char *key)
{
    return strncmp(key, LEVEL_PREFIX, strlen(LEVEL_PREFIX)) == 0;
}

static bool is_record_key(const char *key)
{
    return is_level_key(key) || strcmp(key, FLIP_KEY) == 0;
}

/* A time is better when lower, and a score when higher. */
static bool improve(Document *progress, const char *key, uint32_t number)
{
    uint32_t best;
    if (document_read_number(document_get(progress, key), &best) &&
        (is_level_key(key) ? number >= best : number <= best))
        return false;
    document_set_number(progress, key, number);
    return true;
}

LevelRecord progress_level(const Document *progress, const char *level_id)
{
    char key[KEY_SIZE];
    level_key(key, level_id);
    LevelRecord record = {0};
    record.won = document_read_number(document_get(progress, key), &record.best_ticks);
    return record;
}

int progress_flip_best(const Document *progress)
{
    uint32_t best = 0;
    document_read_number(document_get(progress, FLIP_KEY), &best);
    return best > INT_MAX ? INT_MAX : (int)best;
}

bool progress_record_win(Document *progress, const char *level_id, uint32_t ticks)
{
    char key[KEY_SIZE];
    level_key(key, level_id);
    return *level_id && improve(progress, key, ticks);
}

bool progress_record_flip_score(Document *progress, int score)
{
    return score > 0 && improve(progress, FLIP_KEY, (uint32_t)score);
}

void progress_merge(Document *progress, const Document *other)
{
    for (size_t i = 0; i < other->count; i++) {
        const Entry *entry = &other->entries[i];
        uint32_t number;
        if (is_record_key(entry->key) && document_read_number(entry->value, &number))
            improve(progress, entry->key, number);
    }
}

static bool is_sound(const char *key, const char *value)
{
    uint32_t number;
    return !is_record_key(key) || document_read_number(value, &number);
}

const FileKind PROGRESS_FILE = {
    .name = "progress.txt",
    .heading =
        "# Darkroom's progress: each level won, with its best time in sixtieths of a second.",
    .is_sound = is_sound,
};
