#include "client/flip/terminal.h"

#include <string.h>

#include "client/flip/words.h"
#include "common/flip/corridor.h"
#include "common/level/sheet.h"
#include "common/os/process.h"

enum {
    MAX_LINE = 4096, /* a longer one is no action */
};

/* People may type it as loosely as a move; a script gets exactly what it asked for. */
static bool is_restart(char *line, FlipOutput output)
{
    if (output == FLIP_AS_JSON)
        return strcmp(line, "restart") == 0;
    return value_is(&(TextLine){.text = line_trim(line)}, "restart");
}

/* False at the end of the input. */
static bool read_action(FILE *in, FlipOutput output, FlipAction *action)
{
    char line[MAX_LINE + 1];
    size_t length = 0;
    bool is_text = true;
    int byte = getc(in);
    if (byte == EOF)
        return false;
    for (; byte != EOF && byte != '\n'; byte = getc(in)) {
        is_text &= byte != '\0' && length < MAX_LINE;
        if (is_text)
            line[length++] = (char)byte;
    }
    length -= length > 0 && line[length - 1] == '\r';
    line[length] = '\0';

    char *text = line + (length >= 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    *action = flip_read_action(is_text ? text : NULL, strlen(text));
    if (is_text && is_restart(text, output))
        *action = FLIP_RESTART;
    return true;
}

static void print_notices(Store *store)
{
    for (StoreNotice notice; store_take_notice(store, &notice);)
        store_print_notice(&notice);
}

int flip_terminal_play(FlipOutput output, const Lang *lang, Store *store, FILE *in, FILE *out)
{
    FlipCourse course;
    if (!flip_course_load(&course)) {
        fprintf(stderr, "darkroom: %s\n", lang_text(lang, "flip.broken"));
        return EXIT_NEGATIVE;
    }
    print_notices(store);
    FlipState state = flip_start();
    if (output == FLIP_AS_JSON)
        flip_print_json(out, &course, &state);
    else
        flip_print_opening(out, lang, &course);

    for (FlipAction action; fflush(out) == 0 && read_action(in, output, &action);) {
        FlipResult result;
        state = flip_reduce(&course, state, action, &result);
        if (result == FLIP_CLEARED || result == FLIP_FINISHED) {
            store_record_flip_score(store, flip_score(&state));
            print_notices(store);
        }
        if (output == FLIP_AS_JSON)
            flip_print_json(out, &course, &state);
        else
            flip_print_sentence(out, lang, &course, &state, result);
    }
    return ferror(out) ? EXIT_NEGATIVE : EXIT_OK;
}
