/* Text that is put together piece by piece, in a buffer of fixed size. */
#pragma once

#include "common/base/util.h"

enum {
    DRAFT_SIZE = 8192,
};

/* Starts as all zeros. */
typedef struct {
    size_t length;
    char text[DRAFT_SIZE];
} Draft;

/* Leaves out a piece that does not fit. */
void draft_add(Draft *draft, const char *format, ...) PRINTF_LIKE(2, 3);
