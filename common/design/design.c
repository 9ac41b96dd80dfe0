#include "common/design/design.h"

#include <string.h>

#include "common/sim/world.h"

enum {
    REACTION_TICKS = TICKS_PER_SECOND,
    WIDEST_GAP = 6, /* anything wider is a room */
    LAMP_REACH = 7, /* in cells */
    LONG_JUMP = 3,  /* cells across */
    JUMP_HEADROOM = 4,
    ARC_CELLS = 2, /* how far past the foot of a ledge a fall may land */
    ALLOW_NAME_SIZE = 32,
};

static bool is_solid(const Level *level, int x, int y)
{
    return level_tile(level, x, y) != TILE_AIR;
}

static bool is_floor(const Level *level, int x, int y)
{
    return is_solid(level, x, y) && !is_solid(level, x, y - 1);
}

static bool is_fixed_lamp(const Level *level, int x, int y)
{
    return glyph_which(level_glyph(level, x, y), GLYPH_BODY) == BODY_FIXED_LAMP;
}

static bool has_ground(const Level *level, int x, int y)
{
    return is_solid(level, x, y + 1) || is_fixed_lamp(level, x, y + 1);
}

static bool floats(const Level *level, int x, int y)
{
    return !has_ground(level, x, y) && !level_hangs_at(level, x, y);
}

/* The first cell in reading order whose glyph belongs to `group`, as an index, or -1. */
static int first_of_group(const Level *level, int (*group_of)(char), int group)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (group_of(level->glyphs[i]) == group)
            return i;
    return -1;
}

/* The width of the gap between two stretches of floor that this cell is in, or 0. */
static int gap_width(const Level *level, int x, int y)
{
    int left = x, right = x;
    while (!is_solid(level, left, y))
        left--;
    while (!is_solid(level, right, y))
        right++;
    return left < x && is_floor(level, left, y) && is_floor(level, right, y) ? right - left - 1 : 0;
}

static bool is_clear_between(const Level *level, int x, int top, int bottom)
{
    for (int y = top; y <= bottom; y++)
        if (is_solid(level, x, y))
            return false;
    return true;
}

static int floor_below(const Level *level, Cell cell)
{
    int y = cell.y;
    while (!is_solid(level, cell.x, y))
        y++;
    return y;
}

/* Each rule says whether it has something to say about one cell. */

static bool starts_unsafe(const Level *level, int x, int y)
{
    int spirit = glyph_which(level_glyph(level, x, y), GLYPH_START);
    if (spirit < 0)
        return false;
    World world;
    world_start(level, &world);
    return !spirit_is_safe(&world, (SpiritId)spirit);
}

static bool starts_by_lurker(const Level *level, int x, int y)
{
    int spirit = glyph_which(level_glyph(level, x, y), GLYPH_START);
    if (spirit < 0)
        return false;
    World world;
    world_start(level, &world);
    for (int tick = 0; tick < REACTION_TICKS; tick++)
        world_step(level, &world, (Keys[SPIRIT_COUNT]){0});
    return world.outcome == OUTCOME_CAUGHT && world.victim == spirit;
}

static bool door_floats(const Level *level, int x, int y)
{
    return glyph_role(level_glyph(level, x, y)) == GLYPH_DOOR && floats(level, x, y);
}

static bool plate_floats(const Level *level, int x, int y)
{
    return glyph_plate_group(level_glyph(level, x, y)) >= 0 && floats(level, x, y);
}

static bool gate_lacks_plate(const Level *level, int x, int y)
{
    int group = glyph_gate_group(level_glyph(level, x, y));
    /* Most of a gate's cells are ruled out without a look at the whole grid. */
    return group >= 0 &&
           level_tile(level, x, y) == TILE_FIRST_GATE + lowest_bit(level->group_gates[group]) &&
           level_tile(level, x - 1, y) != level_tile(level, x, y) &&
           level_tile(level, x, y - 1) != level_tile(level, x, y) &&
           first_of_group(level, glyph_gate_group, group) == y * level->width + x &&
           first_of_group(level, glyph_plate_group, group) < 0;
}

static bool plate_lacks_gate(const Level *level, int x, int y)
{
    int group = glyph_plate_group(level_glyph(level, x, y));
    return group >= 0 && level->group_gates[group] == 0 &&
           level_glyph(level, x - 1, y) != level_glyph(level, x, y);
}

static bool lamp_blocks_row(const Level *level, int x, int y)
{
    return is_fixed_lamp(level, x, y) && is_solid(level, x, y + 1) &&
           (is_floor(level, x - 1, y + 1) || is_floor(level, x + 1, y + 1));
}

/* Umbra's floors are taken to be that of her start, that of her door and those between. */
static bool lamp_lies_below_gap(const Level *level, int x, int y)
{
    if (!is_fixed_lamp(level, x, y))
        return false;
    int start = floor_below(level, level->starts[UMBRA]);
    int door = floor_below(level, level->doors[UMBRA]);
    for (int row = y - 1; row >= y - LAMP_REACH && !is_solid(level, x, row); row--) {
        int width = gap_width(level, x, row);
        if (width > 0 && width <= WIDEST_GAP && row >= min_i32(start, door) &&
            row <= max_i32(start, door))
            return true;
    }
    return false;
}

static bool gap_lacks_headroom(const Level *level, int x, int y)
{
    if (!is_solid(level, x - 1, y) || gap_width(level, x, y) != LONG_JUMP)
        return false;
    bool passable = true, low = false;
    for (int column = x; column < x + LONG_JUMP; column++) {
        passable &= level_tile(level, column, y - 1) != TILE_WALL;
        low |= !is_clear_between(level, column, y - JUMP_HEADROOM, y - 1);
    }
    return passable && low;
}

