#include "client/ui/font.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "client/ui/font_file.h"
#include "client/ui/letters.h"
#include "client/ui/system_text.h"
#include "common/base/random.h"
#include "common/base/util.h"

enum {
    MAX_FACES = 16,
    MAX_BLOCKS = 384,
    MAX_LINES = 24,
    MAX_LINE_BYTES = 600,
    LINE_SIZE = MAX_LINE_BYTES + sizeof "…",
};

static const char ellipsis[] = "…";

typedef struct {
    TTF_Font *face;
    int size;
    uint64_t last_use;
} SizedFace;

typedef struct {
    int start, length, width;
} SetLine;

typedef struct {
    uint64_t key, last_use;
    TextExtent extent;
    SetLine lines[MAX_LINES];
    int line_count;
    SDL_Texture *texture;
} Block;

struct Font {
    SDL_Renderer *renderer;
    void *file; /* or NULL. FreeType would otherwise seek in it for each glyph. */
    size_t file_size;
    SystemText *system; /* NULL until it is needed */
    SizedFace faces[MAX_FACES];
    Block blocks[MAX_BLOCKS];
    uint64_t uses;
};

Font *font_open(SDL_Renderer *renderer)
{
    if (TTF_Init() != 0)
        return NULL;
    Font *font = calloc(1, sizeof *font);
    if (!font) {
        TTF_Quit();
        return NULL;
    }
    char path[FONT_PATH_SIZE] = "";
    font_file_find(path);
    font->file = SDL_LoadFile(path, &font->file_size);
    font->renderer = renderer;
    return font;
}

static void forget_block(Block *block)
{
    if (block->texture)
        SDL_DestroyTexture(block->texture);
    *block = (Block){0};
}

void font_forget(Font *font)
{
    for (int i = 0; i < MAX_BLOCKS; i++)
        forget_block(&font->blocks[i]);
}

void font_close(Font *font)
{
    if (!font)
        return;
    font_forget(font);
    for (int i = 0; i < MAX_FACES; i++)
        if (font->faces[i].face)
            TTF_CloseFont(font->faces[i].face);
    if (font->system)
        system_text_close(font->system);
    SDL_free(font->file);
    free(font);
    TTF_Quit();
}

/* NULL if there is no file, which SDL2_ttf's functions take as an error. */
static TTF_Font *face_at(Font *font, int size)
{
    SizedFace *slot = font->faces;
    for (int i = 0; i < MAX_FACES && slot->size != size; i++)
        if (font->faces[i].size == size || font->faces[i].last_use < slot->last_use)
            slot = &font->faces[i];
    if (slot->size != size) {
        if (slot->face)
            TTF_CloseFont(slot->face);
        SDL_RWops *file = font->file ? SDL_RWFromConstMem(font->file, (int)font->file_size) : NULL;
        *slot = (SizedFace){file ? TTF_OpenFontRW(file, true, size) : NULL, size, 0};
        if (slot->face)
            TTF_SetFontHinting(slot->face, TTF_HINTING_LIGHT);
    }
    slot->last_use = ++font->uses;
    return slot->face;
}

bool font_has_glyphs(Font *font, const char *text)
{
    TTF_Font *face = face_at(font, 16);
    for (int32_t character; *text;) {
        text += letters_decode(text, &character);
        if (!face || !TTF_GlyphIsProvided32(face, (Uint32)character))
            return false;
    }
    return true;
}

int font_line_height(int size)
{
    return size * 7 / 5;
}

/* Copies at most `length` bytes as they are to be set, with room left for an ellipsis. */
static void copy_line(char line[LINE_SIZE], const char *text, size_t length)
{
    size_t used = 0;
    int32_t character;
    for (size_t at = 0; at < length && text[at] && used + 4 <= MAX_LINE_BYTES;) {
        at += (size_t)letters_decode(text + at, &character);
        used += (size_t)utf8proc_encode_char(character, (uint8_t *)line + used);
    }
    line[used] = '\0';
    letters_straighten_quotes(line);
}

/* Whether the platform must set this line. It is slow to start, so that waits until now. */
static bool needs_system(Font *font, const char *line)
{
    if (font_has_glyphs(font, line) && !letters_have_right_to_left(line))
        return false;
    if (!font->system)
        font->system = system_text_open();
    return font->system != NULL;
}

static SystemLine system_line(const char *line, int size)
{
    return (SystemLine){line, size, letters_run_right_to_left(line)};
}

int font_width(Font *font, int size, const char *text, size_t length)
{
    char line[LINE_SIZE];
    copy_line(line, text, length);
    if (needs_system(font, line))
        return system_text_width(font->system, system_line(line, size));
    int width = 0;
    TTF_SizeUTF8(face_at(font, size), line, &width, NULL);
    return width;
}

/* The longest start of `text` that fits: whole letters with their marks, and at least one. */
static int fitting_length(Font *font, const char *text, int size, int max_width)
{
    int ends[MAX_LINE_BYTES], count = 0, length = 0;
    int32_t character, before = 0, state = 0;
    while (text[length] && text[length] != '\n' && length < MAX_LINE_BYTES - 4) {
        length += letters_decode(text + length, &character);
        count += utf8proc_grapheme_break_stateful(before, character, &state) || count == 0;
        ends[count - 1] = length;
        before = character;
    }
    if (count == 0 || font_width(font, size, text, (size_t)length) <= max_width)
        return length;

    int low = 0, high = count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (font_width(font, size, text, (size_t)ends[middle]) <= max_width)
            low = middle;
        else
            high = middle;
    }
    return ends[low];
}

