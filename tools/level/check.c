#include <limits.h>

#include "common/design/design.h"
#include "common/flip/corridor.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"

static void print_findings(const Diagnostics *report, const char *argument)
{
    diagnostics_print_warnings(report, argument, stdout);
    if (report->warning_count == 0)
        printf("%s: ok\n", argument);
    else if (report->warning_count == DIAGNOSTICS_MAX_WARNINGS)
        printf("%s: there may be more; mend these and check again\n", argument);
    fflush(stdout);
}

static bool check_corridor(const LevelSource *source, const char *argument)
{
    Corridor corridor;
    Diagnostics report;
    bool parsed = corridor_parse(&corridor, source->bytes, source->size, &report);
    if (parsed)
        print_findings(&report, argument);
    else
        diagnostics_print_error(&report, argument, stderr);
    return parsed;
}

static bool check_level(const LevelSource *source, const char *argument)
{
    Document document;
    if (!document_parse(&document, argument, source))
        return false;
    design_check(&document.level, &document.sheet, &document.report);
    Route proof = source->proof;
    if (proof.ticks > 0 && !proof_holds(&document.level, &proof))
        diagnostics_warn(&document.report, 0, 0, "the route in this code does not win its level");
    print_findings(&document.report, argument);
    document_close(&document);
    return true;
}

static bool check(const char *argument)
{
    LevelSource source;
    if (!open_level_source(&source, argument))
        return false;
    argument = load_label(argument);
    bool sound = (source_is_corridor(&source) ? check_corridor : check_level)(&source, argument);
    level_source_free(&source);
    return sound;
}

int command_check(char **words, int count)
{
    Command command = {PROGRAM, usage, .min_operands = 1, .max_operands = INT_MAX};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    bool sound = true;
    for (int i = 0; i < count; i++)
        sound &= check(words[i]);
    return sound ? EXIT_OK : EXIT_NEGATIVE;
}
