#include "server/dedicated/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <uv.h>

#include "common/base/text.h"

enum {
    VALUE_SIZE = 512,
};

static void add_key(Record *record, const char *key)
{
    bool is_first = record->line.length == 0;
    if (record->format == RECORD_JSON)
        printout_add(&record->line, "%c\"%s\":", is_first ? '{' : ',', key);
    else
        printout_add(&record->line, "%s%s=", is_first ? "" : " ", key);
}

static bool is_one_word(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "0123456789.:-_");
    return length > 0 && text[length] == '\0';
}

void record_text(Record *record, const char *key, const char *text)
{
    char plain[VALUE_SIZE];
    text_copy_plain(plain, sizeof plain, text);
    add_key(record, key);
    if (record->format == RECORD_TEXT && is_one_word(plain)) {
        printout_add(&record->line, "%s", plain);
        return;
    }
    /* Plain text has no control characters, which leaves two to escape. */
    printout_add(&record->line, "\"");
    for (const char *at = plain; *at; at++)
        printout_add(&record->line, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    printout_add(&record->line, "\"");
}

void record_number(Record *record, const char *key, int64_t number)
{
    add_key(record, key);
    printout_add(&record->line, "%" PRId64, number);
}

void record_flag(Record *record, const char *key, bool flag)
{
    add_key(record, key);
    printout_add(&record->line, "%s", flag ? "true" : "false");
}

static void format_time(char *text, size_t capacity)
{
    uv_timeval64_t now = {0};
    uv_gettimeofday(&now);
    time_t seconds = (time_t)now.tv_sec;
    size_t length = strftime(text, capacity, "%Y-%m-%dT%H:%M:%S", gmtime(&seconds));
    snprintf(text + length, capacity - length, ".%03dZ", (int)(now.tv_usec / 1000));
}

void record_begin_event(Record *record, RecordFormat format, const char *level, const char *event)
{
    *record = (Record){.format = format};
    char time[40];
    format_time(time, sizeof time);
    if (format == RECORD_TEXT) {
        printout_add(&record->line, "%s %s %s", time, level, event);
        return;
    }
    record_text(record, "time", time);
    record_text(record, "level", level);
    record_text(record, "event", event);
}

const char *record_end(Record *record)
{
    printout_add(&record->line, "%s\n", record->format == RECORD_JSON ? "}" : "");
    return record->line.text;
}
