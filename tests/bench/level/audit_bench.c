/* How often the audit gives up at its default budget, beside the first release's, in the chapters
 * that both have. A gate group and its only plate count as two. */
#include "common/level/catalog.h"
#include "tests/bench/level/level_tool.h"

static const struct {
    const char *chapter, *target;
} chapters[] = {
    {CHAPTER_LIGHT_AND_SHADOW, "never"},
    {CHAPTER_NIGHT_MINE, "under half as often as release 1.0"},
};

static void audit_chapter(Release release, const char *chapter)
{
    int given_up = 0;
    double seconds = 0;
    CatalogEntry entry;
    for (int i = 0; catalog_at(chapter, i, &entry); i++) {
        ToolRun run = level_tool_run(release, (const char *[]){"audit", entry.id, NULL}, "gave up");
        given_up += run.matches;
        seconds += run.cpu_seconds;
    }
    printf("  %-11s gives up on %2d pieces, in %3.0f s\n", release.name, given_up, seconds);
}

int main(void)
{
    Release releases[2];
    int count = releases_list(releases);
    for (size_t i = 0; i < sizeof chapters / sizeof *chapters; i++) {
        printf("%s (target: %s)\n", chapters[i].chapter, chapters[i].target);
        for (int release = 0; release < count; release++)
            audit_chapter(releases[release], chapters[i].chapter);
    }
    return EXIT_SUCCESS;
}
