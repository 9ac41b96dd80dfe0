/* A level's pieces, each alone and fitted into the first cell, from the art that the level uses. */
#pragma once

#include "client/scene/stamp.h"

/* Any glyph but those of walls and spirits, which are sprites of their own. */
void sample_describe(Stamps *stamps, char glyph);
