#include "tools/level/solve.h"

#include <stdlib.h>

#include "common/base/util.h"
#include "common/solver/solver.h"
#include "tools/level/commands.h"

static const char *const reasons[] = {
    [SOLVER_ALREADY_LOST] = "a spirit dissolves during the route given with --after",
    [SOLVER_CUT_OFF] = "a door is walled off, by walls or by the wrong light",
    [SOLVER_TRIED_EVERY_MOVE] = "tried every move that the solver knows",
    [SOLVER_IN_FLIGHT] = "found no way to land (end the route given with --after on the ground)",
    [SOLVER_OUT_OF_STATES] = "gave up at the limit of states (raise it with --states)",
    [SOLVER_STOPPED] = "gave up at the time limit (raise it with --seconds)",
    [SOLVER_OUT_OF_MEMORY] = "gave up for lack of memory",
};

static void explain_failure(const Document *document, const SolverResult *result)
{
    fprintf(stderr, "%s: no route after %d states: %s\n", document->argument, result->states,
            reasons[result->verdict]);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        Cell nearest = result->spirits[id].nearest;
        int distance = result->spirits[id].distance;
        fprintf(stderr, "%s:%d:%d: %s ", document->argument, document_line(document, nearest),
                document_column(document, nearest), spirit_names[id]);
        if (distance == 0)
            fputs("reached the door", stderr);
        else if (distance > 0)
            fprintf(stderr, "got as far as here, %d cell%s from the door", distance,
                    distance == 1 ? "" : "s");
        else
            fputs("got as far as here", stderr);
        fputs(result->spirits[id].cut_off ? "; no way leads on to the door\n" : "\n", stderr);
    }
}

/* Adds the solver's route to `route`, and says what it took. */
static bool take_win(const Document *document, Route *route, int least_shield,
                     const SolverResult *result)
{
    if (!route_extend(route, &result->route)) {
        fputs(PROGRAM ": the route is too long to print\n", stderr);
        return false;
    }
    fprintf(stderr, "%s: won in %u ticks with at least %d%% shield, after %d states\n",
            document->argument, (unsigned)route->ticks,
            min_i32(least_shield, result->least_shield) * 100 / SHIELD_FULL, result->states);
    return true;
}

bool solve(const Document *document, Route *route, Watch *watch)
{
    const Level *level = &document->level;
    World world;
    world_start(level, &world);
    int least_shield = SHIELD_FULL;
    while (world.tick < route->ticks && world.outcome == OUTCOME_PLAYING) {
        world_step(level, &world, route->keys[world.tick]);
        least_shield = min_i32(least_shield, world_least_shield(&world));
    }
    route->ticks = world.tick;

    Solver *solver = solver_create(level, &world, (SolverOptions){SOLVER_POLISH, watch->states});
    if (!solver)
        return out_of_memory();
    const SolverResult *result = solver_result(solver);
    watch_start(watch, "solving");
    while (!solver_run(solver, SOLVER_SLICE))
        if (!watch_allows(watch, result->states))
            solver_stop(solver);
    watch_stop(watch);
    bool won = result->verdict == SOLVER_WON && take_win(document, route, least_shield, result);
    if (result->verdict != SOLVER_WON)
        explain_failure(document, result);
    solver_destroy(solver);
    return won;
}

static bool print_route(const Route *route)
{
    char *text = route_format(route);
    if (!text)
        return out_of_memory();
    fputs(text, stdout);
    free(text);
    return true;
}

int command_solve(char **words, int count)
{
    const char *after = NULL;
    Watch watch = {.states = SOLVER_DEFAULT_STATES};
    const Option options[] = {
        {"after", .text = &after},
        {"states", .number = &watch.states, .min = 1, .max = WATCH_MAX_STATES},
        {"seconds", .number = &watch.seconds, .min = 1, .max = WATCH_MAX_SECONDS},
    };
    Command command = {PROGRAM, usage, options, COUNT_OF(options), 1, 1};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    Document document;
    if (!document_open(&document, words[0]))
        return EXIT_NEGATIVE;
    Route route = {0};
    bool won = (!after || open_route(&route, after)) && solve(&document, &route, &watch) &&
               print_route(&route);
    route_free(&route);
    document_close(&document);
    return won ? EXIT_OK : EXIT_NEGATIVE;
}
