/* Lines on their way to standard error. A thread writes them, so a reader who stops reading, a
 * paused terminal or a hung disk holds up nobody else. */
#pragma once

#include <stdbool.h>

/* Until this, and without a thread to be had, lines are written at once. */
void spool_start(void);

/* False if there is no room for it. */
bool spool_add(const char *line);

/* Waits a moment for what is left to be written. */
void spool_finish(void);
