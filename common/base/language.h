/* The languages that the game speaks. The build finds them: each is a folder of text in
 * client/lang, whose tag gives its constant, as `zh-Hans` gives LANGUAGE_ZH_HANS. */
#pragma once

#include <stdbool.h>

#include "language_list.h"

#define LANGUAGE_CONSTANT(constant, ...) constant,
typedef enum {
    LANGUAGES(LANGUAGE_CONSTANT) LANGUAGE_COUNT,
} Language;

/* Its BCP 47 tag, as files spell it. */
const char *language_tag(Language language);

/* The tags that it answers to, in lower case: its own, any others, and then NULL. */
const char *const *language_locales(Language language);

/* For a locale such as `zh_TW.UTF-8` or `zh-Hant-HK`, which may be the first of a list with colons.
 * False if the game does not speak it. */
bool language_for_locale(const char *locale, Language *language);

/* The one that LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, as gettext reads them. False if none
 * of them is set. */
bool language_from_environment(Language *language);

/* How well a reader of one gets on with another: highest for the same, then for another way of
 * writing it, then for English. */
int language_nearness(Language reader, Language text);
