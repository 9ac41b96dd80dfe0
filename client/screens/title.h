/* The title screen, behind which a level plays itself. It is the bottom of the stack. */
#pragma once

#include "client/app/app.h"

void title_open(App *app);

/* Closes every screen above it. */
static inline void title_return(App *app)
{
    app_pop_to(app, app->screens[0]);
}
