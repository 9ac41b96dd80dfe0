/* All that differs between an installed game (desktop.c) and one in a browser (browser.c). Files
 * differ further down, in common/os. */
#pragma once

#include <SDL.h>

#include "common/net/network.h"
#include "common/wire/invite.h"

/* Times are seconds. */
typedef struct {
    bool is_last;
    double drawn_at; /* of the latest frame */
    double next_at;  /* when to have another turn, unless an event comes first */
} Turn;

typedef Turn TurnTaker(void *context, double now);

/* Gives turns until the last one. In a browser it never returns. */
void platform_run(SDL_Window *window, TurnTaker *take_turn, void *context);

void platform_set_full_screen(SDL_Window *window, bool full_screen);

/* True once after full screen was refused, or left by other means. */
bool platform_left_full_screen(void);

/* Whether the player is likely to have nothing but fingers. */
bool platform_is_handheld(void);

bool platform_copy(const char *text);

/* Asks the system to show it in a file manager, which a browser cannot. */
void platform_show_folder(const char *folder);

/* The text field that has the focus. */
typedef struct {
    uint32_t id;
    SDL_Rect box; /* in the renderer's pixels */
    int text_size;
    const char *text, *prompt;
    bool is_secret;
} TextEntry;

/* For each frame in which a field has the focus. Where the platform lays a field of its own over
 * it, this is the new text once the player has changed that, until the next call. Otherwise NULL.
 */
const char *platform_edit_text(const TextEntry *entry);

/* After each frame. `caret` is in the window's units, or NULL if no field has the focus. */
void platform_steer_typing(const SDL_Rect *caret);

/* A network that runs beside the game's turns. */
NetError platform_open_network(Network **opened);

/* A game in a browser's tab does not quit, and can reach neither folders nor, but for a paste that
 * comes as SDL_DROPTEXT, the clipboard. It has these instead. */
typedef struct {
    /* Where the page came from. False if that is no address that a link can hold. */
    bool (*address)(WebAddress *page);
    /* The room that the game is in, to come back to if the page is reloaded; NULL for none. */
    void (*mark_room)(const Invite *invite);
    /* Asks the system to start the installed game with this invite. */
    void (*open_installed)(const Invite *invite);
    /* Hands the player a copy. */
    void (*offer_file)(const char *path);
    /* Asks the player for some, which then come as SDL_DROPFILE. */
    void (*pick_files)(void);
} BrowserTab;

/* NULL in an installed game. */
const BrowserTab *platform_tab(void);
