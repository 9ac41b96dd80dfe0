/* A text as a square for a phone's camera. */
#pragma once

#include <qrcodegen.h>

#include "client/ui/ui.h"

enum {
    QR_LARGEST_VERSION = 17, /* which holds any text of UI_TEXT_SIZE */
};

/* All zeros is ready for use. It keeps the last text's pattern. */
typedef struct {
    char text[UI_TEXT_SIZE];
    uint8_t modules[qrcodegen_BUFFER_LEN_FOR_VERSION(QR_LARGEST_VERSION)];
} QrCode;

/* Dark on light, with its margin and with whole pixels to a module, in the middle of `box`. */
void ui_qr_code(Ui *ui, Rect box, QrCode *code, const char *text);
