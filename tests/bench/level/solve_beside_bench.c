/* The solver beside the first release's: on the hardest level that both have, and for a million
 * states. */
#include <unistd.h>

#include "common/load/load.h"
#include "common/solver/pieces.h"
#include "tests/bench/level/level_tool.h"

static bool compare(const Release releases[], int count, const char *const arguments[],
                    const char *ending, ToolRun runs[])
{
    bool sound = true;
    for (int i = 0; i < count; i++) {
        runs[i] = level_tool_run(releases[i], arguments, ending);
        sound &= runs[i].matches == 1;
        printf("  %-11s %5.1f s %5.0f MB%s\n", releases[i].name, runs[i].cpu_seconds,
               runs[i].peak_megabytes, runs[i].matches == 1 ? "" : "  ENDED OTHERWISE");
    }
    return sound;
}

/* Night Mine 5 with gate B shut, which neither solver wins or settles. */
static bool write_endless_level(char *path)
{
    static Level level, shut;
    Diagnostics unused;
    int descriptor = load_level(&level, NULL, "night-mine/05", &unused) ? mkstemp(path) : -1;
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    if (!file)
        return false;
    piece_disable(&level, (Piece){.kind = PIECE_GATE_GROUP, .glyph = 'B'}, &shut);
    fprintf(file, "torch-seconds: %d\n", shut.torch_seconds);
    for (const char *row = shut.glyphs; row < shut.glyphs + (ptrdiff_t)shut.width * shut.height;
         row += shut.width)
        fprintf(file, "%.*s\n", shut.width, row);
    return fclose(file) == 0;
}

int main(void)
{
    Release releases[2];
    ToolRun runs[2];
    int count = releases_list(releases);
    puts("solve night-mine/06");
    bool sound = compare(releases, count, (const char *[]){"solve", "night-mine/06", NULL},
                         ": won in ", runs);
    if (count > 1 && sound)
        printf("  %.2f of the time (target: 0.2)\n", runs[0].cpu_seconds / runs[1].cpu_seconds);

    char path[] = "/tmp/darkroom-XXXXXX";
    if (!write_endless_level(path))
        return EXIT_FAILURE;
    puts("a million states");
    sound &= compare(releases, count, (const char *[]){"solve", path, "--states=1000000", NULL},
                     "after 1000000 states", runs);
    if (count > 1 && sound)
        printf("  %.2f of the memory (target: 0.33)\n",
               runs[0].peak_megabytes / runs[1].peak_megabytes);
    unlink(path);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
