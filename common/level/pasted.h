/* Takes off what comes along when a level is pasted from source code or Markdown. */
#pragma once

#include "common/level/lines.h"

/* Drops fences, declarations and brackets, and makes a line of each quoted row. False, with the
 * lines as they were, if memory runs out. */
bool pasted_unwrap(Lines *lines);
