/* Any bytes give an error with a place, or a level with plain texts that can be checked
 * and played. */
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/design/design.h"
#include "common/level/build.h"
#include "common/level/parse.h"
#include "common/sim/world.h"
#include "tests/fuzz/fuzz.h"

enum {
    TICKS = 40,
};

static void require(bool holds)
{
    if (!holds)
        abort();
}

static bool is_plain(const char *text)
{
    return text_is_plain(text, strlen(text));
}

static void use(const Level *level)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        require(is_plain(level->name[language]) && is_plain(level->hint[language]));
    World world;
    world_start(level, &world);
    for (int tick = 0; tick < TICKS; tick++)
        world_step(level, &world, (Keys[]){KEY_RIGHT | KEY_JUMP, KEY_LEFT | KEY_USE});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Level level;
    Diagnostics report;
    Sheet sheet;
    bool read = sheet_read(&sheet, glyph_alphabet, data, size, &report);
    if (read && level_from_sheet(&level, "fuzz", &sheet, &report)) {
        design_check(&level, &sheet, &report);
        use(&level);
    } else {
        require(report.error.line > 0 && report.error.column > 0 && is_plain(report.error.message));
    }
    if (read)
        sheet_free(&sheet);
    return 0;
}
