#include "client/store/own_files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/store/own_levels.h"
#include "common/base/text.h"
#include "common/os/file.h"

#define DELETED_FOLDER "deleted-levels"

enum {
    MAX_NAMESAKES = 10000,
};

/* Windows keeps these for devices, whatever their ending. */
static bool is_device(const char *stem)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul"};
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        if (strcasecmp(stem, devices[i]) == 0)
            return true;
    if (strncasecmp(stem, "com", 3) != 0 && strncasecmp(stem, "lpt", 3) != 0)
        return false;
    const char *port = stem + 3;
    return (isdigit((unsigned char)port[0]) && !port[1]) || strcmp(port, "¹") == 0 ||
           strcmp(port, "²") == 0 || strcmp(port, "³") == 0;
}

void own_file_stem(char stem[LEVEL_NAME_SIZE], const char *name)
{
    char plain[LEVEL_NAME_SIZE];
    text_copy_plain(plain, sizeof plain, name);
    size_t used = 0;
    bool follows_gap = false;
    for (const char *at = plain; *at; at++) {
        if (strchr(" ./\\:*?\"<>|$", *at) || (used == 0 && strchr("-~", *at))) {
            follows_gap = used > 0;
            continue;
        }
        if (follows_gap)
            stem[used++] = ' ';
        stem[used++] = *at;
        follows_gap = false;
    }
    stem[used] = '\0';
    if (used == 0 || is_device(stem))
        snprintf(stem + used, LEVEL_NAME_SIZE - used, "%s", used ? " level" : "level");
}

/* The names in a folder that begin with a stem. */
typedef struct {
    const char *stem;
    bool is_taken[MAX_NAMESAKES];
} Namesakes;

/* Capitals make no difference, since the folder may be copied to where they make none. */
static void note_namesake(const char *name, void *context)
{
    Namesakes *namesakes = context;
    size_t length = strlen(namesakes->stem);
    if (strncasecmp(name, namesakes->stem, length) != 0)
        return;
    long number = name[length] == ' ' ? strtol(name + length, NULL, 10) : name[length] == '.';
    if (number > 0 && number < MAX_NAMESAKES)
        namesakes->is_taken[number] = true;
}

static int find_free_path(char *path, const char *folder, const char *name)
{
    char stem[LEVEL_NAME_SIZE], file[LEVEL_NAME_SIZE + sizeof " -2147483648.level"];
    own_file_stem(stem, name);
    Namesakes namesakes = {.stem = stem};
    int error = folder_list(folder, note_namesake, &namesakes);
    for (int number = 1; !error && number < MAX_NAMESAKES; number++) {
        if (namesakes.is_taken[number])
            continue;
        if (number == 1)
            snprintf(file, sizeof file, "%s.level", stem);
        else
            snprintf(file, sizeof file, "%s %d.level", stem, number);
        /* The system may take more names for the same than differ in ASCII's capitals. */
        FileStatus status;
        error = folder_join(path, folder, file);
        if (!error && file_status(path, &status) != 0)
            return 0;
    }
    return error ? error : OS_ALREADY_THERE;
}

/* Finds a path in the game's `folder` that stays free while the lock that it returns is held, or
 * returns an error. */
static int claim_path(char *path, const char *folder, const char *name)
{
    char home[PATH_SIZE], place[PATH_SIZE], lock_path[PATH_SIZE];
    int error = folder_locate(home);
    if (!error)
        error = folder_join(place, home, folder);
    if (!error)
        error = folder_join(lock_path, place, ".lock");
    if (!error)
        error = folder_make_for(lock_path);
    int lock = error ? error : file_lock(lock_path);
    if (lock < 0)
        return lock;
    error = find_free_path(path, place, name);
    if (error)
        file_unlock(lock);
    return error ? error : lock;
}

/* The level is whole without it, so a failure goes unsaid. */
static void save_proof(const Route *proof, const char *level_path)
{
    char path[PATH_SIZE];
    char *text = proof->ticks > 0 ? route_format(proof) : NULL;
    if (text && route_path_beside(path, level_path) == 0)
        file_replace(path, text, strlen(text));
    free(text);
}

int own_file_add(const LevelSource *source, const char *name, char *path)
{
    int lock = claim_path(path, OWN_LEVELS_FOLDER, name);
    if (lock < 0)
        return lock;
    int error = file_replace(path, source->bytes, source->size);
    if (error)
        file_delete(path); /* a browser would hold it until the tab is closed */
    else
        save_proof(&source->proof, path);
    file_unlock(lock);
    return error;
}

static bool holds(const char *path, const LevelSource *source)
{
    FileStatus status;
    FileContents contents;
    if (file_status(path, &status) != 0 || status.size != source->size ||
        file_read(path, source->size, &contents) != 0)
        return false;
    bool is_same =
        contents.size == source->size && memcmp(contents.bytes, source->bytes, source->size) == 0;
    free(contents.bytes);
    return is_same;
}

bool own_file_find(const LevelSource *source, char *path)
{
    OwnLevels levels;
    own_levels_list(&levels);
    bool found = false;
    for (int i = 0; i < levels.count && !found; i++) {
        own_levels_path(&levels, i, path);
        found = holds(path, source);
    }
    own_levels_free(&levels);
    return found;
}

/* To `wanted`, if that is given and free. */
static int move(char *path, const char *folder, const char *name, const char *wanted)
{
    char moved[PATH_SIZE], route[PATH_SIZE], moved_route[PATH_SIZE];
    int lock = claim_path(moved, folder, name);
    if (lock < 0)
        return lock;
    FileStatus status;
    if (wanted && file_status(wanted, &status) == OS_NO_SUCH_FILE)
        snprintf(moved, sizeof moved, "%s", wanted);
    int error = file_move(path, moved);
    if (!error && route_path_beside(route, path) == 0 &&
        route_path_beside(moved_route, moved) == 0 && file_status(moved_route, &status) != 0)
        file_move(route, moved_route);
    if (!error)
        memcpy(path, moved, sizeof moved);
    file_unlock(lock);
    return error;
}

int own_file_rename(char *path, const char *name)
{
    char old[LEVEL_NAME_SIZE], stem[LEVEL_NAME_SIZE];
    level_name_after_file(old, path);
    own_file_stem(stem, name);
    return strcasecmp(old, stem) == 0 ? 0 : move(path, OWN_LEVELS_FOLDER, name, NULL);
}

int own_file_delete(char *path)
{
    char name[LEVEL_NAME_SIZE];
    level_name_after_file(name, path);
    return move(path, DELETED_FOLDER, name, NULL);
}

int own_file_restore(char *path, const char *former_path)
{
    char name[LEVEL_NAME_SIZE];
    level_name_after_file(name, former_path);
    return move(path, OWN_LEVELS_FOLDER, name, former_path);
}
