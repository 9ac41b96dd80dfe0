#include "client/store/saved_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "client/store/folder.h"
#include "common/base/text.h"
#include "common/os/file.h"

void saved_file_init(SavedFile *file, const FileKind *kind, const char *folder)
{
    char usual[STORE_PATH_SIZE];
    int error = folder ? 0 : folder_locate(usual);
    *file = (SavedFile){.kind = kind};
    snprintf(file->path, sizeof file->path, "%s", kind->name);
    if (!error)
        error = folder_join(file->path, folder ? folder : usual, kind->name);
    if (!error)
        error = folder_join(file->lock_path, folder ? folder : usual, "lock");
    file->path_error = error;
}

static void notify(SavedFile *file, StoreProblem problem, const char *path, int error)
{
    file->has_notice = true;
    file->notice.problem = problem;
    file->notice.reason = error ? uv_strerror(error) : "";
    text_copy_plain(file->notice.path, sizeof file->notice.path, path);
}

/* Returns false, for the caller to return in turn. */
static bool give_up(SavedFile *file, StoreProblem problem, int error)
{
    if (!file->in_trouble)
        notify(file, problem, file->path, error);
    file->in_trouble = true;
    return false;
}

/* False if the file must be left alone. A missing one reads as a new one. */
static bool load(SavedFile *file, Document *document, bool *damaged)
{
    *document = (Document){0};
    *damaged = false;
    FileContents contents;
    int error = file->path_error;
    if (!error)
        error = file_read(file->path, DOCUMENT_MAX_BYTES, &contents);
    if (error == UV_ENOENT || error == UV_ENOTDIR) {
        document_comment(document, file->kind->heading);
        return true;
    }
    if (error)
        return give_up(file, STORE_UNREADABLE, error);

    DocumentHealth health =
        document_parse(document, contents.bytes, contents.size, file->kind->is_sound);
    free(contents.bytes);
    *damaged = health == DOCUMENT_DAMAGED;
    return health != DOCUMENT_TOO_NEW || give_up(file, STORE_TOO_NEW, 0);
}

static int write_document(const SavedFile *file, const Document *document)
{
    size_t size;
    char *text = document_print(document, &size);
    if (!text)
        return UV_ENOMEM;
    int error = size > DOCUMENT_MAX_BYTES ? UV_EFBIG : file_replace(file->path, text, size);
    free(text);
    if (!error && file->kind->secret)
        folder_make_file_private(file->path);
    return error;
}

/* Copying, where a rename would do, means that the file is never missing. */
static int write_over_damage(SavedFile *file, const Document *document)
{
    char copy[STORE_PATH_SIZE];
    int error = folder_copy_aside(file->path, copy);
    if (error)
        return error;
    error = write_document(file, document);
    if (error)
        file_delete(copy);
    else
        notify(file, STORE_DAMAGED, copy, 0);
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
        return give_up(file, STORE_NOT_SAVED, error);
    file->in_trouble = false;
    return true;
}

bool saved_file_update(SavedFile *file, DocumentEdit *edit, void *context)
{
    int error = file->path_error ? file->path_error : folder_make_for(file->path);
    int lock = error ? error : folder_lock(file->lock_path);
    if (lock < 0)
        return give_up(file, STORE_NOT_SAVED, lock);
    bool saved = update_locked(file, edit, context);
    folder_unlock(lock);
    return saved;
}

void saved_file_read(SavedFile *file, Document *document)
{
    /* Files are only ever replaced whole, so reading needs no lock. */
    bool damaged;
    if (load(file, document, &damaged) && damaged)
        saved_file_update(file, NULL, NULL);
}
