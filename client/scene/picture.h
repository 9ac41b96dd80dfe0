/* A level's picture as pixels in memory: everything that scene.h offers but the renderer. */
#pragma once

#include "client/scene/actors.h"
#include "client/scene/devices.h"
#include "client/scene/markers.h"
#include "client/scene/memory.h"
#include "client/scene/mine.h"
#include "client/scene/rewinding.h"
#include "client/scene/turning.h"

typedef struct {
    Level level;
    Stage stage;
    SceneCamera camera;
    Rig rig;
    Reveal reveal;
    Actor actors[SPIRIT_COUNT];
    Devices devices;
    Mine mine;
    Memory memory;
    Turning turning;
    Rewinding rewinding;
    Ghosts ghosts;
    Ping pings[SPIRIT_COUNT];
    Iris spotlight;
    bool fresh;    /* no frame of this level has been painted */
    float opening; /* from 0 to 1, as the iris opens on it */
} Picture;

/* NULL without memory. It is painted only once it has a level. */
Picture *picture_create(void);
void picture_destroy(Picture *picture);

/* Without `transition` the first frame shows all of it. */
void picture_set_level(Picture *picture, const Level *level, bool transition);
void picture_edit_level(Picture *picture, const Level *level);
void picture_ping(Picture *picture, SpiritId from, Point at);

/* False without memory. */
bool picture_paint(Picture *picture, const SceneFrame *frame, int width, int height);

/* The last frame, for the caller to free, or NULL. */
SDL_Surface *picture_surface(const Picture *picture);
