/* What is pasted into the terminal that started the game. Reading it blocks, so from the first call
 * on a thread does that for as long as the process lasts. */
#pragma once

#include <stdbool.h>

enum {
    TYPED_SIZE = 4096, /* more than this, before any is taken, waits */
};

/* Never waits. Takes a line, and with it those after it that look like its wrapped rest. */
bool typed_replies_take(char text[TYPED_SIZE]);
