/* What each look is made of: its colours, and the art of its backdrop. */
#pragma once

#include "client/art/art.h"
#include "client/scene/spans.h"
#include "client/scene/view.h"

enum {
    WALL_KINDS = 4,
    MAX_FEATURES = 3,
    GROWTH_KINDS = 5,
};

typedef struct {
    Grading grading;
    uint32_t mist; /* which shows in the dark and hardly at all in the light */
    ArtId far_wall;
    ArtId first_wall; /* of WALL_KINDS in a row */
    ArtId top, underside;

    ArtId support, capital;
    Vec foot; /* the scale at which the capital also stands on the floor; zeros for none */

    /* What lies between two supports: on a sill, or else halfway up the room. */
    ArtId features[MAX_FEATURES];
    int feature_count;
    bool features_have_sills;

    ArtId on_floors[GROWTH_KINDS];
    ArtId on_ceilings[2];
    ArtId in_corners;
    int corner_percent;
    bool mirrored; /* its ceilings have what its floors have, upside down */
} Scenery;

const Scenery *scenery_of(Look look);
