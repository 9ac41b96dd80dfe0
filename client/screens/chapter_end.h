/* What follows a chapter's last level. */
#pragma once

#include "client/app/app.h"

/* With `lead_on` it offers the next chapter, if there is one, for play on one screen. */
void chapter_end_open(App *app, int chapter, bool lead_on);
