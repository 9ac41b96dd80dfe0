/* Any bytes, as any of the saved files, give values within their limits and a document that is
 * whole once it is written again. */
#include <stdlib.h>
#include <string.h>

#include "client/store/contents.h"
#include "tests/fuzz/fuzz.h"

static void use(Document *document)
{
    Settings settings = settings_read(document), tidy = settings_tidied(&settings);
    Tickets tickets;
    tickets_read(document, &tickets);
    Document merged = {0};
    progress_merge(&merged, document);
    if (!settings_equal(&settings, &tidy) || tickets.count > STORE_MAX_TICKETS ||
        progress_level(&merged, "a/01").medal > MEDAL_PAR || progress_flip_best(&merged) < 0)
        abort();
    document_free(&merged);
    tickets_add(document, "ticket");
    settings_write(document, &settings, &settings);
}

static void read_as(const FileKind *kind, const uint8_t *data, size_t size)
{
    Document document, again;
    document_parse(&document, data, size, kind->is_sound);
    use(&document);
    size_t length, second_length;
    char *text = document_print(&document, &length);
    if (document_parse(&again, (const uint8_t *)text, length, kind->is_sound) != DOCUMENT_WHOLE ||
        again.count != document.count)
        abort();
    char *second = document_print(&again, &second_length);
    if (second_length > length)
        abort();
    free(text);
    free(second);
    document_free(&document);
    document_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as(&SETTINGS_FILE, data, size);
    read_as(&PROGRESS_FILE, data, size);
    read_as(&TICKETS_FILE, data, size);
    return 0;
}
