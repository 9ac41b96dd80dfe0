#include "common/load/load.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/level/parse.h"
#include "common/os/file.h"

static bool fail_to_read(int error, const char *remedy, Diagnostics *report)
{
    const char *reason = error == OS_IS_A_FOLDER ? "it is a folder" : os_error_text(error);
    return diagnostics_fail(report, 0, 0, "cannot be read: %s; %s", reason, remedy);
}

static void cut_ending(char *name)
{
    char *ending = strrchr(name, '.');
    if (ending && ending != name)
        *ending = '\0';
}

static void name_after_file(char name[LEVEL_NAME_SIZE], const char *path)
{
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            path = at + 1;
    text_copy_plain(name, LEVEL_NAME_SIZE, path);
    cut_ending(name);
    /* Notepad saves `a.level` as `a.level.txt`. */
    const char *inner = strrchr(name, '.');
    if (inner && strcasecmp(inner, ".level") == 0)
        cut_ending(name);
}

static int copy_embedded(const EmbeddedFile *file, FileContents *contents)
{
    *contents = (FileContents){malloc(file->size + 1), file->size};
    if (!contents->bytes)
        return OS_NO_MEMORY;
    memcpy(contents->bytes, file->bytes, file->size + 1);
    return 0;
}

bool load_level_source(LevelSource *source, const char *argument, Diagnostics *report)
{
    diagnostics_clear(report);
    *source = (LevelSource){0};
    FileContents contents;
    CatalogEntry entry;
    int error = file_read(argument, LEVEL_MAX_BYTES, &contents);
    if (error && catalog_find(argument, &entry)) {
        error = copy_embedded(entry.level, &contents);
        memcpy(source->id, entry.id, sizeof source->id);
    }
    if (error)
        return fail_to_read(error,
                            "give the path of a level file, or a built-in level such "
                            "as " CHAPTER_LIGHT_AND_SHADOW "/01",
                            report);
    source->bytes = contents.bytes;
    source->size = contents.size;
    name_after_file(source->name, argument);
    return true;
}

void level_source_free(LevelSource *source)
{
    free(source->bytes);
    *source = (LevelSource){0};
}

bool load_level(Level *level, LevelSource *source, const char *argument, Diagnostics *report)
{
    LevelSource unwanted;
    LevelSource *loaded = source ? source : &unwanted;
    if (!load_level_source(loaded, argument, report))
        return false;
    bool parsed = level_parse(level, loaded->name, loaded->bytes, loaded->size, report);
    if (!parsed || !source)
        level_source_free(loaded);
    return parsed;
}

static bool read_route_file(FileContents *contents, const char *argument, Diagnostics *report)
{
    diagnostics_clear(report);
    CatalogEntry entry;
    int error = file_read(argument, ROUTE_MAX_BYTES, contents);
    if (error && catalog_find(argument, &entry) && entry.route)
        error = copy_embedded(entry.route, contents);
    return !error || fail_to_read(error, "give the path of a route file", report);
}

bool load_route(Route *route, const char *argument, Diagnostics *report)
{
    FileContents contents = {0};
    *route = (Route){0};
    bool parsed = read_route_file(&contents, argument, report) &&
                  route_parse(route, contents.bytes, contents.size, report);
    free(contents.bytes);
    return parsed;
}

bool load_script(Script *script, const char *argument, Diagnostics *report)
{
    FileContents contents = {0};
    *script = (Script){0};
    bool parsed = read_route_file(&contents, argument, report) &&
                  script_parse(script, contents.bytes, contents.size, report);
    free(contents.bytes);
    return parsed;
}
