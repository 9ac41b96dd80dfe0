#include <string.h>

#include "common/os/arguments.h"
#include "common/os/process.h"
#include "tools/bot/commands.h"

const char bot_usage[] =
    "usage: darkroom-bot host --server HOST:PORT --level LEVEL --route FILE [--password TEXT]\n"
    "       darkroom-bot join INVITE --route FILE\n"
    "       darkroom-bot load --server HOST:PORT --rooms N --seconds S [--password TEXT]\n"
    "\n"
    "A player without a window, on the game's own connection and prediction code.\n"
    "\n"
    "  host  makes a room, prints its invite, and plays Lumen's keys once a partner is in\n"
    "  join  plays Umbra's keys\n"
    "  load  fills N rooms with pairs that play the campaign, and reports on S seconds of that\n"
    "\n"
    "host and join end with the server's verdict, and exit with 0 only for a win. LEVEL and FILE\n"
    "are paths, a built-in level's name, such as light-and-shadow/01, or a level's code.\n"
    "--name TEXT names the player, and --stats reports on the connection. With --tcp, each\n"
    "command uses the WebSocket line alone.\n"
    "\n"
    "load exits with 0 if every room played to the end. With --churn SECONDS, each pair leaves,\n"
    "vanishes or loses its line about that often.\n";

static const struct {
    const char *name;
    int (*run)(char **words, int count);
} commands[] = {
    {"host", bot_host},
    {"join", bot_join},
    {"load", bot_load},
};

int main(int argc, char **argv)
{
    process_prepare();
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argv + 2, argc - 2);

    int count = argc - 1;
    Command command = {.program = BOT_PROGRAM, .usage = bot_usage, .max_operands = count};
    int status = arguments_read(&command, argv + 1, &count);
    if (status != ARGUMENTS_OK)
        return status;
    return count == 0 ? wrong_call(BOT_PROGRAM, "a command is missing")
                      : wrong_call(BOT_PROGRAM, "unknown command '%s'", argv[1]);
}
