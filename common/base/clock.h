/* Time as logic sees it: a number that is passed in, counted from any fixed moment. */
#pragma once

#include <stdint.h>

typedef int64_t Micros;

#define MILLISECOND ((Micros)1000)
#define SECOND (1000 * MILLISECOND)
