#include <limits.h>

#include "tools/level/commands.h"
#include "tools/level/document.h"
#include "tools/level/pieces.h"
#include "tools/level/watch.h"

enum {
    AUDIT_DEFAULT_STATES = 200000,
};

typedef struct {
    int searches, shortcuts, given_up;
} Tally;

static void audit_piece(const Document *document, Piece piece, Watch *watch, Tally *tally)
{
    char what[PIECE_TEXT_SIZE];
    piece_describe_disabled(piece, what);
    Level level;
    piece_disable(&document->level, piece, &level);
    World world;
    world_start(&level, &world);

    SolverLimits limits = watch_start(watch, what);
    SolverResult result = solver_decide(&level, &world, &limits);
    watch_stop(watch);

    int line = document_line(document, piece.cell), column = document_column(document, piece.cell);
    tally->searches++;
    if (result.verdict == SOLVER_WON) {
        tally->shortcuts++;
        printf("%s:%d:%d: shortcut: the level can be won with %s\n", document->argument, line,
               column, what);
    } else if (result.verdict != SOLVER_CUT_OFF && result.verdict != SOLVER_TRIED_EVERY_MOVE) {
        tally->given_up++;
        fprintf(stderr, "%s:%d:%d: note: gave up after %d states with %s\n", document->argument,
                line, column, result.states, what);
    }
    fflush(stdout);
}

static bool audit(const char *argument, Watch *watch)
{
    Document document;
    if (!document_open(&document, argument))
        return false;
    Tally tally = {0};
    Piece piece;
    for (int cursor = 0; piece_next(&document.level, &cursor, &piece);)
        audit_piece(&document, piece, watch, &tally);
    document_close(&document);

    if (tally.shortcuts > 0)
        return false;
    printf("%s: ok (searches: %d, given up: %d)\n", argument, tally.searches, tally.given_up);
    fflush(stdout);
    return true;
}

int command_audit(char **words, int count)
{
    Watch watch = {.states = AUDIT_DEFAULT_STATES};
    const Option options[] = {
        {"states", .number = &watch.states, .min = 1, .max = WATCH_MAX_STATES},
        {"seconds", .number = &watch.seconds, .min = 1, .max = WATCH_MAX_SECONDS},
    };
    Command command = {PROGRAM, usage, options, COUNT_OF(options), 1, INT_MAX};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    bool sound = true;
    for (int i = 0; i < count; i++)
        sound &= audit(words[i], &watch);
    return sound ? EXIT_OK : EXIT_NEGATIVE;
}
