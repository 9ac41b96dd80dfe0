#include "client/store/document.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "common/base/text.h"
#include "common/level/lines.h"

#define FORMAT_KEY "format"
#define LAST_LINE "end"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    FIRST_CAPACITY = 64, /* a power of two */
    SLOTS_PER_ENTRY = 2,
};

static bool is_entry_for(const Document *document, uint32_t slot, const char *key)
{
    return strcmp(document->entries[slot - 1].key, key) == 0;
}

/* The key's slot in the index, or the free one that it would take. */
static uint32_t *slot_for(const Document *document, const char *key)
{
    size_t mask = SLOTS_PER_ENTRY * document->capacity - 1;
    size_t at = (size_t)random_hash(0, key, strlen(key)) & mask;
    while (document->index[at] && !is_entry_for(document, document->index[at], key))
        at = (at + 1) & mask;
    return &document->index[at];
}

static Entry *find(const Document *document, const char *key)
{
    uint32_t slot = document->count > 0 ? *slot_for(document, key) : 0;
    return slot ? &document->entries[slot - 1] : NULL;
}

static void index_entry(Document *document, size_t number)
{
    if (document->entries[number].value)
        *slot_for(document, document->entries[number].key) = (uint32_t)number + 1;
}

static void index_all(Document *document)
{
    memset(document->index, 0, SLOTS_PER_ENTRY * document->capacity * sizeof *document->index);
    for (size_t i = 0; i < document->count; i++)
        index_entry(document, i);
}

static bool make_room(Document *document)
{
    if (document->count < document->capacity)
        return true;
    size_t capacity = document->capacity ? 2 * document->capacity : FIRST_CAPACITY;
    uint32_t *index = malloc(SLOTS_PER_ENTRY * capacity * sizeof *index);
    Entry *entries = index ? realloc(document->entries, capacity * sizeof *entries) : NULL;
    if (!entries) {
        free(index);
        return false;
    }
    free(document->index);
    document->index = index;
    document->entries = entries;
    document->capacity = capacity;
    index_all(document);
    return true;
}

static void put(Document *document, const char *key, const char *value)
{
    size_t key_size = strlen(key) + 1, value_size = value ? strlen(value) + 1 : 0;
    char *both = malloc(key_size + value_size);
    Entry *entry = both && value ? find(document, key) : NULL;
    if (!entry && !(both && make_room(document))) {
        free(both);
        document->out_of_memory = true;
        return;
    }
    memcpy(both, key, key_size);
    const char *copy = value ? memcpy(both + key_size, value, value_size) : NULL;
    if (entry) {
        free(entry->key);
        *entry = (Entry){both, copy};
    } else {
        document->entries[document->count] = (Entry){both, copy};
        index_entry(document, document->count++);
    }
}

const char *document_get(const Document *document, const char *key)
{
    const Entry *entry = find(document, key);
    return entry ? entry->value : NULL;
}

void document_set(Document *document, const char *key, const char *value)
{
    put(document, key, value);
}

void document_set_number(Document *document, const char *key, uint32_t number)
{
    char digits[sizeof "4294967295"];
    snprintf(digits, sizeof digits, "%" PRIu32, number);
    put(document, key, digits);
}

void document_comment(Document *document, const char *line)
{
    put(document, line, NULL);
}

void document_remove(Document *document, const char *key)
{
    Entry *entry = find(document, key);
    if (!entry)
        return;
    free(entry->key);
    document->count--;
    memmove(entry, entry + 1,
            (size_t)(document->entries + document->count - entry) * sizeof *entry);
    index_all(document);
}

void document_free(Document *document)
{
    for (size_t i = 0; i < document->count; i++)
        free(document->entries[i].key);
    free(document->entries);
    free(document->index);
    *document = (Document){0};
}

bool document_read_number(const char *value, uint32_t *number)
{
    if (!value || !*value)
        return false;
    uint64_t total = 0;
    for (; *value; value++) {
        if (*value < '0' || *value > '9')
            return false;
        total = total * 10 + (uint64_t)(*value - '0');
        if (total > UINT32_MAX)
            return false;
    }
    *number = (uint32_t)total;
    return true;
}

typedef struct {
    Document *document;
    EntryCheck *is_sound;
    uint32_t format;
    bool ended;
} Parser;

