/* The dialogs over the page of the player's own levels. */
#pragma once

#include "client/play/own_cards.h"
#include "client/screens/your_levels.h"

/* All that can be done with one level. */
void your_menu_open(YourLevels *page, App *app, const OwnCard *card);

/* For a browser, which reads the clipboard only when the player pastes. */
void your_import_open(YourLevels *page, App *app);

/* Why the level cannot be played, or not for long; or NULL. It lasts as ui_format's texts do. */
const char *your_card_trouble(Ui *ui, const OwnCard *card);
