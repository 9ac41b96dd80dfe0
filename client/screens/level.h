/* The screen on which a level is played, wherever its worlds come from. What differs between one
 * screen, a room and a recording is in its hooks. */
#pragma once

#include "client/screens/keepsake.h"
#include "client/screens/level_help.h"
#include "client/screens/win_card.h"

typedef struct LevelScreen LevelScreen;

/* Each may be NULL. */
typedef struct {
    void (*prepare)(LevelScreen *level, App *app); /* each turn, before the ticks */
    void (*follow)(LevelScreen *level, App *app);  /* and after them */
    bool (*event)(LevelScreen *level, App *app, const SDL_Event *event);
    void (*frame)(LevelScreen *level, App *app, ViewFrame *frame); /* has its say in the picture */
    void (*draw)(LevelScreen *level, App *app);                    /* over the picture */
    void (*close)(LevelScreen *level, App *app);

    /* For the pause, which a screen without `leave` does not have. */
    void (*choose_level)(LevelScreen *level, App *app);
    void (*leave)(LevelScreen *level, App *app);
} LevelHooks;

struct RoomScreen;

/* The first member of each kind's own struct. */
struct LevelScreen {
    Screen screen;
    const LevelHooks *hooks;
    WorldSource *source;
    struct RoomScreen *room; /* NULL outside one */
    Keepsake *keepsake;      /* NULL where there never is one */
    LevelView view;
    double updated_at;
    bool is_paused;
    bool holds_rewind_button;
    LevelHelp help;

    uint32_t recorded;   /* the attempt whose win was */
    uint32_t celebrated; /* the attempt whose win is on show */
    WinCard card;        /* of the latest win, which the hooks record */
};

/* Returns a zeroed screen of `size` bytes, whose `source` the caller sets; or NULL. */
void *level_screen_open(App *app, const LevelHooks *hooks, size_t size);

/* For the layers over it, which leave its keys working. */
bool level_screen_event(LevelScreen *level, App *app, const SDL_Event *event);

bool level_screen_has_second_chances(const LevelScreen *level);
void level_screen_restart(LevelScreen *level, App *app);
void level_screen_ask_for_help(LevelScreen *level, App *app);

/* Saves the win of the level that the source is on. */
void level_screen_record_win(LevelScreen *level, App *app, const Attempt *attempt, uint32_t ticks);
