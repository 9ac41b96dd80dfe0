/* Everything that the game remembers: settings, progress, best runs and the tickets to seats in
 * rooms.
 *
 * Each change is written at once, merged under a lock with what other copies of the game have
 * saved. A setting or record that cannot be saved is kept in memory, tried again with the next
 * save and on closing, and reported through store_take_notice. A store belongs to one thread. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "client/store/medals.h"
#include "client/store/settings.h"
#include "common/os/folder.h"

enum {
    STORE_PATH_SIZE = PATH_SIZE,
    STORE_TICKET_SIZE = 401, /* with its zero */
    STORE_MAX_TICKETS = 4,
};

typedef struct Store Store;

typedef struct {
    bool won;
    Medal medal;         /* the best so far */
    uint32_t best_ticks; /* 0 until there is a clean win at full speed */
} LevelRecord;

/* What came of a win. */
typedef struct {
    Medal medal;
    LevelRecord before, after;
} Award;

typedef struct {
    int count;
    char lines[STORE_MAX_TICKETS][STORE_TICKET_SIZE]; /* the newest first */
} Tickets;

typedef enum {
    STORE_DAMAGED,    /* a file was set aside, as `path`; what could be read of it is kept */
    STORE_TOO_NEW,    /* `path` is from a later release, and is left as it is */
    STORE_UNREADABLE, /* `path` cannot be read, for `reason`, and is left as it is */
    STORE_NOT_SAVED,  /* `path` cannot be written, for `reason` */
} StoreProblem;

typedef struct {
    StoreProblem problem;
    char path[STORE_PATH_SIZE]; /* plain text */
    const char *reason;         /* the system's words in English, or "" */
} StoreNotice;

/* With `folder` NULL it uses DARKROOM_HOME, or else the platform's usual place. Nothing is created
 * until there is something to save. NULL only when out of memory. */
Store *store_open(const char *folder);
void store_close(Store *store);

/* False when the player has been told everything. */
bool store_take_notice(Store *store, StoreNotice *notice);

/* The notice as an English sentence on standard error, for commands without a window. */
void store_print_notice(const StoreNotice *notice);

/* The same address for the life of the store, and always within the limits of settings.h. */
const Settings *store_settings(const Store *store);

/* Writes only what differs from store_settings. It waits for the disk, so call it when a slider is
 * let go and not while it moves. */
void store_save_settings(Store *store, const Settings *settings);

LevelRecord store_level(const Store *store, const char *level_id);
int store_flip_best(const Store *store);

/* Records the medal and, for a clean win at full speed, the time and the run. */
Award store_record_result(Store *store, const LevelIdentity *level, Win win);

/* Of a run that was played elsewhere, and if it is faster than the one that is kept. */
void store_keep_run(Store *store, const char *level_id, const Route *route);

/* Fills a route that the caller frees. False, leaving it empty, if none is kept. */
bool store_best_run(const Store *store, const char *level_id, Route *route);

/* For what the game explains only once. A lesson is any short name, which is saved. */
bool store_was_taught(const Store *store, const char *lesson);
void store_mark_taught(Store *store, const char *lesson);

/* Each is true for a new best, which a first win is too. */
bool store_record_win(Store *store, const char *level_id, uint32_t ticks);
bool store_record_flip_score(Store *store, int score);

typedef enum {
    SAVED_PROGRESS,
    SAVED_SETTINGS,
} SavedPart;

/* Writes the file as an installed game would have it, and returns its path, or NULL. */
const char *store_export(Store *store, SavedPart part);

typedef enum {
    IMPORT_PROGRESS, /* the better of each record is kept */
    IMPORT_SETTINGS, /* they are now store_settings */
    IMPORT_UNKNOWN,  /* from here on, nothing has changed */
    IMPORT_DAMAGED,
    IMPORT_TOO_NEW,
} Import;

/* Takes in another game's file, which is known by what it holds and not by its name. */
Import store_import(Store *store, const char *path);

/* A ticket is a secret line of plain text, with no space at either end, that lets a restarted
 * client back into its room. Adding one pushes out the oldest. Tickets live on disk alone, so
 * adding is false if it could not be saved, as it is for any other text. */
bool store_add_ticket(Store *store, const char *ticket);
void store_remove_ticket(Store *store, const char *ticket);
void store_tickets(Store *store, Tickets *tickets);
