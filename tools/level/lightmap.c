#include <ctype.h>

#include "common/sim/light.h"
#include "tools/level/commands.h"
#include "tools/level/document.h"

/* False unless `letters` names only groups. Sets a bit for each. */
static bool read_groups(const char *letters, unsigned *groups)
{
    for (*groups = 0; *letters; letters++) {
        int group = glyph_gate_group((char)toupper((unsigned char)*letters));
        if (group >= 0)
            *groups |= 1u << group;
        else if (*letters != ',')
            return false;
    }
    return true;
}

static char light_glyph(const Level *level, const World *world, Cell cell)
{
    if (cell_is_solid(level, world, cell.x, cell.y))
        return '#';
    Spirit spirit = {.at = standing_in(cell, SPIRIT_WIDTH, SPIRIT_HEIGHT)};
    return is_lit(level, world, box_centre(spirit_box(&spirit))) ? '+' : '-';
}

static void print_lightmap(const Level *level, unsigned open_groups)
{
    World world;
    world_start(level, &world);
    for (int group = 0; group < LEVEL_GROUPS; group++)
        if (open_groups >> group & 1)
            world.open_gates |= level->group_gates[group];
    for (Cell cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++)
            putchar(light_glyph(level, &world, cell));
        putchar('\n');
    }
}

int command_lightmap(char **words, int count)
{
    const char *letters = "";
    const Option options[] = {{"open", .text = &letters}};
    Command command = {PROGRAM, usage, options, COUNT_OF(options), 1, 1};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    unsigned groups;
    if (!read_groups(letters, &groups))
        return wrong_call(PROGRAM, "--open takes gate letters from A to D, not '%s'", letters);

    Document document;
    if (!document_open(&document, words[0]))
        return EXIT_NEGATIVE;
    print_lightmap(&document.level, groups);
    document_close(&document);
    return EXIT_OK;
}
