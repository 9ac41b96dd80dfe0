/* The grid of built-in levels, a chapter at a time, with pictures, locks, medals, best times and
 * hints. */
#pragma once

#include "client/app/page.h"
#include "client/play/campaign.h"

typedef struct LevelCard LevelCard;

/* Starts as all zeros. */
typedef struct {
    int chapter;
    LevelCard *cards; /* of that chapter */
    int count;
    int hinted;    /* the card whose hint is on show */
    bool is_alone; /* the owner's to set, before each frame */
    Scroll scroll;
} Picker;

/* Opens on that level, or for any other id on the next one to be won. */
void picker_open(Picker *picker, App *app, const char *id);
void picker_close(Picker *picker);

/* Fills the page. Returns the id of an open level when one is picked, and otherwise NULL. */
const char *picker_draw(Picker *picker, App *app, Page page);
