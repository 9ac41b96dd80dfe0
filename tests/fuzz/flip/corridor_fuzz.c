/* Any bytes are either refused with a place, or are a corridor that can be played to its end. */
#include <stdlib.h>

#include "common/flip/corridor.h"
#include "tests/fuzz/fuzz.h"

static void require(bool holds)
{
    if (!holds)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    require(flip_read_action((const char *)data, size) != FLIP_RESTART);

    Corridor corridor;
    Diagnostics report;
    if (!corridor_parse(&corridor, data, size, &report)) {
        require(report.error.line >= 1 && report.error.column >= 1 && report.error.message[0]);
        return 0;
    }

    FlipCourse course = {{corridor, corridor, corridor, corridor, corridor}};
    require(flip_course_is_valid(&course));
    FlipState state = flip_start();
    for (int move = 0; move < FLIP_LEVELS * (corridor.columns - 1); move++) {
        bool blocked = corridor.obstacles[state.column + 1] == flip_side(&state);
        state = flip_reduce(&course, state, blocked ? FLIP_FLIP_ADVANCE : FLIP_ADVANCE, NULL);
        require(flip_state_is_valid(&course, &state));
    }
    require(state.phase == FLIP_COMPLETE);
    return 0;
}
