/* The widgets. Call them between ui_begin and ui_end; each draws itself in `box`. A `key` names a
 * translation, which is both the widget's label and, through ui_id(key, 0), its identity. */
#pragma once

#include "client/ui/ui.h"

/* Zero means default: body size, plain colour, at the left, on one line. */
typedef struct {
    float size;
    SDL_Color color;
    Align align;
    bool wrap;
    bool top;     /* rather than in the middle of its box */
    bool may_cut; /* it is someone's own text, so ending in an ellipsis is no flaw */
} TextStyle;

/* Text that is too long shrinks a little; failing that it is cut, and noted as a flaw. Returns
 * where it went. */
Rect ui_label(Ui *ui, Rect box, const char *text, TextStyle style);
float ui_text_width(Ui *ui, const char *text, float size);
float ui_text_height(Ui *ui, const char *text, float size, float width); /* wrapped */

/* A key's name on a key cap of this height. */
float ui_keycap_width(Ui *ui, const char *name, float height);
void ui_keycap(Ui *ui, Rect box, const char *name, SDL_Color color, bool down);

void ui_panel(Ui *ui, Rect box);

/* The plate under a widget, for custom ones to match. */
void ui_plate(Ui *ui, Rect box, Touch touch);

/* Shows a passing message, for longer the longer it is. Call it at any time. */
void ui_toast(Ui *ui, const char *text);
void ui_draw_toast(Ui *ui);

typedef struct {
    const char *key;
    int index;            /* tells apart buttons that share a key */
    const char *label;    /* in place of the key's translation; "" for an icon alone */
    const char *detail;   /* dimmer, at the right */
    const char *shortcut; /* a key's name, on a cap at the right */
    Icon icon;
    bool primary;
    bool disabled;     /* it takes the focus, and refuses */
    bool left;         /* a row of a list, with its label at the left */
    bool pointer_only; /* it never takes the focus */
    bool may_cut;      /* its label is someone's own text */
} Button;

/* Each of these is true when it was used. */
bool ui_button(Ui *ui, Rect box, Button button);
bool ui_toggle(Ui *ui, Rect box, const char *key, bool *on);
bool ui_slider(Ui *ui, Rect box, const char *key, int *percent, int low, int high, int step);
bool ui_choice(Ui *ui, Rect box, const char *key, int *chosen, const char *const *labels,
               int count);

/* Side by side, and also turned by Q, E and a pad's shoulder buttons. */
bool ui_tabs(Ui *ui, Rect box, const char *name, int *chosen, const char *const *labels, int count);

/* All zeros is an empty field. */
typedef struct {
    char text[UI_TEXT_SIZE]; /* always plain */
    size_t limit;            /* bytes, counting the terminator; 0 for all that fit */
    size_t caret;
    bool selected; /* all of it */
    bool secret;   /* shown as dots */
    float scroll;
} TextField;

typedef enum {
    FIELD_IDLE,
    FIELD_CHANGED,
    FIELD_ENTERED,
} FieldResult;

void text_field_set(TextField *field, const char *text);

/* The key's translation is shown while the field is empty. */
FieldResult ui_text_field(Ui *ui, Rect box, const char *key, TextField *field);

/* A list or grid that may be taller than its place. All zeros is at the top. */
typedef struct {
    float offset, target;
    float grabbed_at; /* the offset when a drag began */
    double moved_at;
    Rect view;
    float content_height;
    int first_widget;
} Scroll;

/* Returns the rectangle to lay the content out in. It follows the focus, the wheel and a drag. */
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height);
void ui_scroll_end(Ui *ui, Scroll *scroll);
