/* Talking without voice: typed lines, and quick phrases that each reads in their own language. */
#pragma once

#include "client/room/visit.h"

enum {
    TALK_LINES = 24,
};

typedef struct {
    Chat chat;
    char speaker[PLAYER_NAME_SIZE];
    SpiritId spirit;
    double heard_at;
} TalkLine;

/* Starts as all zeros. */
typedef struct {
    TalkLine lines[TALK_LINES]; /* the newest first */
    int count;
    TextField field;
} Talk;

/* A typed line or a phrase, the player's own included. */
void talk_hear(Talk *talk, App *app, const Visit *visit, const ChatNotice *notice);

/* The number keys say the phrases. True if the event was one of them. */
bool talk_event(App *app, Visit *visit, const SDL_Event *event);

/* What was said, a field to type in and the phrases. True once the player has had their say. */
bool talk_draw_panel(Talk *talk, App *app, Visit *visit, Rect box);

/* The same as a dialog over a game. True when it is to close. */
bool talk_draw_dialog(Talk *talk, App *app, Visit *visit);
void talk_focus(Ui *ui);

/* Whether this frame has drawn the panel where it can be seen. */
bool talk_is_on_show(const Ui *ui);

/* The last few lines, in the bottom left corner of `area`, for a few seconds each. */
void talk_draw_recent(const Talk *talk, Ui *ui, Rect area);

/* A button that does not take the focus, and names the key or pad button that does the same. */
bool talk_draw_button(Ui *ui, Rect box);
bool talk_is_asked_for(const App *app, const SDL_Event *event);
