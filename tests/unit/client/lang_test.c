#include <stdlib.h>
#include <string.h>

#include "client/play/campaign.h"
#include "common/base/text.h"
#include "tests/unit/client/driver.h"

/* A bit for each of {1} to {9} that the text has. */
static unsigned places_in(const char *text)
{
    unsigned places = 0;
    for (; (text = strchr(text, '{')); text++)
        if (text[1] >= '1' && text[1] <= '9' && text[2] == '}')
            places |= 1u << (text[1] - '1');
    return places;
}

static void assert_printable(App *app, const char *text)
{
    if (!text[0] || !text_is_plain(text, strlen(text)) || !font_has_glyphs(app->ui.font, text))
        fail_msg("cannot be shown: '%s'", text);
}

static void every_string_is_in_every_language_with_its_places_and_glyphs(void **state)
{
    App *app = *state;
    assert_false(font_has_glyphs(app->ui.font, "\U0001F47B"));
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const Dictionary *book = &app->lang.books[language];
        assert_true(book->count > 50);
        for (const Translation *entry = book->entries; entry < book->entries + book->count;
             entry++) {
            assert_printable(app, entry->text);
            if (entry > book->entries && strcmp(entry->key, entry[-1].key) == 0)
                fail_msg("%s has %s twice", language_tag(language), entry->key);
            for (Language other = 0; other < LANGUAGE_COUNT; other++) {
                const char *text = lang_find(&app->lang, other, entry->key);
                if (!text || places_in(text) != places_in(entry->text))
                    fail_msg("%s lacks %s, or one of its places", language_tag(other), entry->key);
            }
        }
    }
}

static void every_level_has_a_name_and_hint_that_can_be_shown(void **state)
{
    CatalogEntry entry;
    Level level;
    for (int chapter = 0; chapter < catalog_chapter_count(); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            assert_true(campaign_load(&entry, &level));
            assert_string_not_equal(level.hint[LANGUAGE_EN], level.hint[LANGUAGE_ZH_HANS]);
            for (Language language = 0; language < LANGUAGE_COUNT; language++) {
                assert_printable(*state, level.name[language]);
                assert_printable(*state, level.hint[language]);
            }
        }
    }
}

static void set_variable(const char *name, const char *value)
{
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

static void the_language_follows_the_environment_as_with_gettext(void **state)
{
    static const struct {
        const char *lang, *messages, *all, *wishes;
        Language language;
    } table[] = {
        {"zh_CN.UTF-8", NULL, NULL, NULL, LANGUAGE_ZH_HANS},
        {"zh_SG", "", "", "", LANGUAGE_ZH_HANS},
        {"zh_TW.UTF-8", NULL, NULL, NULL, LANGUAGE_ZH_HANT},
        {"zh-Hans-HK", NULL, NULL, NULL, LANGUAGE_ZH_HANS},
        {"zha_CN", NULL, NULL, NULL, LANGUAGE_EN},
        {"xx_DE.UTF-8", NULL, NULL, NULL, LANGUAGE_EN},
        {"en_US", "zh_CN", NULL, NULL, LANGUAGE_ZH_HANS},
        {"en_US", "zh_CN", "zh_HK.UTF-8", NULL, LANGUAGE_ZH_HANT},
        {"en_US.UTF-8", NULL, NULL, "zh_CN:en", LANGUAGE_ZH_HANS},
        {NULL, NULL, "en_US.UTF-8", "xx::zh_TW", LANGUAGE_ZH_HANT},
        {"zh_CN.UTF-8", NULL, NULL, "en_GB:zh", LANGUAGE_EN},
        {"zh_CN.UTF-8", NULL, NULL, "xx", LANGUAGE_EN},
        {"zh_CN.UTF-8", NULL, "C", NULL, LANGUAGE_EN},
        {"zh_CN.UTF-8", "POSIX", NULL, "zh_CN", LANGUAGE_EN},
        {"C.UTF-8", NULL, NULL, "zh_CN", LANGUAGE_EN},
        {NULL, NULL, NULL, "zh_CN", LANGUAGE_EN},
    };
    App *app = *state;
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        set_variable("LANG", table[i].lang);
        set_variable("LC_MESSAGES", table[i].messages);
        set_variable("LC_ALL", table[i].all);
        set_variable("LANGUAGE", table[i].wishes);
        app_apply_settings(app);
        if (app->lang.language != table[i].language)
            fail_msg("row %zu gave %s", i, language_tag(app->lang.language));
    }
}

static void values_fill_places_and_stay_text(void **state)
{
    (void)state;
    char out[32];
    lang_fill(out, sizeof out, "{2}, {1} {3}", (const char *[]){"%s{2}", "a\nb"}, 2);
    assert_string_equal(out, "ab, %s{2} {3}");
    lang_fill(out, 8, "光{1}影", (const char *[]){"与"}, 1);
    assert_string_equal(out, "光与");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(every_string_is_in_every_language_with_its_places_and_glyphs),
        DRIVER_TEST(every_level_has_a_name_and_hint_that_can_be_shown),
        DRIVER_TEST(the_language_follows_the_environment_as_with_gettext),
        cmocka_unit_test(values_fill_places_and_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
