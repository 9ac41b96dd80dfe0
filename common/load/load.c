#include "common/load/load.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/level/parse.h"
#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/wire/paste.h"

static bool fail_to_read(int error, const char *remedy, Diagnostics *report)
{
    const char *reason = error == OS_IS_A_FOLDER ? "it is a folder" : os_error_text(error);
    return diagnostics_fail(report, 0, 0, "cannot be read: %s; %s", reason, remedy);
}

static const char *file_name_in(const char *path)
{
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            path = at + 1;
    return path;
}

static void cut_ending(char *name)
{
    char *ending = strrchr(name, '.');
    if (ending && ending != name)
        *ending = '\0';
}

static void cut_endings(char *name)
{
    cut_ending(name);
    /* Notepad saves `a.level` as `a.level.txt`. */
    const char *inner = strrchr(name, '.');
    if (inner && strcasecmp(inner, ".level") == 0)
        cut_ending(name);
}

void level_name_after_file(char name[LEVEL_NAME_SIZE], const char *path)
{
    char whole[PATH_SIZE];
    snprintf(whole, sizeof whole, "%s", file_name_in(path));
    cut_endings(whole);
    text_copy_plain(name, LEVEL_NAME_SIZE, whole);
}

int route_path_beside(char *path, const char *level_path)
{
    if (strlen(level_path) + sizeof ".route" > PATH_SIZE)
        return OS_NAME_TOO_LONG;
    snprintf(path, PATH_SIZE, "%s", level_path);
    cut_endings(path + (file_name_in(path) - path));
    memcpy(path + strlen(path), ".route", sizeof ".route");
    return 0;
}

const char *load_label(const char *argument)
{
    FileStatus status;
    return file_status(argument, &status) != 0 && level_code_is_in(argument) ? "code" : argument;
}

static bool copy_bytes(FileContents *contents, const uint8_t *bytes, size_t size,
                       Diagnostics *report)
{
    *contents = (FileContents){calloc(size + 1, 1), size};
    if (!contents->bytes)
        return lines_fail_for_memory(report);
    memcpy(contents->bytes, bytes, size);
    return true;
}

static bool fail_for_code(CodeProblem problem, Diagnostics *report)
{
    return diagnostics_fail(report, 0, 0, "%s", code_problem_text(problem));
}

static bool is_row_of_a_grid(const char *line)
{
    return line[0] == '#' && line[1] && line[strlen(line) - 1] == '#';
}

/* A level, sound or not, may mention the code that it began as. */
static CodeProblem read_code_in_file(FileContents file, Parcel *parcel)
{
    Lines lines;
    Diagnostics unused;
    *parcel = (Parcel){0};
    if (file.size > LEVEL_MAX_BYTES || !lines_read(&lines, file.bytes, file.size, &unused))
        return CODE_MISSING;
    char text[PASTE_SIZE] = "";
    size_t used = 0;
    bool has_grid = false;
    for (int i = 0; i < lines.count && used < sizeof text && !has_grid; i++) {
        has_grid = is_row_of_a_grid(lines.items[i].text);
        used += (size_t)snprintf(text + used, sizeof text - used, "%s\n", lines.items[i].text);
    }
    lines_free(&lines);
    Level level;
    if (has_grid || level_parse(&level, "", file.bytes, file.size, &unused))
        return CODE_MISSING;
    return level_code_read(text, parcel);
}

static bool take_parcel(LevelSource *source, CodeProblem problem, const Parcel *parcel,
                        Diagnostics *report)
{
    *source = (LevelSource){parcel->file, parcel->size, .code = problem, .proof = parcel->proof};
    memcpy(source->name, parcel->name, sizeof source->name);
    return problem == CODE_OK || fail_for_code(problem, report);
}

/* Takes over the contents. */
static bool take_file(LevelSource *source, FileContents contents, Diagnostics *report)
{
    Parcel parcel;
    CodeProblem problem = read_code_in_file(contents, &parcel);
    if (problem != CODE_MISSING) {
        free(contents.bytes);
        return take_parcel(source, problem, &parcel, report);
    }
    source->bytes = contents.bytes;
    source->size = contents.size;
    return true;
}

