#include "common/level/glyphs.h"

/* The glyph, its role, which of that role, what it needs, and its name. */
#define GLYPHS(ROW)                                                                                \
    ROW('#', GLYPH_WALL, 0, 0, "wall")                                                             \
    ROW('.', GLYPH_AIR, 0, 0, "air")                                                               \
    ROW('L', GLYPH_START, LUMEN, 0, "Lumen's start")                                               \
    ROW('U', GLYPH_START, UMBRA, 0, "Umbra's start")                                               \
    ROW('l', GLYPH_DOOR, LUMEN, 0, "Lumen's door")                                                 \
    ROW('u', GLYPH_DOOR, UMBRA, 0, "Umbra's door")                                                 \
    ROW('*', GLYPH_BODY, BODY_FIXED_LAMP, 0, "fixed lamp")                                         \
    ROW('o', GLYPH_BODY, BODY_LAMP, 0, "pushable lamp")                                            \
    ROW('1', GLYPH_LATCH, 0, 0, "latch plate")                                                     \
    ROW('2', GLYPH_LATCH, 1, 0, "latch plate")                                                     \
    ROW('3', GLYPH_LATCH, 2, 0, "latch plate")                                                     \
    ROW('4', GLYPH_LATCH, 3, 0, "latch plate")                                                     \
    ROW('a', GLYPH_HOLD, 0, 0, "hold plate")                                                       \
    ROW('b', GLYPH_HOLD, 1, 0, "hold plate")                                                       \
    ROW('c', GLYPH_HOLD, 2, 0, "hold plate")                                                       \
    ROW('d', GLYPH_HOLD, 3, 0, "hold plate")                                                       \
    ROW('A', GLYPH_GATE, 0, 0, "gate")                                                             \
    ROW('B', GLYPH_GATE, 1, 0, "gate")                                                             \
    ROW('C', GLYPH_GATE, 2, 0, "gate")                                                             \
    ROW('D', GLYPH_GATE, 3, 0, "gate")                                                             \
    ROW('t', GLYPH_STAND, TORCH_WOOD, 0, "wooden torch")                                           \
    ROW('s', GLYPH_STAND, TORCH_SILVER, 0, "silver torch")                                         \
    ROW('g', GLYPH_STAND, TORCH_GOLD, 0, "gold torch")                                             \
    ROW('m', GLYPH_BODY, BODY_LURKER, 0, "lurker")                                                 \
    ROW('+', GLYPH_CRYSTAL, 0, 0, "crystal")                                                       \
    ROW('k', GLYPH_BODY, BODY_SHADE, NEEDS_SHADES, "shade")                                        \
    ROW('h', GLYPH_HOURGLASS, 0, NEEDS_HOURGLASSES, "hourglass")

#define TABLE_ROW(glyph, ...) [glyph] = {__VA_ARGS__},
#define LETTER(glyph, ...) glyph,

const Glyph glyph_table[UINT8_MAX + 1] = {GLYPHS(TABLE_ROW)};
const char glyph_alphabet[] = {GLYPHS(LETTER) '\0'};

char glyph_of(GlyphRole role, int which)
{
    const char *glyph = glyph_alphabet;
    while (*glyph && glyph_which(*glyph, role) != which)
        glyph++;
    return *glyph;
}
