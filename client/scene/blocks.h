/* Lamps and shades. */
#pragma once

#include "client/scene/stage.h"

void blocks_draw(Stage *stage);