/* Cuts the blanks from both ends of the text from `start` to `end`, and terminates it. */
static char *trim(char *start, char *end)
{
    while (start < end && (*start == ' ' || *start == '\t'))
        start++;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return start;
}

static bool parse_entry(Parser *parser, char *line, bool may_be_cut)
{
    char *colon = strchr(line, ':');
    if (!colon || may_be_cut)
        return false;
    const char *value = trim(colon + 1, colon + strlen(colon));
    const char *key = trim(line, colon);
    if (strcmp(key, FORMAT_KEY) == 0)
        return parser->format == 0 && document_read_number(value, &parser->format);
    if (!*key || !text_is_plain(key, strlen(key)) || !text_is_plain(value, strlen(value)) ||
        !parser->is_sound(key, value))
        return false;
    document_set(parser->document, key, value);
    return true;
}

/* False for a damaged line. */
static bool parse_line(Parser *parser, char *start, char *end, bool is_last)
{
    if (memchr(start, '\0', (size_t)(end - start)))
        return false;
    char *line = trim(start, end);
    if (*line == '#')
        document_comment(parser->document, line);
    else if (strcmp(line, LAST_LINE) == 0)
        parser->ended = true;
    else if (*line)
        return parse_entry(parser, line, is_last && !parser->ended);
    return true;
}

/* Line by line, so that damage anywhere, zeros included, costs only its own line. */
static bool parse_utf8(Parser *parser, const uint8_t *bytes, size_t size)
{
    char *text = malloc(size + 1);
    if (!text) {
        parser->document->out_of_memory = true;
        return false;
    }
    memcpy(text, bytes, size);
    text[size] = '\0';

    bool whole = true;
    size_t mark = strlen(BYTE_ORDER_MARK);
    size_t start = strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    for (size_t at = start; at <= size; at++) {
        if (at < size && text[at] != '\n' && text[at] != '\r')
            continue;
        whole &= parse_line(parser, text + start, text + at, at == size);
        start = at + 1;
    }
    free(text);
    return whole;
}

/* What some Windows tools make of a file that they edit. */
static bool parse_utf16(Parser *parser, const uint8_t *bytes, size_t size)
{
    Lines lines;
    Diagnostics report;
    if (!lines_read(&lines, bytes, size, &report))
        return false;
    bool whole = true;
    for (int i = 0; i < lines.count; i++) {
        char *text = lines.items[i].text;
        whole &= parse_line(parser, text, text + strlen(text), i + 1 == lines.count);
    }
    lines_free(&lines);
    return whole;
}

DocumentHealth document_parse(Document *document, const uint8_t *bytes, size_t size,
                              EntryCheck *is_sound)
{
    *document = (Document){0};
    Parser parser = {document, is_sound, 0, false};
    bool wide =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    bool whole =
        (wide ? parse_utf16 : parse_utf8)(&parser, bytes, size) && size <= DOCUMENT_MAX_BYTES;

    if (parser.format > DOCUMENT_FORMAT) {
        document_free(document);
        return DOCUMENT_TOO_NEW;
    }
    return whole && parser.ended && parser.format > 0 ? DOCUMENT_WHOLE : DOCUMENT_DAMAGED;
}

char *document_print(const Document *document, size_t *size)
{
    size_t capacity = sizeof FORMAT_KEY ": 4294967295\n" LAST_LINE "\n";
    for (size_t i = 0; i < document->count; i++) {
        const Entry *entry = &document->entries[i];
        capacity += strlen(entry->key) + (entry->value ? strlen(entry->value) : 0) + sizeof ": ";
    }
    char *text = document->out_of_memory ? NULL : malloc(capacity);
    if (!text)
        return NULL;

    size_t used = (size_t)snprintf(text, capacity, FORMAT_KEY ": %d\n", DOCUMENT_FORMAT);
    for (size_t i = 0; i < document->count; i++) {
        const Entry *entry = &document->entries[i];
        const char *separator = !entry->value ? "" : *entry->value ? ": " : ":";
        used += (size_t)snprintf(text + used, capacity - used, "%s%s%s\n", entry->key, separator,
                                 entry->value ? entry->value : "");
    }
    *size = used + (size_t)snprintf(text + used, capacity - used, LAST_LINE "\n");
    return text;
}
