/* The interface's one context: what the player just did, and which widget has the focus.
 *
 * Widgets are immediate: between ui_begin and ui_end a screen calls one function for each, which
 * draws it and says whether it was used. Keyboard, pad, mouse and touch all move the same focus. A
 * frame takes one deliberate input, so the caller stops feeding events once ui_event says so. It
 * needs a renderer but no window. */
#pragma once

#include "client/lang/lang.h"
#include "client/ui/font.h"
#include "client/ui/paint.h"
#include "common/base/util.h"

enum {
    UI_MAX_WIDGETS = 160,
    UI_TEXT_SIZE = 512,
    UI_SCRATCH_TEXTS = 32,
};

typedef uint32_t UiId; /* 0 is no widget */

typedef enum {
    UI_NOTHING,
    UI_LEFT,
    UI_RIGHT,
    UI_UP,
    UI_DOWN,
    UI_NEXT,
    UI_PREVIOUS,
    UI_ACCEPT,
    UI_BACK,
    UI_TAB_LEFT,
    UI_TAB_RIGHT,
    UI_PRESS, /* the pointer, as is UI_RELEASE */
    UI_RELEASE,
    UI_TYPE, /* from here on, only in a text field */
    UI_ERASE,
    UI_DELETE,
    UI_HOME,
    UI_END,
    UI_SELECT_ALL,
    UI_COPY,
    UI_CUT,
    UI_PASTE,
    UI_DIAL_NEW, /* a pad's way to type: add a letter, and turn it with the tab buttons */
} UiAction;

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_MOUSE,
    DEVICE_TOUCH,
    DEVICE_PAD,
} Device;

/* The sound that a frame asks for. */
typedef enum {
    CUE_NONE,
    CUE_MOVE,
    CUE_ACCEPT,
    CUE_BACK,
    CUE_SWITCH,
    CUE_SWITCH_OFF,
    CUE_REFUSE,
} UiCue;

typedef struct {
    UiId id;
    Rect box;
    Rect visible;
    bool focusable;
} Widget;

typedef struct {
    float x, y;
    float press_x, press_y;
    float wheel; /* points scrolled during this frame */
    bool moved, down, dragging;
    SDL_FingerID finger;
    UiId pressed;
} Pointer;

typedef struct {
    Painter paint;
    Font *font;
    const Lang *lang;
    Rect window;
    float window_scale; /* points to one of the units that mouse events use */
    double now;         /* seconds */
    bool calm;          /* the player asked for less motion */

    bool inert; /* what is being drawn lies beneath a layer, and answers to nothing */

    Device device; /* the last one used */
    UiAction action;
    Pointer pointer;
    char typed[UI_TEXT_SIZE];
    char composing[UI_TEXT_SIZE]; /* what an input method has not yet committed */
    UiAction held;                /* a pad's direction, which repeats */
    bool may_repeat; /* the key that is down was pressed for the widgets, and not in play */
    double repeat_at;
    int8_t stick[2];

    /* Between frames these are the last frame's. */
    Widget widgets[UI_MAX_WIDGETS];
    int widget_count;
    bool navigable; /* there is something to focus */
    bool scrolling; /* there is something to scroll */
    bool typing;    /* a text field has the focus, at `caret` */
    bool was_typing;
    Rect caret;

    UiId focus, last_focus;
    double focused_at;
    bool reveal_focus; /* a list should scroll to it */
    bool refocused;    /* during this frame, perhaps to a widget of the next */
    Rect clip;
    UiCue cue;
    double redraw_at; /* the picture changes by itself at this time; infinite if it does not */

    char toast[UI_TEXT_SIZE];
    double toast_from, toast_until;
    char scratch[UI_SCRATCH_TEXTS][UI_TEXT_SIZE];
    unsigned scratch_used;

    /* Texts that did not fit their boxes or lacked a translation, and the last of them. */
    int flaw_count;
    char flaw[UI_TEXT_SIZE];
} Ui;

/* False, with the reason in SDL_GetError, if there is no font. */
bool ui_open(Ui *ui, SDL_Renderer *renderer, const Lang *lang);
void ui_close(Ui *ui);

/* The renderer's size in pixels, and how many of them make one of the window's units. */
void ui_resize(Ui *ui, int width, int height, float density);

/* True if the next event must wait for a frame. */
bool ui_event(Ui *ui, const SDL_Event *event);

/* Whether the event would move the focus, accept or go back in what is on show. */
bool ui_is_steered_by(const Ui *ui, const SDL_Event *event);

void ui_begin(Ui *ui, double now);
void ui_end(Ui *ui);

/* Asks for another frame; 0 is at once. */
void ui_redraw_in(Ui *ui, double seconds);

/* From 0 at `since` to 1 after `seconds`, slowing down, and asking for frames until then. */
float ui_ease(Ui *ui, double since, double seconds);

static inline bool ui_is_narrow(const Ui *ui)
{
    return ui->window.w < 720;
}

/* True, once, if that is what the player did: `if (ui_take(ui, UI_BACK))`. */
bool ui_take(Ui *ui, UiAction action);

/* A widget is known by a name, which is usually its label's key, and a number for one of many. */
UiId ui_id(const char *name, int index);

/* When the focus is on no widget of a frame, the first takes it. */
void ui_focus(Ui *ui, UiId id);

/* NULL if the widget is not on show. */
const Widget *ui_find(const Ui *ui, UiId id);

typedef struct {
    bool focused;
    bool held;      /* the pointer is down on it */
    bool activated; /* clicked, tapped or accepted */
    float glow;     /* 0 to 1, following the focus */
} Touch;

/* What every widget is built on, and what a custom one needs. One that is not `focusable` answers
 * only to mouse and touch, and so leaves the keys to the game. */
Touch ui_interact(Ui *ui, UiId id, Rect box, bool focusable);

/* The translation of `key`. */
const char *ui_tr(Ui *ui, const char *key);

/* These results last for the next UI_SCRATCH_TEXTS calls. `UI_TR(ui, "key", a, b)` puts texts in a
 * translation's places. */
const char *ui_format(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);
const char *ui_tr_with(Ui *ui, const char *key, const char *const *values, size_t count);
#define UI_TR(ui, key, ...)                                                                        \
    ui_tr_with(ui, key, (const char *[]){__VA_ARGS__},                                             \
               sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

void ui_note_flaw(Ui *ui, const char *text);
