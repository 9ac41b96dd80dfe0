#include <limits.h>

#include "common/solver/reach.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"
#include "tools/level/pieces.h"
#include "tools/level/watch.h"

enum {
    AUDIT_DEFAULT_STATES = 200000,
};

typedef struct {
    int pieces, shortcuts, given_up;
    bool group_is_searched[LEVEL_GROUPS];
    SolverResult with_group_shut[LEVEL_GROUPS];
} Tally;

static SolverResult search_without(const Level *whole, Piece piece, const char *what, Watch *watch,
                                   Tally *tally)
{
    int group = piece_shuts_group(whole, piece);
    if (group >= 0 && tally->group_is_searched[group])
        return tally->with_group_shut[group];

    Level level;
    piece_disable(whole, piece, &level);
    World world;
    world_start(&level, &world);
    SolverLimits limits = watch_start(watch, what);
    SolverResult result = solver_decide(&level, &world, &limits);
    watch_stop(watch);
    if (group >= 0) {
        tally->group_is_searched[group] = true;
        tally->with_group_shut[group] = result;
    }
    return result;
}

static void audit_piece(const Document *document, Piece piece, Watch *watch, Tally *tally)
{
    char what[PIECE_TEXT_SIZE];
    piece_describe_disabled(piece, what);
    SolverResult result = search_without(&document->level, piece, what, watch, tally);
    int line = document_line(document, piece.cell), column = document_column(document, piece.cell);
    tally->pieces++;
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

static bool audit_level(const LevelSource *source, const char *argument, Watch *watch, Tally *tally)
{
    Document document;
    if (!document_parse(&document, argument, source))
        return false;
    diagnostics_print_warnings(&document.report, argument, stderr);
    World world;
    world_start(&document.level, &world);
    if (reach_cut_off(&document.level, &world))
        fprintf(stderr, "%s: note: a door is walled off, so it cannot be won at all\n", argument);
    Piece piece;
    for (int cursor = 0; piece_next(&document.level, &cursor, &piece);)
        audit_piece(&document, piece, watch, tally);
    document_close(&document);
    return true;
}

static bool audit(const char *argument, Watch *watch)
{
    LevelSource source;
    if (!open_level_source(&source, argument))
        return false;
    /* A corridor has no pieces. Passing it lets one call cover every chapter. */
    Tally tally = {0};
    bool read = source_is_corridor(&source) || audit_level(&source, argument, watch, &tally);
    level_source_free(&source);

    if (!read || tally.shortcuts > 0)
        return false;
    printf("%s: ok (pieces: %d, given up: %d)\n", argument, tally.pieces, tally.given_up);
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
