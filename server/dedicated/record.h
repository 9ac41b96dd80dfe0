/* One line of named values, as `key=value` text or as a JSON object: a log's event, or a status.
 * Whatever a value holds, it cannot end the line or pose as another value. */
#pragma once

#include <stdbool.h>

#include "server/dedicated/printout.h"

typedef enum {
    RECORD_TEXT,
    RECORD_JSON,
} RecordFormat;

/* Starts as all zeros but for its format. */
typedef struct {
    RecordFormat format;
    Printout line;
} Record;

/* Starts a log's line with the time, a level such as "info", and the event's name. */
void record_begin_event(Record *record, RecordFormat format, const char *level, const char *event);

void record_text(Record *record, const char *key, const char *text);
void record_number(Record *record, const char *key, int64_t number);
void record_flag(Record *record, const char *key, bool flag);

/* Ends the line, and returns it. */
const char *record_end(Record *record);
