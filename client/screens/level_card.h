/* What the cards of built-in levels and of the player's own have in common. */
#pragma once

#include "client/app/page.h"

enum {
    CARD_TEXT_SIZE = 15,
};

typedef struct {
    int columns;
    float card_height, height;
} CardGrid;

CardGrid card_grid_for(Rect view, int count, int most_columns);

typedef struct {
    Rect picture, caption;
} CardParts;

CardParts card_draw_plate(Ui *ui, Rect box, Touch touch);

/* Medals and the best time, if it has been won. */
void card_draw_record(Ui *ui, Rect picture, LevelRecord record);
void card_draw_needs_two(Ui *ui, Rect picture);

/* Cuts the bar for the hint off the bottom of `body`, and returns its inside. */
Rect card_draw_hint_bar(Ui *ui, Rect *body);
