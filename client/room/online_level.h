/* A level played in a room: the predicted world, who is who, and pings that mark a spot. */
#pragma once

#include "client/play/level_view.h"
#include "client/room/debug_overlay.h"
#include "client/room/status.h"

/* Starts as all zeros. */
typedef struct {
    Level level; /* a copy, which stays on show while the next one arrives */
    uint32_t attempt, level_serial;
    LevelView view;
    double opened_at;
    double held_at; /* the last time that the level was new or stood still */
    DebugOverlay debug;
} OnlineLevel;

/* Makes the next update start afresh, as after the lobby. */
void online_level_forget(OnlineLevel *level);

void online_level_update(OnlineLevel *level, App *app, const Visit *visit, const VisitNews *news);

/* Records a win. */
void online_level_judge(OnlineLevel *level, App *app, const Verdict *verdict);

void online_level_show_ping(App *app, const Visit *visit, const ChatNotice *notice);

/* Restarting, pinging and F3. True if the event was one of those. */
bool online_level_event(OnlineLevel *level, App *app, Visit *visit, const SDL_Event *event);

/* `covered` is for under a menu. */
ViewRequest online_level_draw(OnlineLevel *level, App *app, const Visit *visit, bool covered);
