#include "client/flip/terminal.h"
#include "client/main/commands.h"
#include "client/main/launch.h"
#include "client/screens/flip.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

static const char usage[] =
    "Usage: darkroom flip [--text] [--json]\n"
    "\n"
    "Gravity Flip: five corridors, one move at a time. With either option it needs no display,\n"
    "and answers each line of advance, flip-advance or restart with one line.\n"
    "\n"
    "  --text   answer in plain sentences\n"
    "  --json   answer with the state as JSON, also if --text is given\n";

static int open_board(App *app, void *context)
{
    (void)context;
    flip_screen_open(app);
    return EXIT_OK;
}

static int play_in_terminal(FlipOutput output)
{
    Lang lang = {0};
    Store *store = store_open(NULL);
    int status = EXIT_NEGATIVE;
    if (store && lang_open(&lang)) {
        lang.language = app_language(store_settings(store));
        status = flip_terminal_play(output, &lang, store, stdin, stdout);
    } else {
        fputs("darkroom: out of memory\n", stderr);
    }
    lang_close(&lang);
    store_close(store);
    return status;
}

int flip_command(char **words, int count)
{
    bool text = false, json = false;
    const Option options[] = {{"text", .flag = &text}, {"json", .flag = &json}};
    Command command = {"darkroom flip", usage, options, COUNT_OF(options), .max_operands = 0};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (text || json)
        return play_in_terminal(json ? FLIP_AS_JSON : FLIP_AS_TEXT);
    return launch(open_board, NULL);
}
