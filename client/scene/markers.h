/* What points at something in a level: pings, a hint, and arrows to what the camera does not show.
 */
#pragma once

#include "client/scene/reveal.h"
#include "client/scene/rig.h"

void ping_start(Ping *ping, Point at);

/* `hint` may be NULL. */
void markers_draw(Ping pings[SPIRIT_COUNT], const SceneHint *hint, Stage *stage, const Rig *rig);
