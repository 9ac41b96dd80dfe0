/* What the system knows about now, and about who is looking. */
#pragma once

#include <stdbool.h>

#include "common/base/clock.h"

/* Never steps, whatever is done to the wall clock. */
Micros system_now(void);

/* Whether anyone will see standard error. A desktop sends what its programs print to nowhere, to a
 * socket, or to a log already in use. */
bool system_errors_are_read(void);
