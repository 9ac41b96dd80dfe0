#include "common/sim/snapshot.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"

static void print_trace_line(const World *world)
{
    printf("%u", (unsigned)world->tick);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        const Spirit *spirit = &world->spirits[id];
        printf(" %.2f %.2f %.3f", (double)spirit->at.x / PIXEL, (double)spirit->at.y / PIXEL,
               (double)spirit->shield / SHIELD_FULL);
    }
    putchar('\n');
}

static bool play(const Level *level, const Route *route, bool trace)
{
    World world;
    world_start(level, &world);
    while (world.tick < route->ticks && world.outcome == OUTCOME_PLAYING) {
        world_step(level, &world, route->keys[world.tick]);
        if (trace)
            print_trace_line(&world);
    }
    char verdict[VERDICT_TEXT_SIZE];
    world_verdict_text(level, &world, verdict);
    puts(verdict);
    return world.outcome == OUTCOME_WON;
}

int command_play(char **words, int count)
{
    bool trace = false;
    const Option options[] = {{"trace", .flag = &trace}};
    Command command = {PROGRAM, usage, options, COUNT_OF(options), 2, 2};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    Document document;
    if (!document_open(&document, words[0]))
        return EXIT_NEGATIVE;
    Route route;
    bool won = open_route(&route, words[1]) && play(&document.level, &route, trace);
    route_free(&route);
    document_close(&document);
    return won ? EXIT_OK : EXIT_NEGATIVE;
}
