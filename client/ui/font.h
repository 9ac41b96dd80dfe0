/* Text as textures: measured, broken into lines and rendered once, then kept while it is in use.
 * Lengths here are pixels. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct Font Font;

typedef struct {
    int size;
    int max_width;
    int max_lines; /* text beyond these ends in an ellipsis */
    Align align;
} TextShape;

typedef struct {
    int width, height;
    bool cut; /* it ends in an ellipsis */
} TextExtent;

/* NULL with SDL_GetError. What the game's own font lacks, or all if it is missing, is drawn in the
 * system's. */
Font *font_open(SDL_Renderer *renderer);
void font_close(Font *font);

/* Frees the kept textures. */
void font_forget(Font *font);

/* Whether the game's own font has them all. */
bool font_has_glyphs(Font *font, const char *text);

int font_line_height(int size);

/* Of the first `length` bytes, on one line. */
int font_width(Font *font, int size, const char *text, size_t length);

TextExtent font_measure(Font *font, const char *text, TextShape shape);

/* White, of the measured size, and valid until the next call. NULL for an empty text. */
SDL_Texture *font_render(Font *font, const char *text, TextShape shape);
