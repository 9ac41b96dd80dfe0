/* Keeps a canvas under the camera, and no frame waits for one. The canvas that the camera wants is
 * made ready a little at a time. Until then the last one is stretched, or, if too much of that is
 * missing, a coarse draft. */
#pragma once

#include "client/scene/camera.h"
#include "client/scene/lens.h"

/* All zeros is empty. */
typedef struct {
    bool may_draft; /* or else a view that changes at once is painted at once */
    Camera camera;
    Lens lens;
    Canvas *canvas; /* NULL until the first frame of a level */
    Canvas *spare;  /* the next one, or else the last */
    bool is_spare_ready;
    Uint64 deadline; /* of this frame's work on the spare */
    Atlas atlases[2];
} Rig;

void rig_free(Rig *rig);

/* The level has changed. */
void rig_drop_canvases(Rig *rig);

/* It is about to become this one, which differs only in some cells. */
void rig_expect_edit(Rig *rig, const Level *edited);

/* Moves the camera, and sets the lens and the canvas's window to it. False without memory. */
bool rig_follow(Rig *rig, const Stage *stage, SceneCamera options, int width, int height);

/* Paints the canvas, and gives what is left of the frame's time to the next one. */
void rig_paint(Rig *rig, const Stage *stage, const CirclePool *circles);

/* Whether the canvas is the one that the camera wants. */
bool rig_is_sharp(const Rig *rig);
