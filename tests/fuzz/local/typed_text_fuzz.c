/* Any bytes can be made plain, folded to ASCII, and taken as a locale. */
#include <stdlib.h>
#include <string.h>

#include "common/base/language.h"
#include "common/base/text.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size), plain[64], folded[64], twice[64];
    text_copy_plain(plain, sizeof plain, text);
    text_fold(folded, sizeof folded, text);
    text_fold(twice, sizeof twice, folded);
    Language language = LANGUAGE_COUNT;
    if (!text_is_plain(plain, strlen(plain)) || !text_is_plain(folded, strlen(folded)) ||
        strcmp(folded, twice) != 0 ||
        language_for_locale(text, &language) != (language < LANGUAGE_COUNT))
        abort();
    free(text);
    return 0;
}
