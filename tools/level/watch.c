#include "tools/level/watch.h"

#include <stdio.h>
#include <uv.h>

#define SECOND UINT64_C(1000000000)
#define REFRESH_TIME (SECOND / 5)

bool watch_allows(Watch *watch, int states)
{
    uint64_t now = uv_hrtime();
    int seconds = (int)((now - watch->started) / SECOND);
    if (now - watch->shown >= REFRESH_TIME) {
        watch->shown = now;
        if (uv_guess_handle(fileno(stderr)) == UV_TTY)
            watch->shown_width = fprintf(stderr, "\r%s: %d of %d states, %d s", watch->task, states,
                                         watch->states, seconds);
    }
    return watch->seconds == 0 || seconds < watch->seconds;
}

void watch_start(Watch *watch, const char *task)
{
    watch->task = task;
    watch->started = watch->shown = uv_hrtime();
    watch->shown_width = 0;
}

void watch_stop(Watch *watch)
{
    if (watch->shown_width > 0)
        fprintf(stderr, "\r%*s\r", watch->shown_width, "");
}
