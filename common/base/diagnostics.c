#include "common/base/diagnostics.h"

#include <stdarg.h>

#include "common/base/text.h"

PRINTF_LIKE(4, 0)
static void describe(Diagnostic *diagnostic, int line, int column, const char *format, va_list args)
{
    /* A message may quote the file, which may hold anything. */
    char raw[2 * DIAGNOSTIC_MESSAGE_SIZE];
    vsnprintf(raw, sizeof raw, format, args);
    text_copy_plain(diagnostic->message, sizeof diagnostic->message, raw);
    diagnostic->line = line;
    diagnostic->column = column;
}

void diagnostics_clear(Diagnostics *report)
{
    report->error = (Diagnostic){0};
    report->warning_count = 0;
}

bool diagnostics_fail(Diagnostics *report, int line, int column, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    describe(&report->error, line, column, format, args);
    va_end(args);
    return false;
}

void diagnostics_warn(Diagnostics *report, int line, int column, const char *format, ...)
{
    if (report->warning_count == DIAGNOSTICS_MAX_WARNINGS)
        return;
    va_list args;
    va_start(args, format);
    describe(&report->warnings[report->warning_count++], line, column, format, args);
    va_end(args);
}

static void print(const Diagnostic *diagnostic, const char *file, const char *kind, FILE *out)
{
    if (diagnostic->line == 0)
        fprintf(out, "%s: %s%s\n", file, kind, diagnostic->message);
    else
        fprintf(out, "%s:%d:%d: %s%s\n", file, diagnostic->line, diagnostic->column, kind,
                diagnostic->message);
}

void diagnostics_print_error(const Diagnostics *report, const char *file, FILE *out)
{
    print(&report->error, file, "", out);
}

void diagnostics_print_warnings(const Diagnostics *report, const char *file, FILE *out)
{
    for (int i = 0; i < report->warning_count; i++)
        print(&report->warnings[i], file, "warning: ", out);
}
