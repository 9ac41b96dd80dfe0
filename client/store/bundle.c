#include "client/store/bundle.h"

#include <stdlib.h>
#include <string.h>

#include "client/store/own_files.h"
#include "client/store/own_levels.h"
#include "common/level/parse.h"
#include "common/os/file.h"

#define HEADING "Darkroom levels and runs, format 1"
#define LEVEL_WORD "level "
#define RUN_WORD "run "
#define LAST_LINE "end"

enum {
    MAX_BYTES = 4 * 1024 * 1024,
};

typedef struct {
    char *text; /* of MAX_BYTES */
    size_t size;
    bool is_whole;
} Writer;

static void write_code(Writer *out, const char *word, const LevelSource *source, Route route)
{
    char code[LEVEL_CODE_SIZE];
    Parcel parcel = {.file = source->bytes, .size = source->size, .proof = route};
    memcpy(parcel.name, source->name, sizeof parcel.name);
    if (level_code_format(&parcel, NULL, code) == CODE_OK &&
        out->size + strlen(word) + strlen(code) + sizeof "\n" LAST_LINE "\n" <= MAX_BYTES)
        out->size +=
            (size_t)snprintf(out->text + out->size, MAX_BYTES - out->size, "%s%s\n", word, code);
    else
        out->is_whole = false;
}

static void write_run(Writer *out, const Store *store, const char *id, const LevelSource *source)
{
    Route run;
    if (store_best_run(store, id, &run))
        write_code(out, RUN_WORD, source, run);
    route_free(&run);
}

/* One that is broken goes along too: its author may yet mend it. */
static void write_own_level(Writer *out, const Store *store, const char *path)
{
    LevelSource source;
    Level level;
    Diagnostics report;
    Route proof = {0};
    if (!load_level_source(&source, path, &report)) {
        out->is_whole = false;
        return;
    }
    if (level_parse(&level, source.name, source.bytes, source.size, &report)) {
        load_proof(&proof, &level, path);
        write_run(out, store, level_identify(&level).id, &source);
    }
    write_code(out, LEVEL_WORD, &source, proof);
    route_free(&proof);
    level_source_free(&source);
}

BundleResult bundle_export(const Store *store, const char *path)
{
    OwnLevels levels;
    Writer out = {malloc(MAX_BYTES), strlen(HEADING "\n"), own_levels_list(&levels) == 0};
    if (!out.text) {
        own_levels_free(&levels);
        return BUNDLE_NONE;
    }
    memcpy(out.text, HEADING "\n", out.size);
    for (int i = 0; i < levels.count; i++) {
        char level_path[PATH_SIZE];
        own_levels_path(&levels, i, level_path);
        write_own_level(&out, store, level_path);
    }
    own_levels_free(&levels);

    CatalogEntry entry;
    for (int chapter = 0; catalog_chapter(chapter); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            LevelSource source = level_source_built_in(&entry);
            write_run(&out, store, entry.id, &source);
        }
    }
    out.size += (size_t)snprintf(out.text + out.size, MAX_BYTES - out.size, LAST_LINE "\n");
    int error = file_replace(path, out.text, out.size);
    free(out.text);
    return error ? BUNDLE_NONE : out.is_whole ? BUNDLE_WHOLE : BUNDLE_IN_PART;
}

static bool take_level(const LevelSource *source)
{
    char path[PATH_SIZE];
    return own_file_find(source, path) || own_file_add(source, source->name, path) == 0;
}

static bool take_run(Store *store, LevelSource *source)
{
    Level level;
    Diagnostics report;
    if (!level_parse(&level, source->name, source->bytes, source->size, &report) ||
        !proof_holds(&level, &source->proof))
        return false;
    store_keep_run(store, level_identify(&level).id, &source->proof);
    return true;
}

static bool take_line(Store *store, const char *line)
{
    LevelSource source;
    Diagnostics report;
    bool is_taken = false;
    load_level_text(&source, "", (const uint8_t *)line, strlen(line), &report);
    if (source.code == CODE_OK && strncmp(line, LEVEL_WORD, strlen(LEVEL_WORD)) == 0)
        is_taken = take_level(&source);
    else if (source.code == CODE_OK && strncmp(line, RUN_WORD, strlen(RUN_WORD)) == 0)
        is_taken = take_run(store, &source);
    level_source_free(&source);
    return is_taken;
}

BundleResult bundle_import(Store *store, const char *path)
{
    FileStatus status;
    FileContents contents;
    if (file_status(path, &status) != 0 || status.type != FILE_ORDINARY ||
        file_read(path, MAX_BYTES, &contents) != 0)
        return BUNDLE_NONE;
    Lines lines;
    Diagnostics report;
    bool is_text = lines_read(&lines, contents.bytes, contents.size, &report);
    free(contents.bytes);
    if (!is_text)
        return BUNDLE_NONE;
    BundleResult result = BUNDLE_NONE;
    if (lines.count > 0 && strcmp(lines.items[0].text, HEADING) == 0) {
        bool has_end = strcmp(lines.items[lines.count - 1].text, LAST_LINE) == 0;
        result = has_end ? BUNDLE_WHOLE : BUNDLE_IN_PART;
        for (int i = 1; i < lines.count - has_end; i++)
            if (!take_line(store, lines.items[i].text))
                result = BUNDLE_IN_PART;
    }
    lines_free(&lines);
    return result;
}
