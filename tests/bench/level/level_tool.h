/* Runs a release's darkroom-level, and measures it from outside. */
#pragma once

#include "tests/bench/first_release.h"

typedef struct {
    double cpu_seconds, peak_megabytes;
    int matches; /* lines of its output that hold the text that was looked for */
} ToolRun;

/* `arguments` ends with NULL. Ends the benchmark if the tool cannot be run. */
ToolRun level_tool_run(Release release, const char *const arguments[], const char *looked_for);