bool load_level_text(LevelSource *source, const char *name, const uint8_t *text, size_t size,
                     Diagnostics *report)
{
    diagnostics_clear(report);
    *source = (LevelSource){0};
    text_copy_plain(source->name, sizeof source->name, name);
    FileContents contents;
    return copy_bytes(&contents, text, size > LEVEL_MAX_BYTES ? LEVEL_MAX_BYTES + 1 : size,
                      report) &&
           take_file(source, contents, report);
}

bool load_level_source(LevelSource *source, const char *argument, Diagnostics *report)
{
    diagnostics_clear(report);
    *source = (LevelSource){0};
    level_name_after_file(source->name, argument);
    FileContents contents;
    int error = file_read(argument, LEVEL_MAX_BYTES, &contents);
    if (!error)
        return take_file(source, contents, report);

    CatalogEntry entry;
    if (catalog_find(argument, &entry)) {
        memcpy(source->id, entry.id, sizeof source->id);
        return copy_bytes(&contents, entry.level->bytes, entry.level->size, report) &&
               take_file(source, contents, report);
    }
    Parcel parcel;
    CodeProblem problem = level_code_read(argument, &parcel);
    if (problem != CODE_MISSING)
        return take_parcel(source, problem, &parcel, report);
    return fail_to_read(error,
                        "give the path of a level file, or a built-in level such "
                        "as " CHAPTER_LIGHT_AND_SHADOW "/01",
                        report);
}

LevelSource level_source_built_in(const CatalogEntry *entry)
{
    LevelSource source = {.bytes = (uint8_t *)entry->level->bytes, .size = entry->level->size};
    memcpy(source.id, entry->id, sizeof source.id);
    return source;
}

bool level_source_copy(LevelSource *copy, const LevelSource *source)
{
    *copy = *source;
    copy->proof = (Route){0};
    copy->bytes = calloc(source->size + 1, 1);
    if (copy->bytes && route_copy(&copy->proof, &source->proof)) {
        memcpy(copy->bytes, source->bytes, source->size);
        return true;
    }
    level_source_free(copy);
    return false;
}

void level_source_free(LevelSource *source)
{
    free(source->bytes);
    route_free(&source->proof);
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

/* Takes over the parcel. */
static bool write_out_proof(FileContents *contents, CodeProblem problem, Parcel *parcel,
                            Diagnostics *report)
{
    bool has_proof = parcel->proof.ticks > 0;
    char *text = has_proof ? route_format(&parcel->proof) : NULL;
    parcel_free(parcel);
    free(contents->bytes);
    *contents = (FileContents){(uint8_t *)text, text ? strlen(text) : 0};
    if (problem != CODE_OK)
        return fail_for_code(problem, report);
    if (!has_proof)
        return diagnostics_fail(report, 0, 0, "this code carries no route; give a route file");
    return text || lines_fail_for_memory(report);
}

static bool read_route_file(FileContents *contents, const char *argument, Diagnostics *report)
{
    diagnostics_clear(report);
    CatalogEntry entry;
    int error = file_read(argument, ROUTE_MAX_BYTES, contents);
    if (error && catalog_find(argument, &entry) && entry.route)
        return copy_bytes(contents, entry.route->bytes, entry.route->size, report);
    Parcel parcel;
    CodeProblem problem =
        error ? level_code_read(argument, &parcel) : read_code_in_file(*contents, &parcel);
    if (problem != CODE_MISSING)
        return write_out_proof(contents, problem, &parcel, report);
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

static bool load_if_it_wins(Route *proof, const Level *level, const char *argument)
{
    FileStatus status;
    Diagnostics unused;
    if (file_status(argument, &status) == 0 && status.type != FILE_ORDINARY)
        return false;
    if (load_route(proof, argument, &unused) && proof_holds(level, proof))
        return true;
    route_free(proof);
    return false;
}

bool load_proof(Route *proof, const Level *level, const char *argument)
{
    char beside[PATH_SIZE];
    *proof = (Route){0};
    return load_if_it_wins(proof, level, argument) ||
           (route_path_beside(beside, argument) == 0 && load_if_it_wins(proof, level, beside));
}
