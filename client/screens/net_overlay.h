/* The netcode's own figures over a level, in English, with the confirmed spirits as ghosts. */
#pragma once

#include "client/screens/room.h"

/* Starts as all zeros. */
typedef struct {
    bool shown;
    double sampled_at;
    RunnerFigures sample;
    double sent_rate, received_rate; /* bytes a second */
} NetOverlay;

void net_overlay_draw(NetOverlay *overlay, App *app, const RoomView *view, RunnerFigures now,
                      Rect area);
