/* Any bytes give an error with a place, or a route that survives being written and read. */
#include <stdlib.h>
#include <string.h>

#include "common/match/route.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics report;
    Route route, again;
    if (!route_parse(&route, data, size, &report)) {
        if (report.error.line < 1 || report.error.column < 1 || route.keys)
            abort();
        return 0;
    }
    char *text = route_format(&route);
    if (!text || !route_parse(&again, (const uint8_t *)text, strlen(text), &report) ||
        again.ticks != route.ticks ||
        (route.ticks > 0 && memcmp(again.keys, route.keys, route.ticks * sizeof *route.keys) != 0))
        abort();
    free(text);
    route_free(&route);
    route_free(&again);
    return 0;
}
