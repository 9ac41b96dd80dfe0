#include "client/editor/palette.h"

#include <string.h>

static const struct {
    const char *key, *glyphs;
} slots[PALETTE_SLOTS] = {
    {"piece.wall", "#"},       {"piece.air", "."},        {"piece.lamp", "o"},
    {"piece.fixed_lamp", "*"}, {"piece.gate", "ABCD"},    {"piece.latch", "1234"},
    {"piece.hold", "abcd"},    {"piece.lumen", "L"},      {"piece.lumen_door", "l"},
    {"piece.umbra", "U"},      {"piece.umbra_door", "u"}, {"piece.shade", "k"},
    {"piece.hourglass", "h"},  {"piece.torch", "tsg"},    {"piece.lurker", "m"},
    {"piece.crystal", "+"},
};

const char *palette_key(int slot)
{
    return slots[slot].key;
}

const char *palette_variants(int slot)
{
    return slots[slot].glyphs;
}

static bool has_metals(int slot)
{
    return glyph_role(slots[slot].glyphs[0]) == GLYPH_STAND;
}

int palette_variant(const Palette *palette, int slot)
{
    if (slots[slot].glyphs[1] == '\0')
        return 0;
    return has_metals(slot) ? palette->metal : palette->group;
}

char palette_glyph(const Palette *palette, int slot)
{
    return slots[slot].glyphs[palette_variant(palette, slot)];
}

void palette_choose(Palette *palette, int slot, int variant)
{
    int count = (int)strlen(slots[slot].glyphs);
    palette->slot = slot;
    if (count > 1 && variant >= 0 && variant < count)
        *(has_metals(slot) ? &palette->metal : &palette->group) = variant;
}

void palette_choose_glyph(Palette *palette, char glyph)
{
    for (int slot = 0; slot < PALETTE_SLOTS; slot++) {
        const char *found = strchr(slots[slot].glyphs, glyph);
        if (found)
            palette_choose(palette, slot, (int)(found - slots[slot].glyphs));
    }
}
