#include "common/base/language.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define TAG(constant, tag, ...) tag,
#define LOCALES(constant, tag, ...) (const char *const[]){__VA_ARGS__, NULL},

static const char *const tags[] = {LANGUAGES(TAG)};
static const char *const *const locales[] = {LANGUAGES(LOCALES)};

const char *language_tag(Language language)
{
    return tags[language];
}

const char *const *language_locales(Language language)
{
    return locales[language];
}

/* The length of `tag` if `locale` is that or a kind of it, and otherwise 0. */
static size_t match(const char *tag, const char *locale)
{
    size_t at = 0;
    for (; tag[at]; at++)
        if (tag[at] != (locale[at] == '_' ? '-' : tolower((unsigned char)locale[at])))
            return 0;
    return isalnum((unsigned char)locale[at]) ? 0 : at;
}

bool language_for_locale(const char *locale, Language *language)
{
    size_t best = 0;
    for (Language candidate = 0; candidate < LANGUAGE_COUNT; candidate++) {
        for (const char *const *tag = locales[candidate]; *tag; tag++) {
            if (match(*tag, locale) > best) {
                best = match(*tag, locale);
                *language = candidate;
            }
        }
    }
    return best > 0;
}

/* An empty variable counts as a missing one. */
static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

bool language_from_environment(Language *language)
{
    const char *locale =
        variable_or("LC_ALL", variable_or("LC_MESSAGES", variable_or("LANG", NULL)));
    const char *wishes = variable_or("LANGUAGE", locale);
    *language = LANGUAGE_EN;
    if (!locale || match("c", locale) || match("posix", locale))
        return wishes != NULL;
    while (*wishes && !language_for_locale(wishes, language)) {
        wishes += strcspn(wishes, ":");
        wishes += *wishes == ':';
    }
    return true;
}

int language_nearness(Language reader, Language text)
{
    size_t length = strcspn(tags[reader], "-");
    bool is_kin =
        strcspn(tags[text], "-") == length && strncmp(tags[reader], tags[text], length) == 0;
    return reader == text ? 3 : is_kin ? 2 : text == LANGUAGE_EN ? 1 : 0;
}
