/* The CPU time to solve each shipped level from nothing, and to read the largest level. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/level/parse.h"
#include "common/load/load.h"
#include "common/solver/solver.h"

enum {
    PARSES = 100,
};

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool solve(const char *id, double *seconds)
{
    Level level;
    Diagnostics report;
    if (!load_level(&level, NULL, id, &report))
        return false;
    clock_t start = clock();
    Solver *solver =
        solver_create(&level, NULL, (SolverOptions){SOLVER_POLISH, SOLVER_DEFAULT_STATES});
    if (!solver)
        return false;
    SolverResult result = *solver_finish(solver);
    solver_destroy(solver);
    *seconds = seconds_since(start);
    bool won = result.verdict == SOLVER_WON;
    printf("%-20s %6.2f s %8d states  %s\n", id, *seconds, result.states, won ? "won" : "NOT WON");
    fflush(stdout);
    return won;
}

static bool solve_chapter(const char *chapter)
{
    bool all_won = true;
    double total = 0, slowest = 0;
    CatalogEntry entry;
    for (int i = 0; catalog_at(chapter, i, &entry); i++) {
        double seconds = 0;
        all_won &= solve(entry.id, &seconds);
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
    }
    printf("%s: slowest %.2f s (target: 10), all %.2f s\n\n", chapter, slowest, total);
    return all_won;
}

/* The largest grid, nearly all one gate, and comments up to the largest size. */
static bool parse_largest(void)
{
    static uint8_t text[LEVEL_MAX_BYTES];
    memset(text, ';', sizeof text);
    for (int y = 0; y < LEVEL_MAX_HEIGHT; y++) {
        uint8_t *row = text + y * (LEVEL_MAX_WIDTH + 1);
        memset(row, 'A', LEVEL_MAX_WIDTH);
        row[0] = (uint8_t)(y < 4 ? "LUlu"[y] : '#');
        row[1] = row[2] = '#';
        row[LEVEL_MAX_WIDTH] = '\n';
    }
    Level level;
    Diagnostics report;
    clock_t start = clock();
    for (int i = 0; i < PARSES; i++)
        if (!level_parse(&level, "largest", text, sizeof text, &report))
            return false;
    printf("reading a level at the size limit: %.2f ms (target: at once)\n",
           seconds_since(start) * 1000 / PARSES);
    return true;
}

int main(void)
{
    bool sound = true;
    for (int i = 0; i < catalog_chapter_count(); i++)
        sound &= solve_chapter(catalog_chapter(i));
    return parse_largest() && sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
