#include "common/match/history.h"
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

/* A win stands, whatever the lines after it say. */
static bool play(const Level *level, const Script *script, bool trace)
{
    History history = {0};
    const World *world = &history.world;
    history_begin(&history, level, NULL);
    for (const Leg *leg = script->legs;
         leg < script->legs + script->leg_count && world->outcome != OUTCOME_WON; leg++) {
        history_go_back(&history, leg->from);
        for (uint32_t i = 0; i < leg->ticks && world->outcome == OUTCOME_PLAYING; i++) {
            history_step(&history, script->written.keys[leg->first + i]);
            if (trace)
                print_trace_line(world);
        }
    }
    char verdict[VERDICT_TEXT_SIZE];
    world_verdict_text(level, world, verdict);
    puts(verdict);
    bool is_won = world->outcome == OUTCOME_WON;
    history_free(&history);
    return is_won;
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
    Script script;
    Diagnostics report;
    bool is_read = load_script(&script, words[1], &report);
    if (!is_read)
        diagnostics_print_error(&report, load_label(words[1]), stderr);
    bool won = is_read && play(&document.level, &script, trace);
    script_free(&script);
    document_close(&document);
    return won ? EXIT_OK : EXIT_NEGATIVE;
}
