#include <string.h>

#include "common/solver/solver.h"
#include "tools/level/commands.h"
#include "tools/level/solve.h"

typedef struct {
    const char *level, *route;
    bool has_no_proof;
    const WebAddress *page;
    Watch watch;
} Order;

static bool refuse(const char *label, CodeProblem problem)
{
    fprintf(stderr, "%s: %s\n", label, code_problem_text(problem));
    return false;
}

static bool find_proof(Order *order, const Document *document, Route *proof)
{
    if (!order->route) {
        if (load_proof(proof, &document->level, order->level) ||
            solve(document, proof, &order->watch))
            return true;
        fputs(PROGRAM ": give a winning ROUTE, or share it with --no-proof\n", stderr);
        return false;
    }
    if (!open_route(proof, order->route))
        return false;
    if (proof_holds(&document->level, proof))
        return true;
    if (proof->ticks > PROOF_MAX_TICKS)
        return refuse(load_label(order->route), CODE_PROOF_TOO_LONG);
    fprintf(stderr, "%s: this route does not win %s; `play` shows how it ends\n",
            load_label(order->route), document->argument);
    return false;
}

static bool print_code(const Order *order, const Parcel *parcel)
{
    char code[LEVEL_CODE_SIZE];
    CodeProblem problem = level_code_format(parcel, order->page, code);
    if (problem != CODE_OK)
        return refuse(load_label(order->level), problem);
    puts(code);
    return true;
}

static bool share(Order *order, const LevelSource *source)
{
    Document document;
    if (!document_parse(&document, order->level, source))
        return false;
    diagnostics_print_warnings(&document.report, document.argument, stderr);
    Parcel parcel = {.file = source->bytes, .size = source->size};
    memcpy(parcel.name, source->name, sizeof parcel.name);
    bool shared = (order->has_no_proof || find_proof(order, &document, &parcel.proof)) &&
                  print_code(order, &parcel);
    route_free(&parcel.proof);
    document_close(&document);
    return shared;
}

int command_share(char **words, int count)
{
    Order order = {.watch.states = SOLVER_DEFAULT_STATES};
    const char *url = NULL;
    const Option options[] = {
        {"page", .text = &url},
        {"no-proof", .flag = &order.has_no_proof},
        {"states", .number = &order.watch.states, .min = 1, .max = WATCH_MAX_STATES},
        {"seconds", .number = &order.watch.seconds, .min = 1, .max = WATCH_MAX_SECONDS},
    };
    Command command = {PROGRAM, usage, options, COUNT_OF(options), 1, 2};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    WebAddress page;
    if (url && !web_address_parse(url, &page))
        return wrong_call(PROGRAM, "--page must be http[s]://HOST[:PORT][/PATH], not '%s'", url);
    if (order.has_no_proof && count == 2)
        return wrong_call(PROGRAM, "--no-proof does not go with a ROUTE");
    order.level = words[0];
    order.route = count == 2 ? words[1] : NULL;
    order.page = url ? &page : NULL;

    LevelSource source;
    if (!open_level_source(&source, order.level))
        return EXIT_NEGATIVE;
    bool shared = share(&order, &source);
    level_source_free(&source);
    return shared ? EXIT_OK : EXIT_NEGATIVE;
}
