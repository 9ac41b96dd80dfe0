/* Prints what the game would offer and say in the environment's language, and saves that choice. */
#include <stdio.h>
#include <string.h>

#include "client/lang/lang.h"
#include "client/store/store.h"
#include "common/level/parse.h"

int main(int argc, char **argv)
{
    static Level level;
    static Diagnostics report;
    Lang lang;
    if (argc != 2 || !level_parse(&level, "", (uint8_t *)argv[1], strlen(argv[1]), &report) ||
        !lang_open(&lang))
        return 1;
    language_from_environment(&lang.language);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        printf("%s,", lang_find(&lang, language, "language"));
    printf(" %s, %s, %s, %d warnings\n", lang_text(&lang, "back"), lang_text(&lang, "lumen"),
           level.name[lang.language], report.warning_count);

    Store *store = store_open(NULL);
    Settings settings = *store_settings(store);
    settings.language = (int)lang.language;
    store_save_settings(store, &settings);
    store_close(store);
    lang_close(&lang);
    return 0;
}
