/* What a parser has to say about a file: at most one error, and some warnings. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "common/base/util.h"

enum {
    DIAGNOSTIC_MESSAGE_SIZE = 240,
    DIAGNOSTICS_MAX_WARNINGS = 32, /* further ones are dropped */
};

typedef struct {
    int line, column;                      /* from 1, in characters; 0 if unreadable */
    char message[DIAGNOSTIC_MESSAGE_SIZE]; /* what is wrong and how to mend it, as plain text */
} Diagnostic;

typedef struct {
    Diagnostic error;
    Diagnostic warnings[DIAGNOSTICS_MAX_WARNINGS];
    int warning_count;
} Diagnostics;

void diagnostics_clear(Diagnostics *report);

/* Returns false, for the parser to return in turn. */
bool diagnostics_fail(Diagnostics *report, int line, int column, const char *format, ...)
    PRINTF_LIKE(4, 5);

void diagnostics_warn(Diagnostics *report, int line, int column, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Prints `file:line:column: message`, a line each. */
void diagnostics_print_error(const Diagnostics *report, const char *file, FILE *out);
void diagnostics_print_warnings(const Diagnostics *report, const char *file, FILE *out);
