#include "common/level/parse.h"

#include <string.h>

#include "common/base/text.h"
#include "common/level/build.h"
#include "common/level/catalog.h"

/* The text that the header gives for `stem` with this tag, or with none if that is "". */
static const char *take_tagged(Sheet *sheet, const char *stem, const char *tag, size_t capacity,
                               Diagnostics *report)
{
    char key[SHEET_KEY_SIZE];
    snprintf(key, sizeof key, "%s%s%s", stem, *tag ? "." : "", tag);
    const TextLine *value = sheet_take(sheet, key);
    if (!value || value->text[0] == '\0')
        return NULL;
    if (strlen(value->text) >= capacity)
        diagnostics_warn(report, value->number, value->column,
                         "this %s is cut off after %d bytes; shorten it", stem, (int)capacity - 1);
    return value->text;
}

/* The text that the header gives for `stem` in exactly this language, or NULL. */
static const char *take_text(Sheet *sheet, const char *stem, Language language, size_t capacity,
                             Diagnostics *report)
{
    const char *text =
        language == LANGUAGE_EN ? take_tagged(sheet, stem, "", capacity, report) : NULL;
    for (const char *const *tag = language_locales(language); !text && *tag; tag++)
        text = take_tagged(sheet, stem, *tag, capacity, report);
    return text;
}

static const char *nearest_text(const char *const texts[], Language language, const char *otherwise)
{
    int best = -1;
    for (Language other = 0; other < LANGUAGE_COUNT; other++) {
        if (texts[other] && language_nearness(language, other) > best) {
            best = language_nearness(language, other);
            otherwise = texts[other];
        }
    }
    return otherwise;
}

static void read_texts(Level *level, const char *name, Sheet *sheet, Diagnostics *report)
{
    const char *names[LANGUAGE_COUNT], *hints[LANGUAGE_COUNT];
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        names[language] = take_text(sheet, "name", language, LEVEL_NAME_SIZE, report);
        hints[language] = take_text(sheet, "hint", language, LEVEL_HINT_SIZE, report);
    }
    if (sheet->title && sheet->title[0] != '\0')
        name = sheet->title;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        text_copy_plain(level->name[language], LEVEL_NAME_SIZE,
                        nearest_text(names, language, name));
        text_copy_plain(level->hint[language], LEVEL_HINT_SIZE, nearest_text(hints, language, ""));
    }
}

static bool read_switch(const TextLine *value, bool *on)
{
    static const char *const words[][2] = {
        {"no", "yes"}, {"false", "true"}, {"off", "on"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        *on = value_is(value, words[i][true]);
        if (*on || value_is(value, words[i][false]))
            return true;
    }
    return false;
}

/* False unless the value is the name of a chapter. */
static bool read_chapter(const TextLine *value, Look *look)
{
    for (Look named = 0; named < LOOK_COUNT; named++) {
        if (value_is(value, look_name(named))) {
            *look = named;
            return true;
        }
    }
    return false;
}

/* These change no rule, and the first release let any value pass, so a wrong one only warns. */
static void read_manner(Level *level, Sheet *sheet, Diagnostics *report)
{
    const TextLine *look = sheet_take(sheet, "look");
    level->look = level->dark ? LOOK_NIGHT_MINE : LOOK_LIGHT_AND_SHADOW;
    if (look && !read_chapter(look, &level->look))
        diagnostics_warn(report, look->number, look->column,
                         "this look is unknown and ignored; write `" CHAPTER_LIGHT_AND_SHADOW
                         "`, `" CHAPTER_NIGHT_MINE "`, `" CHAPTER_SHADOW_PLAY
                         "` or `" CHAPTER_HOURGLASS "`");

    const TextLine *together = sheet_take(sheet, "together");
    if (together && !read_switch(together, &level->together))
        diagnostics_warn(report, together->number, together->column,
                         "`together` is a switch, and this line is ignored; write `yes` or `no`");
}

static bool read_settings(Level *level, Sheet *sheet, Diagnostics *report)
{
    const TextLine *game = sheet_take(sheet, "game");
    if (game && !read_chapter(game, &(Look){0}))
        return diagnostics_fail(report, game->number, game->column,
                                "this is not a level of Light & Shadow; if it is meant to be, "
                                "remove this line");

    const TextLine *dark = sheet_take(sheet, "dark");
    if (dark && !read_switch(dark, &level->dark))
        return diagnostics_fail(report, dark->number, dark->column,
                                "`dark` is a switch; write `yes` or `no`");

    const TextLine *seconds = sheet_take(sheet, "torch-seconds");
    level->torch_seconds = LEVEL_DEFAULT_TORCH_SECONDS;
    if (seconds && !value_number(seconds, 1, LEVEL_MAX_TORCH_SECONDS, &level->torch_seconds))
        return diagnostics_fail(
            report, seconds->number, seconds->column,
            "this is not a time that a torch can burn for; write a whole number of "
            "seconds from 1 to %d",
            LEVEL_MAX_TORCH_SECONDS);

    /* It changes nothing in play: it is for `darkroom-level check`. */
    for (int i = 0; i < sheet->field_count; i++)
        sheet->fields[i].taken |= strcmp(sheet->fields[i].key, "allow") == 0;
    return true;
}

bool level_from_sheet(Level *level, const char *name, Sheet *sheet, Diagnostics *report)
{
    memset(level, 0, sizeof *level);
    if (!read_settings(level, sheet, report) ||
        !sheet_grid(sheet, LEVEL_MAX_WIDTH, level->glyphs, report))
        return false;
    read_manner(level, sheet, report);
    read_texts(level, name, sheet, report);
    sheet_warn_of_untaken(sheet, report);

    level->width = sheet->width;
    level->height = sheet->height;
    if (level_build(level, report)) {
        level->needs |= sheet->is_spreadsheet ? NEEDS_SPREADSHEETS : 0;
        return true;
    }
    Diagnostic *error = &report->error;
    error->column = sheet_column(sheet, error->column - 1, error->line - 1);
    error->line = sheet->rows[error->line - 1].number;
    return false;
}

bool level_parse(Level *level, const char *name, const uint8_t *bytes, size_t size,
                 Diagnostics *report)
{
    Sheet sheet;
    if (!sheet_read(&sheet, glyph_alphabet, bytes, size, report))
        return false;
    bool parsed = level_from_sheet(level, name, &sheet, report);
    sheet_free(&sheet);
    return parsed;
}
