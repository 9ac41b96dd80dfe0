/* A canvas of the browser's that is never shown. */
#include <emscripten.h>
#include <stdlib.h>

#include "client/ui/system_text.h"

struct SystemText {
    char unused; /* the canvas is on JavaScript's side */
};

/* Returns the line's width, and draws it if there are `pixels`. */
/* clang-format off */
EM_JS(int, set_line, (const char *text, int size, bool is_right_to_left, uint32_t *pixels, int width,
                      int height, int baseline), {
    const canvas = Module.textCanvas || (Module.textCanvas = document.createElement("canvas"));
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    const line = UTF8ToString(text);
    canvas.width = width;
    canvas.height = height;
    pen.font = size + "px system-ui, sans-serif";
    if (pixels) {
        pen.direction = is_right_to_left ? "rtl" : "ltr";
        pen.textAlign = "left";
        pen.fillStyle = "white";
        pen.fillText(line, 0, baseline);
        const bytes = pen.getImageData(0, 0, width, height).data;
        for (let i = 0; i < bytes.length; i += 4)
            HEAPU32[(pixels + i) >> 2] =
                bytes[i + 3] << 24 | bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2];
    }
    return Math.ceil(pen.measureText(line).width);
})
/* clang-format on */

SystemText *system_text_open(void)
{
    return malloc(sizeof(SystemText));
}

void system_text_close(SystemText *system)
{
    free(system);
}

int system_text_width(SystemText *system, SystemLine line)
{
    (void)system;
    return set_line(line.text, line.size, line.is_right_to_left, NULL, 1, 1, 0);
}

void system_text_draw(SystemText *system, SystemLine line, SystemCanvas canvas)
{
    (void)system;
    set_line(line.text, line.size, line.is_right_to_left, canvas.pixels, canvas.width,
             canvas.height, canvas.baseline);
}
