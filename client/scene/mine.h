/* What the Night Mine adds to the picture: crystals, stands, torches and lurkers. */
#pragma once

#include "client/scene/stage.h"

enum {
    SILHOUETTE_CELLS = 6,
};

extern const uint32_t torch_colours[TORCH_GOLD + 1];

typedef struct {
    float refusal; /* seconds for which the sign against a ninth torch stays */
} Mine;

void mine_draw(Mine *mine, Stage *stage);

/* From 0 for a torch that burns well, to 1 as it goes out. */
float torch_guttering(const Torch *torch);
