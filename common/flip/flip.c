#include "common/flip/flip.h"

#include <string.h>
#include <utf8proc.h>

#include "common/base/util.h"

FlipState flip_start(void)
{
    return (FlipState){.phase = FLIP_PLAYING, .path = {FLIP_FLOOR}};
}

static FlipSide side_after(FlipSide side, FlipAction action)
{
    if (action == FLIP_ADVANCE)
        return side;
    return side == FLIP_FLOOR ? FLIP_CEILING : FLIP_FLOOR;
}

static FlipResult fail(FlipState *state, FlipAction action)
{
    for (int i = 0; i < state->failure_count; i++)
        if (state->failures[i].column == state->column && state->failures[i].action == action)
            return FLIP_BUMPED_AGAIN;

    state->failures[state->failure_count++] = (FlipFailure){state->column, (uint8_t)action};
    if (state->failure_count < FLIP_MAX_FAILURES)
        return FLIP_BUMPED;
    state->phase = FLIP_DEADLOCKED;
    return FLIP_STUCK;
}

static FlipResult clear_level(FlipState *state)
{
    uint8_t next = (uint8_t)(state->level + 1);
    if (next == FLIP_LEVELS) {
        state->phase = FLIP_COMPLETE;
        return FLIP_FINISHED;
    }
    *state = flip_start();
    state->level = next;
    return FLIP_CLEARED;
}

static FlipResult apply(const FlipCourse *course, FlipState *state, FlipAction action)
{
    if (action == FLIP_RESTART) {
        *state = flip_start();
        return FLIP_RESTARTED;
    }
    if (state->phase != FLIP_PLAYING || (action != FLIP_ADVANCE && action != FLIP_FLIP_ADVANCE))
        return FLIP_IGNORED;

    const Corridor *corridor = &course->corridors[state->level];
    FlipSide side = side_after(flip_side(state), action);
    if (corridor->obstacles[state->column + 1] == side)
        return fail(state, action);

    state->path[++state->column] = (uint8_t)side;
    return state->column + 1 == corridor->columns ? clear_level(state) : FLIP_MOVED;
}

FlipState flip_reduce(const FlipCourse *course, FlipState state, FlipAction action,
                      FlipResult *result)
{
    FlipResult what = apply(course, &state, action);
    if (result)
        *result = what;
    return state;
}

/* Unicode's spaces too: an input method for Chinese types a wide one. */
static const char *skip_space(const char *at, const char *end)
{
    while (at < end) {
        int32_t c;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)at, end - at, &c);
        if (size <= 0 ||
            !((c >= '\t' && c <= '\r') || utf8proc_category(c) == UTF8PROC_CATEGORY_ZS))
            break;
        at += size;
    }
    return at;
}

/* Steps over `word`, in any case, if it comes next. */
static bool take(const char **at, const char *end, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(end - *at) < length)
        return false;
    for (size_t i = 0; i < length; i++) {
        char c = (*at)[i];
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != word[i])
            return false;
    }
    *at += length;
    return true;
}

FlipAction flip_read_action(const char *text, size_t length)
{
    if (!text)
        return FLIP_NO_ACTION;
    const char *end = text + length;
    const char *at = skip_space(text, end);

    bool flips = take(&at, end, "flip");
    if (flips && !take(&at, end, "-")) {
        at = skip_space(at, end);
        if (!take(&at, end, "+"))
            return FLIP_NO_ACTION;
        at = skip_space(at, end);
    }
    if (!take(&at, end, "advance") || skip_space(at, end) != end)
        return FLIP_NO_ACTION;
    return flips ? FLIP_FLIP_ADVANCE : FLIP_ADVANCE;
}

static bool corridor_is_valid(const Corridor *corridor)
{
    if (corridor->columns < FLIP_MIN_COLUMNS || corridor->columns > FLIP_MAX_COLUMNS)
        return false;
    for (int column = 0; column < FLIP_MAX_COLUMNS; column++) {
        bool has_obstacle = column > 0 && column < corridor->columns;
        if (corridor->obstacles[column] > (has_obstacle ? FLIP_CEILING : 0))
            return false;
    }
    return true;
}

bool flip_course_is_valid(const FlipCourse *course)
{
    for (int level = 0; level < FLIP_LEVELS; level++)
        if (!corridor_is_valid(&course->corridors[level]))
            return false;
    return true;
}

/* Plays the level as `state` says that it was played, and sees whether that leads to `state`. */
bool flip_state_is_valid(const FlipCourse *course, const FlipState *state)
{
    if (state->level >= FLIP_LEVELS || state->column >= FLIP_MAX_COLUMNS ||
        state->failure_count > FLIP_MAX_FAILURES)
        return false;

    FlipState replay = flip_start();
    replay.level = state->level;
    for (int column = 0; column <= state->column; column++) {
        for (int i = 0; i < state->failure_count; i++)
            if (state->failures[i].column == column)
                apply(course, &replay, (FlipAction)state->failures[i].action);
        if (column < state->column) {
            bool stays = state->path[column + 1] == state->path[column];
            apply(course, &replay, stays ? FLIP_ADVANCE : FLIP_FLIP_ADVANCE);
        }
    }
    return flip_states_equal(&replay, state);
}

bool flip_states_equal(const FlipState *a, const FlipState *b)
{
    for (size_t i = 0; i < COUNT_OF(a->failures); i++)
        if (a->failures[i].column != b->failures[i].column ||
            a->failures[i].action != b->failures[i].action)
            return false;
    return a->phase == b->phase && a->level == b->level && a->column == b->column &&
           a->failure_count == b->failure_count && memcmp(a->path, b->path, sizeof a->path) == 0;
}