/* Whether a ledge two or more cells up lets a body fall down column `x`, heading to `side`. */
static bool drop_ends_at(const Level *level, int x, int y, int side)
{
    for (int row = y; !is_solid(level, x, row); row--)
        if (row < y && is_floor(level, x - side, row) && !is_solid(level, x, row - 1))
            return true;
    return false;
}

static bool plate_is_easy_to_miss(const Level *level, int x, int y)
{
    int group = glyph_plate_group(level_glyph(level, x, y));
    if (group < 0 || !has_ground(level, x, y))
        return false;
    bool below_drop = false;
    for (int side = -1; side <= 1; side += 2) {
        if (is_solid(level, x + side, y) ||
            glyph_plate_group(level_glyph(level, x + side, y)) == group)
            return false;
        for (int back = 0; back < ARC_CELLS; back++)
            below_drop |= drop_ends_at(level, x - side * back, y, side);
    }
    return below_drop;
}

typedef struct {
    const char *name; /* for `allow:`; once released, it stays */
    bool (*applies)(const Level *level, int x, int y);
    bool is_deadly;
    const char *message;
} Rule;

static const Rule rules[] = {
    {"unsafe-start", starts_unsafe, true,
     "this spirit starts where it is unsafe; Lumen must start in light and Umbra in shadow"},
    {"lurker-at-start", starts_by_lurker, true,
     "a lurker catches this spirit within a second of the start; move one of them"},
    {"floating-door", door_floats, false, "this door has no ground under it; put it on a floor"},
    {"floating-plate", plate_floats, false, "this plate has no ground under it; put it on a floor"},
    {"gate-without-plate", gate_lacks_plate, false,
     "no plate opens this gate; add one of its group, as `1` or `a` is for `A`"},
    {"plate-without-gate", plate_lacks_gate, false,
     "this plate opens no gate; add one of its group, as `A` is for `1` and `a`"},
    {"lamp-on-walkway", lamp_blocks_row, false,
     "this fixed lamp blocks a walking row; hang it higher, or write `o` for one to push"},
    {"lamp-below-gap", lamp_lies_below_gap, false,
     "this fixed lamp shines straight up through a gap in Umbra's floor; move it aside"},
    {"low-ceiling", gap_lacks_headroom, false,
     "this 3-cell gap is hard to jump under a ceiling less than 4 cells up; raise the ceiling or "
     "narrow the gap"},
    {"narrow-plate", plate_is_easy_to_miss, false,
     "a fall can miss this one-cell plate; widen it, or put it in a pit or against a wall"},
};

/* Reads the next name of an `allow:` line. False at its end. */
static bool next_name(const char **at, char name[ALLOW_NAME_SIZE])
{
    size_t length = 0;
    for (int32_t character; (character = character_next(at));) {
        bool separates = character == ',' || character_is_blank(character);
        if (separates && length > 0)
            break;
        if (character >= 'A' && character <= 'Z')
            character += 'a' - 'A';
        if (!separates && length + 1 < ALLOW_NAME_SIZE)
            name[length++] = (char)(character < 0x80 ? character : '?');
    }
    name[length] = '\0';
    return length > 0;
}

static void read_allowed(const TextLine *value, bool allowed[], Diagnostics *report)
{
    char name[ALLOW_NAME_SIZE];
    for (const char *at = value->text; next_name(&at, name);) {
        size_t rule = 0;
        while (rule < COUNT_OF(rules) && strcmp(rules[rule].name, name) != 0)
            rule++;
        if (rule < COUNT_OF(rules))
            allowed[rule] = true;
        else
            diagnostics_warn(report, value->number, value->column,
                             "there is no warning called `%s`; use the name that it shows in "
                             "brackets",
                             name);
    }
}

static void find_slips(const Level *level, const Sheet *sheet, Slips *slips, Diagnostics *report)
{
    bool allowed[COUNT_OF(rules)] = {false};
    for (int i = 0; sheet && i < sheet->field_count; i++)
        if (strcmp(sheet->fields[i].key, "allow") == 0)
            read_allowed(&sheet->fields[i].value, allowed, report);

    slips->count = 0;
    for (Cell cell = {0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            for (const Rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
                if (slips->count == DIAGNOSTICS_MAX_WARNINGS)
                    return;
                if (!allowed[rule - rules] && rule->applies(level, cell.x, cell.y))
                    slips->items[slips->count++] =
                        (Slip){cell, rule->name, rule->message, rule->is_deadly};
            }
        }
    }
}

void design_find_slips(const Level *level, const Sheet *sheet, Slips *slips)
{
    Diagnostics unwanted;
    diagnostics_clear(&unwanted);
    find_slips(level, sheet, slips, &unwanted);
}

void design_check(const Level *level, const Sheet *sheet, Diagnostics *report)
{
    Slips slips;
    find_slips(level, sheet, &slips, report);
    for (const Slip *slip = slips.items; slip < slips.items + slips.count; slip++)
        diagnostics_warn(report, sheet->rows[slip->cell.y].number,
                         sheet_column(sheet, slip->cell.x, slip->cell.y), "%s [%s]", slip->message,
                         slip->name);
}

const char *design_slip_name(int index)
{
    return index < (int)COUNT_OF(rules) ? rules[index].name : NULL;
}
