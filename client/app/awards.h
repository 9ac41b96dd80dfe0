/* How medals and times look, wherever they are shown. */
#pragma once

#include "client/store/medals.h"
#include "client/ui/widgets.h"

/* Each has a sign and a metal of its own. One not yet earned is an empty ring. */
void awards_medal(Ui *ui, Rect box, Medal medal, bool is_earned);

/* Those up to `best` as earned and the rest as not, side by side and as high as `box`. */
void awards_row(Ui *ui, Rect box, Medal best);

/* As 1:05.3, and a par as 1:05. They last as long as a result of ui_format. */
const char *awards_time(Ui *ui, uint32_t ticks);
const char *awards_par(Ui *ui, uint32_t ticks);
