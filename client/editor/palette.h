/* The pieces to draw with. Those that differ only in group or metal share a slot. */
#pragma once

#include "common/level/level.h"

enum {
    PALETTE_SLOTS = 16,
};

/* All zeros has the wall in hand. */
typedef struct {
    int slot;
    int group; /* for gates and plates alike, so that the next one matches */
    int metal;
} Palette;

/* Of the translation that says what it is. */
const char *palette_key(int slot);

/* Its glyphs, one for each variant. */
const char *palette_variants(int slot);

/* The variant of that slot that was last chosen. */
int palette_variant(const Palette *palette, int slot);
char palette_glyph(const Palette *palette, int slot);

/* A variant that the slot does not have changes none. */
void palette_choose(Palette *palette, int slot, int variant);

void palette_choose_glyph(Palette *palette, char glyph);
