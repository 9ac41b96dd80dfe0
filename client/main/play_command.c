#include "client/main/commands.h"
#include "client/main/launch.h"
#include "client/screens/same_screen.h"
#include "common/load/load.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

static const char usage[] =
    "Usage: darkroom play [LEVEL] [--record FILE]\n"
    "\n"
    "Two players on one screen. LEVEL is a built-in level, such as light-and-shadow/01, or a\n"
    "file, which is loaded again whenever it is saved. Without it, play goes on from the first\n"
    "level that is not yet won.\n"
    "\n"
    "  --record FILE   write the route that wins this level\n";

typedef struct {
    const char *file; /* NULL for a built-in level */
    LevelSource source;
    Level level;
    const char *record;
} PlayRequest;

static int open_level(App *app, void *context)
{
    const PlayRequest *request = context;
    if (request->file)
        same_screen_open_file(app, &request->level, request->file, request->record);
    else
        same_screen_open(app, request->source.id, request->record);
    return EXIT_OK;
}

int play_command(char **words, int count)
{
    PlayRequest request = {0};
    const Option options[] = {{"record", .text = &request.record}};
    Command command = {"darkroom play", usage, options, COUNT_OF(options), .max_operands = 1};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    if (count == 1) {
        Diagnostics report;
        if (!load_level(&request.level, &request.source, words[0], &report)) {
            diagnostics_print_error(&report, words[0], stderr);
            return EXIT_NEGATIVE;
        }
        diagnostics_print_warnings(&report, words[0], stderr);
        request.file = request.source.id[0] ? NULL : words[0];
    }
    status = launch(open_level, &request);
    level_source_free(&request.source);
    return status;
}
