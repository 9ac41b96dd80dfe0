/* Any bytes, as a translation, give entries that can be found, and filled in within their room. */
#include <stdlib.h>
#include <string.h>

#include "client/lang/lang.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Lang lang = {0};
    Dictionary *book = &lang.books[LANGUAGE_EN];
    if (!dictionary_read(book, strndup((const char *)data, size)))
        abort();
    for (const Translation *entry = book->entries; entry < book->entries + book->count; entry++) {
        char filled[24];
        lang_fill(filled, sizeof filled, entry->text, (const char *[]){entry->key, "光"}, 2);
        if (!lang_find(&lang, LANGUAGE_EN, entry->key) || strlen(filled) >= sizeof filled)
            abort();
    }
    lang_close(&lang);
    return 0;
}
