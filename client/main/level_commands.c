/* `play` and `edit`, and a level alone, which is what a clicked file or code runs. */
#include "client/main/commands.h"
#include "client/main/launch.h"
#include "client/screens/arrival.h"
#include "client/screens/editor.h"
#include "client/screens/own_actions.h"
#include "client/screens/same_screen.h"
#include "client/screens/your_levels.h"
#include "common/os/arguments.h"
#include "common/os/process.h"
#include "common/os/system.h"

static const char play_usage[] =
    "Usage: darkroom play [LEVEL] [--record FILE]\n"
    "\n"
    "Two players on one screen. LEVEL is a built-in level, such as light-and-shadow/01, a\n"
    "level's code, or a file, which is loaded again whenever it is saved. Without it, play goes\n"
    "on from the first level that is not yet won.\n"
    "\n"
    "  --record FILE   write the route that wins this level\n";

static const char edit_usage[] =
    "Usage: darkroom edit [LEVEL]\n"
    "\n"
    "Opens the editor. A file is edited where it is. A built-in level or a level's code is first\n"
    "copied to Your levels, and without LEVEL a new level is made there.\n";

typedef struct {
    const char *argument; /* NULL for none */
    LevelSource source;
    const char *record;
} Order;

static const char *path_of(const Order *order)
{
    return order->source.id[0] || order->source.code == CODE_OK ? NULL : order->argument;
}

static int play(App *app, void *context)
{
    const Order *order = context;
    if (order->argument)
        same_screen_open_source(app, &order->source, path_of(order), order->record);
    else
        same_screen_open(app, "", order->record);
    return EXIT_OK;
}

static int edit(App *app, void *context)
{
    const Order *order = context;
    char path[PATH_SIZE];
    if (!path_of(order))
        your_levels_open(app, NULL);
    if (order->argument)
        own_edit(app, &order->source, path_of(order));
    else if (own_make_new(app, path))
        editor_open(app, path);
    return EXIT_OK;
}

static bool read_level(Order *order)
{
    Level level;
    Diagnostics report;
    if (!order->argument)
        return true;
    bool is_sound = load_level(&level, &order->source, order->argument, &report);
    (is_sound ? diagnostics_print_warnings
              : diagnostics_print_error)(&report, load_label(order->argument), stderr);
    return is_sound;
}

static int run(int (*open)(App *app, void *order), Order *order)
{
    int status = launch(open, order);
    level_source_free(&order->source);
    return status;
}

int play_command(char **words, int count)
{
    Order order = {0};
    const Option options[] = {{"record", .text = &order.record}};
    Command command = {"darkroom play", play_usage, options, COUNT_OF(options), .max_operands = 1};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    order.argument = count == 1 ? words[0] : NULL;
    return read_level(&order) ? run(play, &order) : EXIT_NEGATIVE;
}

int edit_command(char **words, int count)
{
    Command command = {"darkroom edit", edit_usage, .max_operands = 1};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    Order order = {.argument = count == 1 ? words[0] : NULL};
    return read_level(&order) ? run(edit, &order) : EXIT_NEGATIVE;
}

static int show_why_not(App *app, void *context)
{
    Order *order = context;
    app->failed = !arrival_of_file(app, order->argument, &order->source);
    return EXIT_OK;
}

int level_command(const char *argument)
{
    Order order = {.argument = argument};
    if (read_level(&order))
        return run(play, &order);
    return system_errors_are_read() ? EXIT_NEGATIVE : run(show_why_not, &order);
}
