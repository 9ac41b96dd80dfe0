#include "client/store/store.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/store/contents.h"
#include "common/base/util.h"
#include "common/os/file.h"

struct Store {
    SavedFile settings_file, progress_file, tickets_file;
    Settings settings;
    Settings saved_settings; /* as this copy last read or wrote them */
    Document progress;
    bool progress_unsaved;
};

Store *store_open(const char *folder)
{
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    saved_file_init(&store->settings_file, &SETTINGS_FILE, folder);
    saved_file_init(&store->progress_file, &PROGRESS_FILE, folder);
    saved_file_init(&store->tickets_file, &TICKETS_FILE, folder);

    Document settings;
    saved_file_read(&store->settings_file, &settings);
    store->settings = store->saved_settings = settings_read(&settings);
    document_free(&settings);
    saved_file_read(&store->progress_file, &store->progress);
    return store;
}

static void edit_settings(Document *on_disk, void *context)
{
    const Store *store = context;
    settings_write(on_disk, &store->settings, &store->saved_settings);
}

static void edit_progress(Document *on_disk, void *context)
{
    Store *store = context;
    progress_merge(on_disk, &store->progress);
    progress_merge(&store->progress, on_disk);
}

static void save_changes(Store *store)
{
    if (!settings_equal(&store->settings, &store->saved_settings) &&
        saved_file_update(&store->settings_file, edit_settings, store))
        store->saved_settings = store->settings;
    if (store->progress_unsaved && saved_file_update(&store->progress_file, edit_progress, store))
        store->progress_unsaved = false;
}

void store_close(Store *store)
{
    if (!store)
        return;
    save_changes(store);
    document_free(&store->progress);
    free(store);
}

bool store_take_notice(Store *store, StoreNotice *notice)
{
    SavedFile *files[] = {&store->progress_file, &store->settings_file, &store->tickets_file};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (files[i]->has_notice) {
            files[i]->has_notice = false;
            *notice = files[i]->notice;
            return true;
        }
    }
    return false;
}

void store_print_notice(const StoreNotice *notice)
{
    static const char *const sentences[] = {
        [STORE_DAMAGED] = "a saved file was damaged; what could be read is kept, and the file is "
                          "set aside as",
        [STORE_TOO_NEW] = "a later release of the game wrote this file, so it is neither used nor "
                          "changed:",
        [STORE_UNREADABLE] = "cannot read",
        [STORE_NOT_SAVED] = "cannot save",
    };
    fprintf(stderr, "darkroom: %s %s%s%s\n", sentences[notice->problem], notice->path,
            *notice->reason ? ": " : "", notice->reason);
}

const Settings *store_settings(const Store *store)
{
    return &store->settings;
}

void store_save_settings(Store *store, const Settings *settings)
{
    store->settings = settings_tidied(settings);
    save_changes(store);
}

LevelRecord store_level(const Store *store, const char *level_id)
{
    return progress_level(&store->progress, level_id);
}

int store_flip_best(const Store *store)
{
    return progress_flip_best(&store->progress);
}

static bool save_record(Store *store, bool is_new_best)
{
    store->progress_unsaved |= is_new_best;
    save_changes(store);
    return is_new_best;
}

bool store_record_win(Store *store, const char *level_id, uint32_t ticks)
{
    return save_record(store, progress_record_win(&store->progress, level_id, ticks));
}

void store_keep_run(Store *store, const char *level_id, const Route *route)
{
    SavedFile *progress = &store->progress_file;
    /* Progress that cannot be saved has been reported already. */
    int lock = progress->in_trouble ? -1 : file_lock(progress->lock_path);
    if (lock < 0)
        return;
    char path[PATH_SIZE];
    int error = runs_keep_if_best(progress->folder, level_id, route, path);
    file_unlock(lock);
    if (error)
        saved_file_notify(progress, STORE_NOT_SAVED, path, os_error_text(error));
}

Award store_record_result(Store *store, const LevelIdentity *level, Win win)
{
    Award award = {medal_for(win, level->par_ticks), .before = store_level(store, level->id)};
    store->progress_unsaved |= progress_record_medal(&store->progress, level->id, award.medal);
    if (win_is_timed(win))
        store_record_win(store, level->id, win.ticks);
    else
        save_changes(store);
    if (win_is_timed(win) && win.route)
        store_keep_run(store, level->id, win.route);
    award.after = store_level(store, level->id);
    return award;
}

bool store_best_run(const Store *store, const char *level_id, Route *route)
{
    *route = (Route){0};
    return !store->progress_file.path_error &&
           runs_read(store->progress_file.folder, level_id, route);
}

bool store_was_taught(const Store *store, const char *lesson)
{
    return progress_was_taught(&store->progress, lesson);
}

void store_mark_taught(Store *store, const char *lesson)
{
    if (progress_record_lesson(&store->progress, lesson))
        save_record(store, true);
}

bool store_record_flip_score(Store *store, int score)
{
    return save_record(store, progress_record_flip_score(&store->progress, score));
}

const char *store_export(Store *store, SavedPart part)
{
    SavedFile *file = part == SAVED_PROGRESS ? &store->progress_file : &store->settings_file;
    DocumentEdit *edit = part == SAVED_PROGRESS ? edit_progress : edit_settings;
    return saved_file_update(file, edit, store) ? file->path : NULL;
}

static bool is_sound_in_either(const char *key, const char *value)
{
    return PROGRESS_FILE.is_sound(key, value) && SETTINGS_FILE.is_sound(key, value);
}

Import store_import(Store *store, const char *path)
{
    FileStatus status;
    FileContents contents;
    if (file_status(path, &status) || status.type != FILE_ORDINARY ||
        status.size > DOCUMENT_MAX_BYTES || file_read(path, DOCUMENT_MAX_BYTES, &contents))
        return IMPORT_UNKNOWN;
    Document document = {0};
    DocumentHealth health =
        document_parse(&document, contents.bytes, contents.size, is_sound_in_either);
    free(contents.bytes);
    Import result = health == DOCUMENT_TOO_NEW    ? IMPORT_TOO_NEW
                    : progress_has_any(&document) ? IMPORT_PROGRESS
                    : settings_has_any(&document) ? IMPORT_SETTINGS
                                                  : IMPORT_UNKNOWN;
    if (health == DOCUMENT_DAMAGED && result != IMPORT_UNKNOWN)
        result = IMPORT_DAMAGED;
    if (result == IMPORT_PROGRESS)
        progress_merge(&store->progress, &document);
    if (result == IMPORT_SETTINGS)
        store->settings = settings_read(&document);
    document_free(&document);
    save_record(store, result == IMPORT_PROGRESS);
    return result;
}

static void add_ticket(Document *on_disk, void *ticket)
{
    tickets_add(on_disk, *(const char **)ticket);
}

static void remove_ticket(Document *on_disk, void *ticket)
{
    tickets_remove(on_disk, *(const char **)ticket);
}

bool store_add_ticket(Store *store, const char *ticket)
{
    return ticket_is_valid(ticket) && saved_file_update(&store->tickets_file, add_ticket, &ticket);
}

void store_remove_ticket(Store *store, const char *ticket)
{
    saved_file_update(&store->tickets_file, remove_ticket, &ticket);
}

void store_tickets(Store *store, Tickets *tickets)
{
    Document document;
    saved_file_read(&store->tickets_file, &document);
    tickets_read(&document, tickets);
    document_free(&document);
}
