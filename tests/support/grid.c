#include "tests/support/grid.h"

#include <string.h>

#include "common/level/parse.h"
#include "tests/support/test.h"

const Level *grid(const char *text)
{
    static Level level;
    Diagnostics report;
    if (!level_parse(&level, "test", (const uint8_t *)text, strlen(text), &report))
        fail_msg("line %d: %s", report.error.line, report.error.message);
    return &level;
}
