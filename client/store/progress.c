#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "client/store/contents.h"

#define LEVEL_PREFIX "best-ticks "
#define MEDALS_PREFIX "medals "
#define TAUGHT_PREFIX "taught "
#define FLIP_KEY "gravity-flip-best"

enum {
    MAX_ID_LENGTH = 256, /* what follows is ignored */
    /* The first release knows a win only by its time, so one without has this: 99:59.98. */
    NO_TIME = 359999,
    KEY_SIZE = sizeof LEVEL_PREFIX + 3 * MAX_ID_LENGTH,
};

/* A player's own level may be called anything, so bytes that a key cannot hold become %XX. */
static void key_for(char key[KEY_SIZE], const char *prefix, const char *id)
{
    size_t used = (size_t)snprintf(key, KEY_SIZE, "%s", prefix);
    for (size_t i = 0; i < MAX_ID_LENGTH && id[i]; i++) {
        unsigned char byte = (unsigned char)id[i];
        bool as_it_is = byte > ' ' && byte <= '~' && byte != ':' && byte != '%';
        used += (size_t)snprintf(key + used, KEY_SIZE - used, as_it_is ? "%c" : "%%%02X", byte);
    }
}

static bool has_prefix(const char *key, const char *prefix)
{
    return strncmp(key, prefix, strlen(prefix)) == 0;
}

static bool is_record_key(const char *key)
{
    return has_prefix(key, LEVEL_PREFIX) || has_prefix(key, MEDALS_PREFIX) ||
           has_prefix(key, TAUGHT_PREFIX) || strcmp(key, FLIP_KEY) == 0;
}

/* A time is better when lower, and all else when higher. */
static bool improve(Document *progress, const char *key, uint32_t number)
{
    uint32_t best;
    if (document_read_number(document_get(progress, key), &best) &&
        (has_prefix(key, LEVEL_PREFIX) ? number >= best : number <= best))
        return false;
    document_set_number(progress, key, number);
    return true;
}

LevelRecord progress_level(const Document *progress, const char *level_id)
{
    char key[KEY_SIZE];
    key_for(key, LEVEL_PREFIX, level_id);
    LevelRecord record = {0};
    record.won = document_read_number(document_get(progress, key), &record.best_ticks);
    if (record.best_ticks >= NO_TIME)
        record.best_ticks = 0;

    uint32_t medals = record.won ? MEDAL_WON : MEDAL_NONE;
    key_for(key, MEDALS_PREFIX, level_id);
    document_read_number(document_get(progress, key), &medals);
    record.medal = medals > MEDAL_PAR ? MEDAL_PAR : (Medal)medals;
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
    key_for(key, LEVEL_PREFIX, level_id);
    return *level_id && improve(progress, key, ticks);
}

bool progress_record_medal(Document *progress, const char *level_id, Medal medal)
{
    char key[KEY_SIZE];
    key_for(key, MEDALS_PREFIX, level_id);
    bool is_first_win = progress_record_win(progress, level_id, NO_TIME);
    return (medal > MEDAL_WON && improve(progress, key, medal)) || is_first_win;
}

bool progress_was_taught(const Document *progress, const char *lesson)
{
    char key[KEY_SIZE];
    key_for(key, TAUGHT_PREFIX, lesson);
    return document_get(progress, key) != NULL;
}

bool progress_record_lesson(Document *progress, const char *lesson)
{
    char key[KEY_SIZE];
    key_for(key, TAUGHT_PREFIX, lesson);
    return improve(progress, key, 1);
}

bool progress_record_flip_score(Document *progress, int score)
{
    return score > 0 && improve(progress, FLIP_KEY, (uint32_t)score);
}

bool progress_has_any(const Document *document)
{
    for (size_t i = 0; i < document->count; i++)
        if (is_record_key(document->entries[i].key))
            return true;
    return false;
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
