/* Levels written inline in a test. */
#pragma once

#include "common/level/level.h"

/* The level that `text` describes, valid until the next call. Fails the test if it is refused. */
const Level *grid(const char *text);
