/* The strip below a level: who moves with which keys or, once the screen has been touched, buttons
 * for fingers. Umbra's are at the left, as on the keyboard. */
#pragma once

#include "client/app/app.h"
#include "client/online/view.h"

typedef struct {
    int own;                         /* the SpiritId that this player moves, or BOTH_SPIRITS */
    bool has_torches, has_hourglass; /* so the use key does something */
    float opacity;                   /* of the key hints */
} ControlsStyle;

/* Cuts what it needs off the bottom of `area`, and returns the free middle of that strip. In a
 * narrow window there is none, and the result has no width. */
Rect controls_cut(const App *app, Rect *area, Rect *strip, ControlsStyle style);
void controls_draw(App *app, Rect strip, ControlsStyle style);

/* The key or pad button for one action, lit while it is held. */
float controls_keycap_width(App *app, SpiritId spirit, Binding binding, float height);
void controls_keycap(App *app, Rect box, SpiritId spirit, Binding binding);
