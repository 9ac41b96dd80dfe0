/* Talking without voice: typed lines, and quick phrases that each reads in their own language. */
#pragma once

#include "client/app/app.h"
#include "common/wire/notice.h"

typedef struct RoomScreen RoomScreen;

enum {
    CHAT_LINES = 24,
    CHAT_BUTTON_WIDTH = 72,
};

typedef struct {
    Chat chat;
    char speaker[PLAYER_NAME_SIZE];
    SpiritId spirit;
    double heard_at;
} ChatLine;

/* Starts as all zeros. */
typedef struct {
    ChatLine lines[CHAT_LINES]; /* the newest first */
    int count;
    TextField field;
} ChatLog;

/* A typed line or a phrase, the player's own included. */
void chat_hear(RoomScreen *room, App *app, const ChatNotice *notice);

const char *chat_text(Ui *ui, const ChatLine *line);
const ChatLine *chat_last_phrase(const ChatLog *log, SpiritId spirit); /* or NULL */

/* The number keys say the phrases. True if the event was one of them. */
bool chat_phrase_event(RoomScreen *room, App *app, const SDL_Event *event);

/* What was said, a field to type in and the phrases. True once the player has had their say. */
bool chat_draw_panel(RoomScreen *room, App *app, Rect box);
UiId chat_focus(const Ui *ui);

/* The same as a layer over a game, which goes on. `event` is what asked for it, or NULL. */
void chat_open(RoomScreen *room, App *app, const SDL_Event *event);

/* Whether this frame has drawn the panel where it can be seen. */
bool chat_is_on_show(const Ui *ui);

/* The last few lines, in the bottom left corner of `area`, for a few seconds each. */
void chat_draw_recent(const ChatLog *log, Ui *ui, Rect area, bool with_phrases);

/* A button that does not take the focus, and names the key or pad button that does the same. */
bool chat_draw_button(App *app, Rect box);
