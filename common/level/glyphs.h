/* What each character of a level's grid stands for. The parser, the checks, the picture and the
 * editor all read this one table. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    LUMEN,
    UMBRA,
    SPIRIT_COUNT,
} SpiritId;

/* What has a box and is not a spirit. All but lurkers are blocks: solid, and of one size. */
typedef enum {
    BODY_FIXED_LAMP,
    BODY_LAMP,
    BODY_SHADE,
    BODY_LURKER,
} BodyKind;

/* In order of worth. */
typedef enum {
    TORCH_NONE,
    TORCH_WOOD,
    TORCH_SILVER,
    TORCH_GOLD,
} TorchKind;

/* What a program must know, beyond what the first release did, to play a level. */
typedef enum {
    NEEDS_SHADES = 1 << 0,
    NEEDS_HOURGLASSES = 1 << 1,
    NEEDS_SPREADSHEETS = 1 << 2, /* its file is in a form that the first release misreads */
} LevelNeeds;

typedef enum {
    GLYPH_UNKNOWN,
    GLYPH_WALL,
    GLYPH_AIR,
    GLYPH_START, /* `which` is a SpiritId, as for a door */
    GLYPH_DOOR,
    GLYPH_BODY,  /* `which` is a BodyKind */
    GLYPH_LATCH, /* `which` is the group, as for a hold plate and a gate */
    GLYPH_HOLD,
    GLYPH_GATE,
    GLYPH_STAND, /* `which` is a TorchKind */
    GLYPH_CRYSTAL,
    GLYPH_HOURGLASS,
} GlyphRole;

typedef struct {
    uint8_t role; /* a GlyphRole */
    uint8_t which;
    uint8_t needs;    /* LevelNeeds */
    const char *name; /* in English, for messages */
} Glyph;

extern const Glyph glyph_table[UINT8_MAX + 1];
extern const char glyph_alphabet[]; /* every glyph, in the order in which to list them */

static inline const Glyph *glyph_info(char glyph)
{
    return &glyph_table[(uint8_t)glyph];
}

static inline GlyphRole glyph_role(char glyph)
{
    return glyph_info(glyph)->role;
}

/* The glyph's `which` if it has this role, and -1 if not. */
static inline int glyph_which(char glyph, GlyphRole role)
{
    return glyph_role(glyph) == role ? glyph_info(glyph)->which : -1;
}

/* The way back, or '\0' if there is no such glyph. */
char glyph_of(GlyphRole role, int which);

static inline int glyph_latch_group(char glyph)
{
    return glyph_which(glyph, GLYPH_LATCH);
}

static inline int glyph_hold_group(char glyph)
{
    return glyph_which(glyph, GLYPH_HOLD);
}

static inline int glyph_plate_group(char glyph)
{
    return glyph_role(glyph) == GLYPH_LATCH ? glyph_latch_group(glyph) : glyph_hold_group(glyph);
}

static inline int glyph_gate_group(char glyph)
{
    return glyph_which(glyph, GLYPH_GATE);
}

/* The torch that this glyph is a stand for. */
static inline TorchKind glyph_stand(char glyph)
{
    return glyph_role(glyph) == GLYPH_STAND ? glyph_info(glyph)->which : TORCH_NONE;
}
