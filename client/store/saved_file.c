#include "client/store/saved_file.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/file.h"

enum {
    MAX_COPIES_ASIDE = 1000,
};

void saved_file_init(SavedFile *file, const FileKind *kind, const char *folder)
{
    *file = (SavedFile){.kind = kind};
    int error = folder ? 0 : folder_locate(file->folder);
    if (folder)
        snprintf(file->folder, sizeof file->folder, "%s", folder);
    snprintf(file->path, sizeof file->path, "%s", kind->name);
    if (!error)
        error = folder_join(file->path, file->folder, kind->name);
    if (!error)
        error = folder_join(file->lock_path, file->folder, "lock");
    file->path_error = error;
}

void saved_file_notify(SavedFile *file, StoreProblem problem, const char *path, const char *reason)
{
    file->has_notice = true;
    file->notice.problem = problem;
    file->notice.reason = reason;
    text_copy_plain(file->notice.path, sizeof file->notice.path, path);
}

/* Returns false, for the caller to return in turn. */
static bool give_up(SavedFile *file, StoreProblem problem, const char *reason)
{
    if (!file->in_trouble)
        saved_file_notify(file, problem, file->path, reason);
    file->in_trouble = true;
    return false;
}

/* False if the file must be left alone. A missing one reads as a new one. */
static bool load(SavedFile *file, Document *document, bool *damaged)
{
    *document = (Document){0};
    *damaged = false;
    FileStatus status = {0};
    int error = file->path_error ? file->path_error : file_status(file->path, &status);
    if (error == OS_NO_SUCH_FILE || error == OS_NOT_A_FOLDER) {
        document_comment(document, file->kind->heading);
        return true;
    }
    if (status.type == FILE_SPECIAL)
        return give_up(file, STORE_UNREADABLE, "it is a pipe or a device, and not a file");
    FileContents contents = {0};
    if (!error)
        error = status.size > DOCUMENT_MAX_BYTES
                    ? OS_TOO_LARGE
                    : file_read(file->path, DOCUMENT_MAX_BYTES, &contents);
    if (error)
        return give_up(file, STORE_UNREADABLE, os_error_text(error));

    DocumentHealth health =
        document_parse(document, contents.bytes, contents.size, file->kind->is_sound);
    free(contents.bytes);
    *damaged = health == DOCUMENT_DAMAGED;
    return health != DOCUMENT_TOO_NEW || give_up(file, STORE_TOO_NEW, "");
}

static int write_document(const SavedFile *file, const Document *document)
{
    size_t size;
    char *text = document_print(document, &size);
    if (!text)
        return OS_NO_MEMORY;
    int error = size > DOCUMENT_MAX_BYTES ? OS_TOO_LARGE : file_replace(file->path, text, size);
    free(text);
    if (!error && file->kind->secret)
        file_make_private(file->path);
    return error;
}

/* Copies `path` to the first free `path.damaged-N`, and names that in `copy`. */
static int copy_aside(const char *path, char *copy)
{
    int error = OS_ALREADY_THERE;
    for (int number = 1; error == OS_ALREADY_THERE && number <= MAX_COPIES_ASIDE; number++) {
        bool fits = snprintf(copy, PATH_SIZE, "%s.damaged-%d", path, number) < PATH_SIZE;
        error = fits ? file_copy(path, copy) : OS_NAME_TOO_LONG;
    }
    return error;
}

/* Copying, where a rename would do, means that the file is never missing. */
static int write_over_damage(SavedFile *file, const Document *document)
{
    char copy[STORE_PATH_SIZE];
    int error = copy_aside(file->path, copy);
    if (error)
        return error;
    error = write_document(file, document);
    if (error)
        file_delete(copy);
    else
        saved_file_notify(file, STORE_DAMAGED, copy, "");
    return error;
}

static bool update_locked(SavedFile *file, DocumentEdit *edit, void *context)
{
    Document document;
    bool damaged;
    if (!load(file, &document, &damaged))
        return false;
    if (edit)
        edit(&document, context);
    int error = damaged ? write_over_damage(file, &document) : write_document(file, &document);
    document_free(&document);
    if (error)
        return give_up(file, STORE_NOT_SAVED, os_error_text(error));
    file->in_trouble = false;
    return true;
}

bool saved_file_update(SavedFile *file, DocumentEdit *edit, void *context)
{
    int error = file->path_error ? file->path_error : folder_make_for(file->path);
    int lock = error ? error : file_lock(file->lock_path);
    if (lock < 0)
        return give_up(file, STORE_NOT_SAVED, os_error_text(lock));
    bool saved = update_locked(file, edit, context);
    file_unlock(lock);
    return saved;
}

void saved_file_read(SavedFile *file, Document *document)
{
    /* Files are only ever replaced whole, so reading needs no lock. */
    bool damaged;
    if (load(file, document, &damaged) && damaged)
        saved_file_update(file, NULL, NULL);
}
