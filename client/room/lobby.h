/* Between games: the two seats, the invite or the chat, what is to be played, and ready. */
#pragma once

#include "client/play/picker.h"
#include "client/room/chooser.h"
#include "client/room/talk.h"

typedef enum {
    LOBBY_SEATS,
    LOBBY_LEVELS,
    LOBBY_FILES,
} LobbyPage;

/* Starts as all zeros. */
typedef struct {
    LobbyPage page;
    Scroll scroll;
    Picker picker;
    Chooser chooser;
    SDL_Texture *picture; /* of the level with this serial, at this width */
    uint32_t picture_serial;
    int picture_width;
} Lobby;

/* Puts the focus on the next thing to do: inviting a friend, or saying ready. */
void lobby_focus(const Lobby *lobby, Ui *ui, const Visit *visit);

/* Back to the seats, letting go of every picture. */
void lobby_close(Lobby *lobby);

bool lobby_event(Lobby *lobby, App *app, Visit *visit, const SDL_Event *event);

/* Fills the window. True if the player asked to leave. */
bool lobby_draw(Lobby *lobby, App *app, Visit *visit, Talk *talk);
