#include "client/ui/qr_code.h"

#include <string.h>

enum {
    QUIET_MODULES = 3, /* on every side */
};

static const SDL_Color PAPER = {255, 246, 228, 255};

static bool encode(QrCode *code, const char *text)
{
    uint8_t scratch[sizeof code->modules];
    if (strcmp(code->text, text) == 0)
        return text[0] != '\0';
    bool fits = strlen(text) < sizeof code->text &&
                qrcodegen_encodeText(text, scratch, code->modules, qrcodegen_Ecc_LOW, 1,
                                     QR_LARGEST_VERSION, qrcodegen_Mask_AUTO, true);
    SDL_strlcpy(code->text, fits ? text : "", sizeof code->text);
    return fits;
}

void ui_qr_code(Ui *ui, Rect box, QrCode *code, const char *text)
{
    if (!encode(code, text))
        return;
    int count = qrcodegen_getSize(code->modules);
    SDL_Rect room = paint_pixels(&ui->paint, box);
    int module = max_i32(min_i32(room.w, room.h) / (count + 2 * QUIET_MODULES), 1);
    int left = room.x + (room.w - count * module) / 2, top = room.y + (room.h - count * module) / 2;
    paint_fill(&ui->paint, box, UI_RADIUS / 2.0f, PAPER);

    SDL_Renderer *renderer = ui->paint.renderer;
    SDL_SetRenderDrawColor(renderer, COLOR_NIGHT.r, COLOR_NIGHT.g, COLOR_NIGHT.b, 255);
    for (int y = 0; y < count; y++)
        for (int x = 0; x < count; x++)
            if (qrcodegen_getModule(code->modules, x, y))
                SDL_RenderFillRect(
                    renderer, &(SDL_Rect){left + x * module, top + y * module, module, module});
}
