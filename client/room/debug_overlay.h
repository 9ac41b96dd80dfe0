/* The netcode's own figures over a level, in English, with the confirmed spirits as ghosts. */
#pragma once

#include "client/room/visit.h"

/* Starts as all zeros. */
typedef struct {
    bool shown;
    double sampled_at;
    VisitFigures sample;
    double sent_rate, received_rate; /* bytes a second */
} DebugOverlay;

void debug_overlay_draw(DebugOverlay *overlay, App *app, const Visit *visit, Rect area);
