/* The settings screen. A change is in force at once, and saved. */
#pragma once

#include "client/app/app.h"

void settings_open(App *app);
