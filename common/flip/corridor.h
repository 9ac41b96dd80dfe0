/* Gravity Flip's level files: the header line `game: gravity-flip`, then a row for the ceiling and
 * one for the floor, with `x` for an obstacle and `.` for a free place. */
#pragma once

#include "common/base/diagnostics.h"
#include "common/flip/flip.h"

/* On failure `report` holds the error and `corridor` is not usable. */
bool corridor_parse(Corridor *corridor, const uint8_t *bytes, size_t size, Diagnostics *report);

/* The five corridors that are compiled in. False only in a build whose level files are broken. */
bool flip_course_load(FlipCourse *course);
