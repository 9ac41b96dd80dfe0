/* The languages that the game speaks. */
#pragma once

typedef enum {
    LANGUAGE_EN,
    LANGUAGE_ZH_HANS,
    LANGUAGE_ZH_HANT,
    LANGUAGE_COUNT,
} Language;

/* Its BCP 47 tag, as files spell it. */
static inline const char *language_tag(Language language)
{
    static const char *const tags[LANGUAGE_COUNT] = {"en", "zh-Hans", "zh-Hant"};
    return tags[language];
}
