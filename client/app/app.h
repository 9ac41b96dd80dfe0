/* The running game: its window, what every screen shares, and the stack of screens.
 *
 * A turn of the loop hands out events, lets every screen on the stack update, and draws the top
 * one, over what shows beneath it, if anything happened or a frame was asked for with ui_redraw_in.
 * Otherwise the game sleeps. */
#pragma once

#include "client/app/pictures.h"
#include "client/audio/audio.h"
#include "client/input/input.h"
#include "client/scene/scene.h"
#include "client/store/store.h"
#include "client/ui/widgets.h"

enum {
    APP_MAX_SCREENS = 12,
    APP_MAX_ERRANDS = 4,
};

typedef struct App App;
typedef struct Screen Screen;

/* Only `draw` is required. */
typedef struct {
    /* It has come on show: when new, and when the screen that hid it has gone. */
    void (*enter)(Screen *screen, App *app);
    /* Sees each event first while on top. True keeps it from the widgets and shortcuts. */
    bool (*event)(Screen *screen, App *app, const SDL_Event *event);
    /* Every turn, also when covered by another screen or in a hidden window. */
    void (*update)(Screen *screen, App *app);
    /* Paints the whole window and runs the widgets. */
    void (*draw)(Screen *screen, App *app);
    /* Lets go of what the screen holds; the app frees the screen itself. */
    void (*close)(Screen *screen, App *app);
    /* It leaves the screens beneath in view, and takes all of the player's input from them. */
    bool is_layer;
} ScreenType;

/* The first member of every screen's own struct. */
struct Screen {
    const ScreenType *type;
    UiId focus; /* kept while it is covered */
    bool is_on_show;
    Screen *next; /* among those waiting to be freed */
};

/* Work that goes on in the background after the screen that began it has closed. */
typedef struct {
    bool (*is_done)(void *context);
    void (*finish)(void *context); /* waits, unless it is done */
    void *context;
} Errand;

struct App {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Lang lang;
    Ui ui;
    Input input;
    Scene *scene; /* shared, so a screen sets its level on entering */
    Pictures pictures;
    Audio *audio;
    Store *store;
    Settings settings; /* in force; see app_apply_settings */

    Screen *screens[APP_MAX_SCREENS];
    int depth;
    Screen *closed;
    bool entering; /* the top screen has yet to be told */
    bool undrawn;  /* and to be drawn */
    double faded_at;
    Errand errands[APP_MAX_ERRANDS];
    int errand_count;

    double now;          /* seconds, at the start of this turn */
    float frame_seconds; /* since the last frame was drawn, at most a tenth */
    double drawn_at, wake_at;
    bool hidden;
    bool quitting;
    bool failed; /* something that the command line asked for was not done */
};

/* NULL, after saying why on standard error, if there is no display or font. */
App *app_open(void);
void app_close(App *app);

/* Until the player quits or the last screen is popped. */
void app_run(App *app);

/* The two halves of a turn, neither of which sleeps. The second draws only if there is need. */
void app_update(App *app, double now);
void app_draw(App *app);

/* Asks for a turn, though not for a frame. So does any SDL event, which other threads may push. */
void app_wake_in(App *app, double seconds);

/* Puts a zeroed screen of `size` bytes on top and returns it, for the caller to fill in before the
 * next turn. NULL without room. */
void *app_push(App *app, const ScreenType *type, size_t size);

/* Each of these takes effect at once, and the screens stay valid until the turn is over. */
void app_pop(App *app);
void app_pop_to(App *app, const Screen *screen);  /* which stays */
void app_dismiss(App *app, const Screen *screen); /* which goes too */

/* The loop does this between its phases. */
void app_free_closed_screens(App *app);

/* Each is NULL if there is none. The base is the topmost screen that is not a layer. */
Screen *app_top(const App *app);
Screen *app_base(const App *app);
Screen *app_find(const App *app, const ScreenType *type);

/* Moves a screen's focus, also while another is over it. */
void app_focus(App *app, Screen *screen, UiId id);

/* The loop finishes an errand once it is done, and app_close waits for those that are not. */
void app_add_errand(App *app, Errand errand);
void app_finish_errands(App *app, bool wait);

/* Brings the picture up out of the dark, as a change of screen does. */
void app_fade_in(App *app);

/* The chosen one, or else the system's. It needs no window. */
Language app_language(const Settings *settings);

/* Each puts `settings` in force. Saving waits for the disk. */
void app_apply_settings(App *app);
void app_save_settings(App *app);
