/* One player at one screen, who moves each spirit in turn. Each of these does nothing while the
 * settings say that there are two. */
#pragma once

#include "client/play/local_source.h"
#include "client/screens/level.h"

/* Each turn, before the ticks: puts the setting in force. */
void alone_prepare(LocalSource *local, App *app);

bool alone_event(LocalSource *local, App *app, const SDL_Event *event);
void alone_frame(const LevelView *view, App *app, ViewFrame *frame);
void alone_draw(LocalSource *local, LevelView *view, App *app);