static void lay_out(Font *font, Block *block, const char *text, TextShape shape)
{
    int max_lines = clamp_i32(shape.max_lines, 1, MAX_LINES);
    for (int at = 0; text[at] && block->line_count < max_lines;) {
        const char *rest = text + at;
        int length = fitting_length(font, rest, shape.size, shape.max_width), mark = 0;
        if (block->line_count == max_lines - 1 && rest[length]) {
            block->extent.cut = true;
            mark = font_width(font, shape.size, ellipsis, sizeof ellipsis - 1);
            length = fitting_length(font, rest, shape.size, shape.max_width - mark);
        } else {
            length = letters_natural_break(rest, length);
        }
        int next = at + length + (int)strspn(rest + length, " ");
        while (length > 0 && rest[length - 1] == ' ')
            length--;
        int width = font_width(font, shape.size, rest, (size_t)length) + mark;
        block->lines[block->line_count++] = (SetLine){at, length, width};
        block->extent.width = max_i32(block->extent.width, width);
        at = next + (text[next] == '\n');
    }
    block->extent.height = block->line_count * font_line_height(shape.size);
}

/* Narrows centred text while that adds no line, so that its last is not left with one word. */
static void balance_lines(Font *font, Block *block, const char *text, TextShape shape)
{
    if (shape.align != ALIGN_CENTRE || block->line_count < 2 || block->extent.cut)
        return;
    int step = block->extent.width / 10;
    for (int tenths = 9; tenths >= 6; tenths--) {
        Block narrower = {.key = block->key};
        shape.max_width = tenths * step;
        lay_out(font, &narrower, text, shape);
        if (narrower.line_count > block->line_count || narrower.extent.cut)
            return;
        *block = narrower;
    }
}

static uint64_t key_of(const char *text, TextShape shape)
{
    uint64_t key = random_mix((uint64_t)shape.size << 48 ^ (uint64_t)shape.max_lines << 36 ^
                              (uint64_t)shape.align << 32 ^ (uint32_t)shape.max_width);
    return random_hash(key, text, strlen(text));
}

static Block *block_for(Font *font, const char *text, TextShape shape)
{
    uint64_t key = key_of(text, shape);
    Block *block = font->blocks;
    for (int i = 0; i < MAX_BLOCKS && block->key != key; i++)
        if (font->blocks[i].key == key || font->blocks[i].last_use < block->last_use)
            block = &font->blocks[i];
    if (block->key != key) {
        forget_block(block);
        block->key = key;
        lay_out(font, block, text, shape);
        balance_lines(font, block, text, shape);
    }
    block->last_use = ++font->uses;
    return block;
}

TextExtent font_measure(Font *font, const char *text, TextShape shape)
{
    return block_for(font, text, shape)->extent;
}

static void render_line(Font *font, SDL_Surface *page, const Block *block, int index,
                        const char *text, TextShape shape)
{
    const SetLine *line = &block->lines[index];
    char copy[LINE_SIZE];
    copy_line(copy, text + line->start, (size_t)line->length);
    if (block->extent.cut && index == block->line_count - 1)
        SDL_strlcat(copy, ellipsis, sizeof copy);

    TTF_Font *face = face_at(font, shape.size);
    int height = font_line_height(shape.size);
    /* By the face's height: a descender makes the surface taller, and would lift its line. */
    int top = face ? (height - TTF_FontHeight(face)) / 2 : 0;
    SDL_Rect to = {.x = (page->w - line->width) * (int)shape.align / ALIGN_RIGHT,
                   .y = index * height};
    SDL_Surface *glyphs;
    if (needs_system(font, copy)) {
        glyphs = SDL_CreateRGBSurfaceWithFormat(0, line->width, height, 32, page->format->format);
        int baseline = face ? top + TTF_FontAscent(face) : shape.size;
        if (glyphs && glyphs->pixels)
            system_text_draw(font->system, system_line(copy, shape.size),
                             (SystemCanvas){glyphs->pixels, glyphs->w, glyphs->h, baseline});
    } else {
        glyphs = TTF_RenderUTF8_Blended(face, copy, (SDL_Color){255, 255, 255, 255});
        to.y += top;
    }
    if (!glyphs)
        return;
    SDL_SetSurfaceBlendMode(glyphs, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(glyphs, NULL, page, &to);
    SDL_FreeSurface(glyphs);
}

SDL_Texture *font_render(Font *font, const char *text, TextShape shape)
{
    Block *block = block_for(font, text, shape);
    if (block->texture || block->extent.width == 0)
        return block->texture;
    SDL_Surface *page = SDL_CreateRGBSurfaceWithFormat(0, block->extent.width, block->extent.height,
                                                       32, SDL_PIXELFORMAT_ARGB8888);
    if (!page)
        return NULL;
    for (int i = 0; i < block->line_count; i++)
        render_line(font, page, block, i, text, shape);
    block->texture = SDL_CreateTextureFromSurface(font->renderer, page);
    SDL_FreeSurface(page);
    return block->texture;
}
