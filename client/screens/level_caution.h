/* What a player is told as a level from a file or a code begins: whether its proof holds, and why
 * it would only kill a spirit again and again. */
#pragma once

#include "client/screens/level.h"
#include "common/load/load.h"

/* Bad news holds the level up behind a dialog. `path` is the source's file, or NULL, and both must
 * outlive the dialog. */
void level_caution_give(LevelScreen *level, App *app, const LevelSource *source, const char *path);
