/* Text that is put together piece by piece, in a buffer of fixed size. */
#pragma once

#include "common/base/util.h"

enum {
    PRINTOUT_SIZE = 8192,
};

/* Starts as all zeros. */
typedef struct {
    size_t length;
    char text[PRINTOUT_SIZE];
} Printout;

/* Leaves out a piece that does not fit. */
void printout_add(Printout *printout, const char *format, ...) PRINTF_LIKE(2, 3);
