/* GDI, which shapes through Uniscribe and links to whatever font has a character. */
#include <stdlib.h>
#include <windows.h>

#include "client/ui/system_text.h"
#include "common/base/util.h"

struct SystemText {
    HDC context;
    HFONT font;
    int size;
    WCHAR text[1024];
};

SystemText *system_text_open(void)
{
    SystemText *system = calloc(1, sizeof *system);
    if (system)
        system->context = CreateCompatibleDC(NULL);
    return system;
}

void system_text_close(SystemText *system)
{
    DeleteDC(system->context);
    DeleteObject(system->font);
    free(system);
}

/* Returns the flags to draw it with. */
static UINT prepare(SystemText *system, SystemLine line)
{
    if (line.size != system->size) {
        HFONT font = CreateFontW(-line.size, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE,
                                 DEFAULT_CHARSET, OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS,
                                 ANTIALIASED_QUALITY, FF_SWISS, L"Segoe UI");
        SelectObject(system->context, font);
        DeleteObject(system->font);
        system->font = font;
        system->size = line.size;
    }
    if (!MultiByteToWideChar(CP_UTF8, 0, line.text, -1, system->text, COUNT_OF(system->text)))
        system->text[0] = L'\0';
    return DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP | (line.is_right_to_left ? DT_RTLREADING : 0);
}

int system_text_width(SystemText *system, SystemLine line)
{
    RECT box = {0};
    UINT flags = prepare(system, line);
    DrawTextW(system->context, system->text, -1, &box, flags | DT_CALCRECT);
    return (int)box.right;
}

void system_text_draw(SystemText *system, SystemLine line, SystemCanvas canvas)
{
    BITMAPINFO format = {.bmiHeader = {sizeof format.bmiHeader, canvas.width, -canvas.height,
                                       .biPlanes = 1, .biBitCount = 32}};
    void *drawn;
    HBITMAP bitmap = CreateDIBSection(system->context, &format, DIB_RGB_COLORS, &drawn, NULL, 0);
    if (!bitmap)
        return;
    HGDIOBJ previous = SelectObject(system->context, bitmap);
    UINT flags = prepare(system, line);
    TEXTMETRICW metrics;
    GetTextMetricsW(system->context, &metrics);
    RECT box = {0, canvas.baseline - metrics.tmAscent, canvas.width, canvas.height};
    SetTextColor(system->context, RGB(255, 255, 255));
    SetBkMode(system->context, TRANSPARENT);
    DrawTextW(system->context, system->text, -1, &box, flags);
    GdiFlush();

    /* GDI knows no alpha, but white on black is the same thing. */
    for (int i = 0; i < canvas.width * canvas.height; i++)
        canvas.pixels[i] = ((const uint32_t *)drawn)[i] << 24 | 0xFFFFFF;
    SelectObject(system->context, previous);
    DeleteObject(bitmap);
}
