#include <limits.h>

#include "common/solver/audit.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"
#include "tools/level/watch.h"

typedef struct {
    int pieces, shortcuts, given_up;
} Tally;

static void report(const Document *document, const Finding *finding, const char *what, Tally *tally)
{
    int line = document_line(document, finding->piece.cell);
    int column = document_column(document, finding->piece.cell);
    tally->pieces++;
    if (finding->verdict == SOLVER_WON) {
        tally->shortcuts++;
        printf("%s:%d:%d: shortcut: the level can be won with %s\n", document->argument, line,
               column, what);
    } else if (!solver_found_no_way(finding->verdict)) {
        tally->given_up++;
        fprintf(stderr, "%s:%d:%d: note: gave up after %d states with %s\n", document->argument,
                line, column, finding->states, what);
    }
    fflush(stdout);
}

static bool audit_pieces(const Document *document, Watch *watch, Tally *tally)
{
    Audit *audit = audit_create(&document->level, (SolverOptions){SOLVER_DECIDE, watch->states});
    if (!audit)
        return out_of_memory();
    const Finding *finding = audit_finding(audit);
    for (AuditStatus status; (status = audit_run(audit, SOLVER_SLICE)) != AUDIT_FINISHED;) {
        char what[PIECE_TEXT_SIZE];
        piece_describe_disabled(finding->piece, what);
        watch_start(watch, what);
        for (; status == AUDIT_SEARCHING; status = audit_run(audit, SOLVER_SLICE))
            if (!watch_allows(watch, finding->states))
                audit_stop_search(audit);
        watch_stop(watch);
        report(document, finding, what, tally);
    }
    audit_destroy(audit);
    return true;
}

static bool is_walled_off(const Level *level)
{
    Solver *solver = solver_create(level, NULL, (SolverOptions){SOLVER_DECIDE, 1});
    bool walled_off = solver && solver_finish(solver)->verdict == SOLVER_CUT_OFF;
    solver_destroy(solver);
    return walled_off;
}

static bool audit_level(const LevelSource *source, const char *argument, Watch *watch, Tally *tally)
{
    Document document;
    if (!document_parse(&document, argument, source))
        return false;
    diagnostics_print_warnings(&document.report, argument, stderr);
    if (is_walled_off(&document.level))
        fprintf(stderr, "%s: note: a door is walled off, so it cannot be won at all\n", argument);
    bool done = audit_pieces(&document, watch, tally);
    document_close(&document);
    return done;
}

static bool audit(const char *argument, Watch *watch)
{
    LevelSource source;
    if (!open_level_source(&source, argument))
        return false;
    /* A corridor has no pieces. Passing it lets one call cover every chapter. */
    Tally tally = {0};
    argument = load_label(argument);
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
