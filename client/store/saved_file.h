/* One document on disk, which other copies of the game may be changing too. */
#pragma once

#include "client/store/document.h"
#include "client/store/store.h"

typedef struct {
    const char *name;    /* below the store's folder */
    const char *heading; /* the comment that opens a new file */
    EntryCheck *is_sound;
    bool secret;
} FileKind;

typedef struct {
    const FileKind *kind;
    char folder[STORE_PATH_SIZE], path[STORE_PATH_SIZE], lock_path[STORE_PATH_SIZE];
    int path_error;
    bool in_trouble; /* and has said so: one notice lasts until a save works again */
    bool has_notice;
    StoreNotice notice;
} SavedFile;

/* A NULL `folder` is the usual one. */
void saved_file_init(SavedFile *file, const FileKind *kind, const char *folder);

/* Fills `document`, for the caller to free, with whatever can be read; mends a damaged file. */
void saved_file_read(SavedFile *file, Document *document);

/* Has the player told of a file that belongs with this one. */
void saved_file_notify(SavedFile *file, StoreProblem problem, const char *path, const char *reason);

typedef void DocumentEdit(Document *document, void *context);

/* Under the lock: reads the file, lets `edit` change it and writes it back. */
bool saved_file_update(SavedFile *file, DocumentEdit *edit, void *context);
