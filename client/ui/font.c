#include "client/ui/font.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "client/ui/font_file.h"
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

enum {
    FIRST_CURLY_QUOTE = 0x2018,
    FIRST_DOUBLE_QUOTE = 0x201C,
    LAST_CURLY_QUOTE = 0x201F,
    FIRST_CJK = 0x2E80,
};

static const char ellipsis[] = "…";

typedef struct {
    TTF_Font *face;
    int size;
    uint64_t last_use;
} SizedFace;

typedef struct {
    int start, length, width;
} Line;

typedef struct {
    uint64_t key, last_use;
    TextExtent extent;
    Line lines[MAX_LINES];
    int line_count;
    SDL_Texture *texture;
} Block;

struct Font {
    SDL_Renderer *renderer;
    char path[FONT_PATH_SIZE];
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
    font_file_find(font->path);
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
        *slot = (SizedFace){TTF_OpenFont(font->path, size), size, 0};
        if (slot->face)
            TTF_SetFontHinting(slot->face, TTF_HINTING_LIGHT);
    }
    slot->last_use = ++font->uses;
    return slot->face;
}

/* Returns the length of the first character, taking a byte that is not UTF-8 as a question mark. */
static int decode(const char *text, int32_t *character)
{
    int length = (int)utf8proc_iterate((const uint8_t *)text, -1, character);
    if (length > 0)
        return length;
    *character = '?';
    return 1;
}

bool font_has_glyphs(Font *font, const char *text)
{
    TTF_Font *face = face_at(font, 16);
    for (int32_t character; *text;) {
        text += decode(text, &character);
        if (!face || !TTF_GlyphIsProvided32(face, (Uint32)character))
            return false;
    }
    return true;
}

int font_line_height(int size)
{
    return size * 7 / 5;
}

/* A Chinese font draws curly quotation marks as wide as a character, which leaves holes in a line
 * of Latin letters. There they are set straight. */
static void straighten_quotes(char *line)
{
    int32_t character;
    for (const char *at = line; *at;) {
        at += decode(at, &character);
        if (character >= FIRST_CJK)
            return;
    }
    char *out = line;
    for (int length; *line; line += length) {
        length = decode(line, &character);
        if (character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE) {
            *out++ = character < FIRST_DOUBLE_QUOTE ? '\'' : '"';
        } else {
            memmove(out, line, (size_t)length);
            out += length;
        }
    }
    *out = '\0';
}

/* Copies at most `length` bytes as they are to be set, with room left for an ellipsis. */
static void copy_line(char line[LINE_SIZE], const char *text, size_t length)
{
    size_t used = 0;
    int32_t character;
    for (size_t at = 0; at < length && text[at] && used + 4 <= MAX_LINE_BYTES;) {
        at += (size_t)decode(text + at, &character);
        used += (size_t)utf8proc_encode_char(character, (uint8_t *)line + used);
    }
    line[used] = '\0';
    straighten_quotes(line);
}

static bool has_direction(const char *text, int direction)
{
    for (int32_t character; *text;) {
        text += decode(text, &character);
        if (utf8proc_get_property(character)->bidi_class == direction)
            return true;
    }
    return false;
}

static bool has_right_to_left(const char *text)
{
    return has_direction(text, UTF8PROC_BIDI_CLASS_R) ||
           has_direction(text, UTF8PROC_BIDI_CLASS_AL);
}

/* Whether the platform must set this line. It is slow to start, so that waits until now. */
static bool needs_system(Font *font, const char *line)
{
    if (font_has_glyphs(font, line) && !has_right_to_left(line))
        return false;
    if (!font->system)
        font->system = system_text_open();
    return font->system != NULL;
}

bool font_runs_right_to_left(const char *text)
{
    return has_right_to_left(text) && !has_direction(text, UTF8PROC_BIDI_CLASS_L);
}

static SystemLine system_line(const char *line, int size)
{
    return (SystemLine){line, size, font_runs_right_to_left(line)};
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

/* Lines break after a space or a slash, and on either side of a Chinese character, though never
 * before a closing mark or after an opening one. */
static bool may_break(int32_t before, int32_t after)
{
    utf8proc_category_t opening = utf8proc_category(before), closing = utf8proc_category(after);
    if (before == ' ' || (before == '/' && after != '/'))
        return true;
    if (opening == UTF8PROC_CATEGORY_PS || opening == UTF8PROC_CATEGORY_PI || after == ' ' ||
        closing == UTF8PROC_CATEGORY_PE || closing == UTF8PROC_CATEGORY_PF ||
        closing == UTF8PROC_CATEGORY_PO)
        return false;
    return before >= FIRST_CJK || after >= FIRST_CJK;
}

/* The longest start of `text` that fits: whole letters with their marks, and at least one. */
static int fitting_length(Font *font, const char *text, int size, int max_width)
{
    int ends[MAX_LINE_BYTES], count = 0, length = 0;
    int32_t character, before = 0, state = 0;
    while (text[length] && text[length] != '\n' && length < MAX_LINE_BYTES - 4) {
        length += decode(text + length, &character);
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

/* Moves the end of a line that fits back to where a reader expects one. */
static int natural_break(const char *text, int fitting)
{
    if (text[fitting] == '\0' || text[fitting] == '\n' || text[fitting] == ' ')
        return fitting;
    int best = fitting;
    int32_t before, after;
    for (int at = decode(text, &before); at <= fitting; before = after) {
        int length = decode(text + at, &after);
        if (may_break(before, after))
            best = at;
        at += length;
    }
    return best;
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
            length = natural_break(rest, length);
        }
        int next = at + length + (int)strspn(rest + length, " ");
        while (length > 0 && rest[length - 1] == ' ')
            length--;
        int width = font_width(font, shape.size, rest, (size_t)length) + mark;
        block->lines[block->line_count++] = (Line){at, length, width};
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
    const Line *line = &block->lines[index];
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
