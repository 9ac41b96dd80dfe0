/* CPU time, which a busy machine does not stretch as it does the clock's. */
#pragma once

#include <time.h>

static inline double cpu_milliseconds(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}
