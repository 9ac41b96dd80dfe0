/* The page is one canvas, so a program that drives a browser asks here where things are. */
#pragma once

#include "client/app/app.h"

void probe_attach(const App *app);

/* Places run from 0 to 1 across the canvas, and last until the next call. A widget is named as for
 * ui_id, and is NULL unless it is on show. */
const Rect *probe_widget(const char *name, int index);
const Rect *probe_touch_button(SpiritId spirit, Binding binding);

/* The last text that was clipped or lacked a translation, or "". */
const char *probe_flaw(void);
