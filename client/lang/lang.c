#include "client/lang/lang.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/embedded.h"
#include "common/base/text.h"
#include "common/base/util.h"

extern const EmbeddedFolder embedded_translations;

static bool belongs_to(const EmbeddedFile *file, Language language)
{
    const char *tag = language_tag(language);
    size_t length = strlen(tag);
    return strncmp(file->path, tag, length) == 0 && file->path[length] == '/';
}

/* All of a language's files as one text, which the caller frees. */
static char *join_files(Language language)
{
    size_t size = 1;
    for (size_t i = 0; i < embedded_translations.count; i++)
        if (belongs_to(&embedded_translations.files[i], language))
            size += embedded_translations.files[i].size + 1;

    char *text = calloc(size, 1), *end = text;
    for (size_t i = 0; text && i < embedded_translations.count; i++) {
        const EmbeddedFile *file = &embedded_translations.files[i];
        if (!belongs_to(file, language))
            continue;
        size_t mark = strncmp((const char *)file->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        memcpy(end, file->bytes + mark, file->size - mark);
        end += file->size - mark;
        *end++ = '\n';
    }
    return text;
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r", text[length - 1]))
        text[--length] = '\0';
    return text;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Translation *)a)->key, ((const Translation *)b)->key);
}

bool dictionary_read(Dictionary *book, char *text)
{
    *book = (Dictionary){.storage = text};
    if (!book->storage)
        return false;
    size_t lines = 1;
    for (const char *at = book->storage; *at; at++)
        lines += *at == '\n';
    book->entries = calloc(lines, sizeof *book->entries);
    if (!book->entries)
        return false;

    for (char *line = text, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        if (*next)
            *next++ = '\0';
        char *equals = strchr(line, '=');
        if (!equals || line[strspn(line, " \t")] == '#')
            continue;
        *equals = '\0';
        book->entries[book->count++] = (Translation){trim(line), trim(equals + 1)};
    }
    qsort(book->entries, book->count, sizeof *book->entries, compare_entries);
    return true;
}

bool lang_open(Lang *lang)
{
    *lang = (Lang){0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (!dictionary_read(&lang->books[language], join_files(language))) {
            lang_close(lang);
            return false;
        }
    }
    return true;
}

void lang_close(Lang *lang)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        free(lang->books[language].storage);
        free(lang->books[language].entries);
    }
    *lang = (Lang){0};
}

const char *lang_find(const Lang *lang, Language language, const char *key)
{
    const Dictionary *book = &lang->books[language];
    const Translation *found = bsearch(&(Translation){.key = key}, book->entries, book->count,
                                       sizeof *found, compare_entries);
    return found ? found->text : NULL;
}

const char *lang_text(const Lang *lang, const char *key)
{
    const char *text = lang_find(lang, lang->language, key);
    if (!text)
        text = lang_find(lang, LANGUAGE_EN, key);
    return text ? text : key;
}

static bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

void lang_fill(char *out, size_t capacity, const char *text, const char *const *values,
               size_t value_count)
{
    size_t used = 0;
    while (*text) {
        bool is_place = text[0] == '{' && text[1] >= '1' && text[1] <= '9' && text[2] == '}';
        if (is_place && (size_t)(text[1] - '1') < value_count) {
            text_copy_plain(out + used, capacity - used, values[text[1] - '1']);
            used += strlen(out + used);
            text += 3;
            continue;
        }
        size_t length = 1;
        while (is_continuation(text[length]))
            length++;
        if (used + length >= capacity)
            break;
        memcpy(out + used, text, length);
        used += length;
        text += length;
    }
    out[used] = '\0';
}
