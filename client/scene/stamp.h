/* A stamp is one piece of art put somewhere in the level: all that the picture is made of, apart
 * from light and darkness. The CPU paints them, so they glide between pixels on every renderer. */
#pragma once

#include "client/art/art.h"
#include "client/scene/view.h"

/* In the level's pixels. Zero is the default of every field. */
typedef struct {
    ArtId art;
    Vec at;        /* of the art's origin */
    Vec scale;     /* negative mirrors; both 0 stands for 1 */
    float lean;    /* to the right, for each pixel above the origin */
    float turn;    /* radians, clockwise */
    uint32_t tint; /* 0xRRGGBB; 0 stands for white */
    float fade;    /* 1 is invisible */
    float shine;   /* 1 adds to what lies under it and covers nothing */
    SDL_FRect clip;
} Stamp;

enum {
    MAX_STAMPS = 8 * LEVEL_MAX_WIDTH * LEVEL_MAX_HEIGHT, /* more than any level needs */
};

/* From back to front. */
typedef struct {
    Stamp list[MAX_STAMPS];
    int count;
} Stamps;

/* Leaves out what is invisible, or does not fit. */
void stamps_add(Stamps *stamps, Stamp stamp);

/* Both change the stamps from number `first` on. Folding scales their height about the level line
 * at `y`, so that -1 turns them upside down. */
void stamps_fold(Stamps *stamps, int first, float y, float upright);
void stamps_fade(Stamps *stamps, int first, float fade);

static inline Vec evenly(float scale)
{
    return (Vec){scale, scale};
}

/* The art at one zoom, each piece rasterised when it is first used. All zeros is empty. */
typedef struct {
    float zoom;
    ArtImage images[ART_COUNT];
    bool used[ART_COUNT]; /* since the zoom was last set, to the same or not */
} Atlas;

/* Empties it if the zoom is another; a zoom of 0 leaves nothing to free. */
void atlas_set_zoom(Atlas *atlas, float zoom);

/* Rasterises one piece that `model` has used and this atlas lacks. False if there is none. */
bool atlas_catch_up(Atlas *atlas, const Atlas *model);

/* The pixels of the canvas that a stamp can touch. */
SDL_Rect stamp_bounds(const Stamp *stamp, Atlas *atlas, const View *view);

/* Paints what lies in `area` onto a canvas of premultiplied pixels. */
void stamp_paint(const Stamp *stamp, Atlas *atlas, const View *view, uint32_t *pixels,
                 SDL_Rect area);

uint64_t stamp_hash(const Stamp *stamp);
