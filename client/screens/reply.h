/* The reply that opens a host's router: the guest's game shows it, and the host pastes it. */
#pragma once

#include "client/screens/room.h"

/* The guest's whole window, for as long as the view `is_replying`. */
void reply_draw(const RoomScreen *room, App *app);
bool reply_copy_event(const RoomScreen *room, App *app, const SDL_Event *event);

/* Whether this is a host who may be sent one now. */
bool reply_is_expected(const RoomScreen *room);
void reply_draw_paste_button(RoomScreen *room, App *app, Rect box);
bool reply_paste_event(RoomScreen *room, App *app, const SDL_Event *event);

/* Once a turn: deals with the terminal, and says how a call has gone. */
void reply_follow(RoomScreen *room, App *app, const RoomView *before);
