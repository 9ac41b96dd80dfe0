/* Lines that the game's own font cannot show. The platform sets them: it finds a font for each
 * character, joins and orders what runs from right to left, and colours emoji. Each platform has a
 * file of its own behind this header. Lengths are pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemText SystemText;

typedef struct {
    const char *text; /* valid UTF-8 */
    int size;
    bool is_right_to_left; /* as a whole, which says where its punctuation goes */
} SystemLine;

/* `pixels` is 0xAARRGGBB by row, not premultiplied, and starts clear. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    int baseline;
} SystemCanvas;

/* NULL without memory. */
SystemText *system_text_open(void);
void system_text_close(SystemText *system);

int system_text_width(SystemText *system, SystemLine line);

/* In white, from the canvas's left edge. */
void system_text_draw(SystemText *system, SystemLine line, SystemCanvas canvas);
