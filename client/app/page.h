/* What menus are laid out on, so that they all look and behave alike. */
#pragma once

#include "client/app/app.h"

void page_backdrop(Ui *ui);

typedef struct {
    Rect body;
    Rect aside; /* what the title leaves of its row */
    bool back;  /* the player asked to leave */
} Page;

/* The backdrop, a title and a back button, over a column at most `width` wide. */
Page page_begin(Ui *ui, const char *title, float width);

void page_dim(Ui *ui, Rect area);

/* Dims what is already drawn, and returns the inside of a panel that has room for this much. */
Rect page_dialog(Ui *ui, float width, float height);

/* How wide that inside will be, to measure text by. */
float page_dialog_width(const Ui *ui, float width);

/* A panel with a title and a column of buttons. Returns the index of the one used, or -1. */
int page_menu(Ui *ui, const char *title, const Button *buttons, int count);

void page_sprite(App *app, Sprite sprite, Rect box, SpriteStyle style);

/* A still of the level's start, multiplied by `tint`. The app makes and keeps it. */
void page_level_picture(App *app, const Level *level, Rect box, SDL_Color tint);

/* The key or button for a command, on the device last used. NULL if there is none, as by touch. */
const char *page_command_name(const App *app, GameCommand command);

static inline SDL_Color spirit_color(SpiritId spirit)
{
    return spirit == LUMEN ? COLOR_AMBER : COLOR_VIOLET;
}

static inline const char *page_chapter_name(Ui *ui, int chapter)
{
    return ui_tr(ui, ui_format(ui, "chapter.%s", catalog_chapter(chapter)));
}

static inline const char *spirit_name(Ui *ui, SpiritId spirit)
{
    return ui_tr(ui, spirit == LUMEN ? "lumen" : "umbra");
}
