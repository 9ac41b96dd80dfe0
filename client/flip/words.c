#include "client/flip/words.h"

#include "common/base/util.h"

enum {
    SENTENCE_SIZE = 640,
};

typedef struct {
    char digits[12];
} Number;

static Number number(int value)
{
    Number text;
    snprintf(text.digits, sizeof text.digits, "%d", value);
    return text;
}

static const char *side_word(const Lang *lang, int side)
{
    return lang_text(lang, side == FLIP_FLOOR ? "flip.floor" : "flip.ceiling");
}

/* The key's text may use {1}, the whereabouts, and {2}, the score. */
static void print_line(FILE *out, const Lang *lang, const char *key, const FlipCourse *course,
                       const FlipState *state)
{
    const Corridor *corridor = &course->corridors[state->level];
    char whereabouts[SENTENCE_SIZE] = "", sentence[SENTENCE_SIZE];
    if (state->phase == FLIP_PLAYING) {
        Number level = number(state->level + 1), column = number(state->column + 1);
        Number columns = number(corridor->columns);
        const char *values[] = {
            level.digits,
            column.digits,
            columns.digits,
            side_word(lang, (int)flip_side(state)),
            lang_text(lang, flip_side(state) == FLIP_FLOOR ? "flip.down" : "flip.up"),
            side_word(lang, corridor->obstacles[state->column + 1]),
        };
        lang_fill(whereabouts, sizeof whereabouts, lang_text(lang, "flip.say.where"), values,
                  COUNT_OF(values));
    }
    Number score = number(flip_score(state));
    const char *values[] = {whereabouts, score.digits};
    lang_fill(sentence, sizeof sentence, lang_text(lang, key), values, COUNT_OF(values));
    fprintf(out, "%s\n", sentence);
}

void flip_print_opening(FILE *out, const Lang *lang, const FlipCourse *course)
{
    FlipState state = flip_start();
    print_line(out, lang, "flip.say.opening", course, &state);
}

void flip_print_sentence(FILE *out, const Lang *lang, const FlipCourse *course,
                         const FlipState *state, FlipResult result)
{
    static const char *const keys[] = {
        [FLIP_IGNORED] = "flip.say.unknown",  [FLIP_MOVED] = "flip.say.moved",
        [FLIP_CLEARED] = "flip.say.cleared",  [FLIP_FINISHED] = "flip.say.complete",
        [FLIP_BUMPED] = "flip.say.bumped",    [FLIP_BUMPED_AGAIN] = "flip.say.bumped_again",
        [FLIP_STUCK] = "flip.say.deadlocked", [FLIP_RESTARTED] = "flip.say.restarted",
    };
    if (state->phase != FLIP_PLAYING)
        result = state->phase == FLIP_COMPLETE ? FLIP_FINISHED : FLIP_STUCK;
    print_line(out, lang, keys[result], course, state);
}

void flip_print_json(FILE *out, const FlipCourse *course, const FlipState *state)
{
    static const char *const phases[] = {
        [FLIP_PLAYING] = "playing", [FLIP_DEADLOCKED] = "deadlocked", [FLIP_COMPLETE] = "complete"};
    static const char *const sides[] = {[FLIP_FLOOR] = "floor", [FLIP_CEILING] = "ceiling"};
    static const char *const gravities[] = {[FLIP_FLOOR] = "down", [FLIP_CEILING] = "up"};

    fprintf(out, "{\"phase\":\"%s\",\"level\":%d,\"column\":%d,", phases[state->phase],
            state->level + 1, state->column + 1);
    fprintf(out, "\"side\":\"%s\",\"gravity\":\"%s\",", sides[flip_side(state)],
            gravities[flip_side(state)]);
    fprintf(out, "\"score\":%d,\"failures\":%d,\"path\":[", flip_score(state),
            state->failure_count);
    for (int column = 0; column <= state->column; column++)
        fprintf(out, "%s\"%s\"", column > 0 ? "," : "", sides[state->path[column]]);

    const Corridor *corridor = &course->corridors[state->level];
    fputs("],\"obstacles\":[null", out);
    for (int column = 1; column < corridor->columns; column++)
        fprintf(out, ",\"%s\"", sides[corridor->obstacles[column]]);
    fputs("]}\n", out);
}
