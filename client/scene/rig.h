/* Keeps a canvas under the camera. While it zooms, the canvas in use is stretched, and one of the
 * size that it is heading for is made ready a little at a time, so no frame waits for that. */
#pragma once

#include "client/scene/camera.h"
#include "client/scene/lens.h"

/* All zeros is empty. */
typedef struct {
    Camera camera;
    Lens lens;
    Canvas *canvas; /* NULL until the first frame of a level */
    Canvas *spare;  /* the next one, or else the last */
    Atlas atlases[2];
} Rig;

void rig_free(Rig *rig);

/* The level has changed. */
void rig_drop_canvases(Rig *rig);

/* It is about to become this one, which differs only in some cells. */
void rig_expect_edit(Rig *rig, const Level *edited);

/* Moves the camera, and sets the lens and the canvas's window to it. False without memory. */
bool rig_follow(Rig *rig, const Stage *stage, SceneCamera options, int width, int height);
