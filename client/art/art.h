/* The game's drawings: SVG files compiled in, and rasterised at whatever size is needed. A file's
 * units are the level's pixels, and its origin is the point by which it is placed. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Each is named after its file. Those of a kind are in the order of what they stand for. */
typedef enum {
    ART_ICON,
    ART_LUMEN,
    ART_UMBRA,
    ART_LUMEN_FLAME,
    ART_UMBRA_TAIL,
    ART_LUMEN_EYES,
    ART_UMBRA_EYES,
    ART_FACE_HAPPY,
    ART_FACE_HURT,
    ART_SHIELD_PIP,
    ART_LURKER,
    ART_LURKER_EYES,
    ART_LURKER_LEG,
    ART_LURKER_FROZEN,
    ART_LUMEN_DOOR,
    ART_UMBRA_DOOR,
    ART_DOOR_LIGHT,
    ART_LAMP_FIXED,
    ART_LAMP_PUSHABLE,
    ART_WHEEL,
    ART_SHADE,
    ART_SHADE_WHEEL,
    ART_HOURGLASS,
    ART_HOURGLASS_SAND,
    ART_HOURGLASS_DIAL,
    ART_GATE_FIELD,
    ART_GATE_FLOW,
    ART_GATE_TRACK,
    ART_GATE_POST,
    ART_LATCH_BAR,
    ART_LATCH_CLAW,
    ART_HOLD_PAD,
    ART_HOLD_SPRINGS,
    ART_TORCH_WOOD,
    ART_TORCH_SILVER,
    ART_TORCH_GOLD,
    ART_FLAME,
    ART_POLE,
    ART_STAND,
    ART_SYMBOL_A,
    ART_SYMBOL_B,
    ART_SYMBOL_C,
    ART_SYMBOL_D,
    ART_PLAQUE,
    ART_PLAQUE_LATCH,
    ART_PLAQUE_HOLD,
    ART_SUN,
    ART_MOON,
    ART_BARRED,
    ART_PIN,
    ART_ARROW,
    ART_CHEVRON,
    ART_BRACKETS,
    ART_DIAL_MARK,
    ART_REWIND,
    ART_GLOW,
    ART_MOTE,
    ART_SPARK,
    ART_RING,
    ART_STREAK,
    ART_STONE_1,
    ART_STONE_2,
    ART_STONE_3,
    ART_STONE_4,
    ART_ROCK_1,
    ART_ROCK_2,
    ART_ROCK_3,
    ART_ROCK_4,
    ART_BRICKS,
    ART_CAVE,
    ART_WINDOW,
    ART_COLUMN,
    ART_CAPITAL,
    ART_TIMBER,
    ART_BEAM,
    ART_TOP,
    ART_UNDERSIDE,
    ART_SIDE,
    ART_SHADOW,
    ART_REMEMBERED,
    ART_CHAIN,
    ART_GRASS,
    ART_FERN,
    ART_MUSHROOMS,
    ART_RUBBLE,
    ART_IVY,
    ART_STALACTITES,
    ART_COBWEB,
    ART_CRYSTAL,
    ART_SPIKES,
    ART_COUNT,
} ArtId;

typedef struct {
    uint32_t *texels;  /* premultiplied 0xAARRGGBB by row, inside a clear border one texel wide */
    int width, height; /* with the border */
    float scale;       /* texels to the unit */
    SDL_Rect box;      /* what the drawing covers, in its units */
} ArtImage;

/* At about `scale` texels to the unit. False, with SDL_GetError, leaves the image all zeros. */
bool art_load(ArtImage *image, ArtId id, float scale);
void art_free(ArtImage *image);

/* An ordinary surface for the caller to free, or NULL with SDL_GetError. */
SDL_Surface *art_surface(ArtId id, int width);
