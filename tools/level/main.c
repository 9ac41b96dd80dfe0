/* darkroom-level: checks, lights, solves, audits, plays and shares levels, without a window. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "tools/level/commands.h"

const char usage[] =
    "Usage: " PROGRAM " COMMAND ...\n"
    "Tools for making levels, and for proving that they work.\n"
    "\n"
    "  check LEVEL...          report errors and slips of design\n"
    "  lightmap LEVEL          show which cells are lit (+), dark (-) or solid (#)\n"
    "      --open GROUPS         with these gates open, such as AB\n"
    "  solve LEVEL             print a winning route\n"
    "      --after ROUTE         that begins with this one\n"
    "  audit LEVEL...          name each gate, plate, lamp, shade or hourglass that is not needed\n"
    "  hint LEVEL [ROUTE]      print the next step from the route's end, or that it is a dead end\n"
    "  play LEVEL ROUTE        play a route and print how it ends\n"
    "      --trace               and where the spirits are at each tick\n"
    "  measure LEVEL ROUTE     say how long, how busy and how unforgiving a route is\n"
    "  share LEVEL [ROUTE]     print the level's code, with ROUTE, its own or the solver's as "
    "proof\n"
    "      --page URL            as a link to the game's page there\n"
    "      --no-proof            without a route\n"
    "\n"
    "Each search of solve, share and audit gives up at the first of these limits:\n"
    "  --states N              by default 2000000, and 300000 for audit\n"
    "  --seconds N             by default none, so that every machine gives the same answer\n"
    "\n"
    "LEVEL is a file or a built-in level, such as light-and-shadow/01. ROUTE is a file, or a\n"
    "built-in level to use its route. A code serves as either. The exit status is 0 for\n"
    "success, 1 for a negative result or a bad file, and 2 for a wrong call.\n"
    "The manual is docs/levels.md.\n";

const char *const spirit_names[SPIRIT_COUNT] = {"Lumen", "Umbra"};

bool out_of_memory(void)
{
    fputs(PROGRAM ": there is not enough memory\n", stderr);
    return false;
}

static const struct {
    const char *name;
    int (*run)(char **words, int count);
} commands[] = {
    {"check", command_check},     {"lightmap", command_lightmap}, {"solve", command_solve},
    {"audit", command_audit},     {"hint", command_hint},         {"play", command_play},
    {"measure", command_measure}, {"share", command_share},
};

static int run(char **words, int count)
{
    for (size_t i = 0; count > 0 && i < COUNT_OF(commands); i++)
        if (strcmp(words[0], commands[i].name) == 0)
            return commands[i].run(words + 1, count - 1);

    Command command = {.program = PROGRAM, .usage = usage, .max_operands = INT_MAX};
    count = min_i32(count, 1);
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (count == 0)
        return wrong_call(
            PROGRAM, "give a command: check, lightmap, solve, audit, hint, play, measure or share");
    return wrong_call(PROGRAM, "unknown command '%s'", words[0]);
}

int main(int argc, char **argv)
{
    process_prepare();
    int status = run(argv + 1, argc - 1);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fputs(PROGRAM ": the output could not be written\n", stderr);
    return EXIT_NEGATIVE;
}
