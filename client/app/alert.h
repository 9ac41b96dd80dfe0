/* A screen that says one thing and waits to be dismissed. */
#pragma once

#include "client/app/app.h"

void alert_open(App *app, const char *title, const char *text);

/* A save that failed is told in passing, since it happens in the middle of play. */
void alert_from_store(App *app, const StoreNotice *notice);
