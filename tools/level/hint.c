#include <stdlib.h>

#include "common/solver/hint.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"

static const char *const spirit_words[SPIRIT_COUNT] = {"lumen", "umbra"};

static const char *const deeds[] = {
    [DEED_GO] = "goes here",
    [DEED_WAIT] = "waits here",
    [DEED_PUSH_LAMP] = "pushes the lamp until she is here",
    [DEED_PUSH_SHADE] = "pushes the shade until she is here",
    [DEED_PRESS_PLATE] = "stands on this plate",
    [DEED_TURN_HOURGLASS] = "turns this hourglass",
    [DEED_TAKE_TORCH] = "takes a torch on her way here",
    [DEED_PLANT_TORCH] = "plants her torch here",
    [DEED_BLOW_OUT_TORCH] = "blows out a torch from here",
    [DEED_ENTER_DOOR] = "goes to her door",
};

static bool print_step(const Document *document, const Step *step)
{
    char *keys = route_format(&step->keys);
    if (!keys)
        return out_of_memory();
    fprintf(stderr, "%s:%d:%d: %s %s%s\n", document->argument, document_line(document, step->cell),
            document_column(document, step->cell), spirit_names[step->spirit], deeds[step->deed],
            step->together ? ", and her partner moves too" : "");
    printf("%snext spirit=%s x=%d y=%d\n", keys, spirit_words[step->spirit], step->cell.x,
           step->cell.y);
    free(keys);
    return true;
}

static bool print_hint(const Document *document, const Hint *hint)
{
    if (hint->verdict == HINT_FOUND)
        return print_step(document, &hint->step);
    if (hint->verdict == HINT_DEAD_END) {
        fprintf(stderr, "%s: no way on from here; the game would rewind to tick %u\n",
                document->argument, (unsigned)hint->rewind_to);
        printf("dead-end tick=%u\n", (unsigned)hint->last_chance);
        return false;
    }
    fprintf(stderr, "%s: %s\n", document->argument,
            hint->world.outcome == OUTCOME_WON ? "the route has already won"
            : hint->verdict == HINT_NO_WAY     ? "found no way, from here or from any earlier tick"
                                               : "gave up; `solve --after` can search for longer");
    puts("unknown");
    return false;
}

static bool advise(const Document *document, const Route *route)
{
    History history = {0};
    history_begin(&history, &document->level, NULL);
    for (uint32_t tick = 0; tick < route->ticks; tick++)
        history_step(&history, route->keys[tick]);
    Adviser *adviser = adviser_create(&history);
    history_free(&history);
    if (!adviser)
        return out_of_memory();
    while (!adviser_run(adviser, SOLVER_SLICE))
        continue;
    bool helped = print_hint(document, adviser_hint(adviser));
    adviser_destroy(adviser);
    return helped;
}

int command_hint(char **words, int count)
{
    return run_on_level_and_route(words, count, 1, advise);
}
