#include "client/scene/looks.h"

/* Deep blue, and from ember at the light's edge to pale gold at its heart. */
#define BLUE_AND_AMBER                                                                             \
    {                                                                                              \
        {0.29f, 0.40f, 0.82f}, {5.7f, 2, 0.45f}, {-1.1f, 1.4f, 0},                                 \
        {                                                                                          \
            0, 0, 1.2f                                                                             \
        }                                                                                          \
    }

static const Scenery sceneries[LOOK_COUNT] = {
    /* Overgrown halls. */
    [LOOK_LIGHT_AND_SHADOW] =
        {
            .grading = BLUE_AND_AMBER,
            .mist = 0x04091a,
            .far_wall = ART_BRICKS,
            .first_wall = ART_STONE_1,
            .top = ART_TOP,
            .underside = ART_UNDERSIDE,
            .support = ART_COLUMN,
            .capital = ART_CAPITAL,
            .foot = {0.9f, -0.7f},
            .features = {ART_WINDOW},
            .feature_count = 1,
            .features_have_sills = true,
            .on_floors = {ART_GRASS, ART_GRASS, ART_GRASS, ART_FERN, ART_MUSHROOMS},
            .on_ceilings = {ART_IVY, ART_IVY},
            .in_corners = ART_COBWEB,
            .corner_percent = 45,
        },
    [LOOK_NIGHT_MINE] =
        {
            .grading = BLUE_AND_AMBER,
            .mist = 0x04091a,
            .far_wall = ART_CAVE,
            .first_wall = ART_ROCK_1,
            .top = ART_TOP,
            .underside = ART_UNDERSIDE,
            .support = ART_TIMBER,
            .capital = ART_BEAM,
            .on_floors = {ART_RUBBLE, ART_RUBBLE, ART_RUBBLE, ART_GRASS, ART_MUSHROOMS},
            .on_ceilings = {ART_STALACTITES, ART_STALACTITES},
            .in_corners = ART_COBWEB,
            .corner_percent = 45,
        },
    /* A puppet theatre of lacquer and paper, in plum and peach. */
    [LOOK_SHADOW_PLAY] =
        {
            .grading = {{0.54f, 0.23f, 0.62f},
                        {5.2f, 1.9f, 1.5f},
                        {2.85f, 3.7f, 0.9f},
                        {-3.65f, -2, 0.3f}},
            .mist = 0x0a0310,
            .far_wall = ART_SCREENS,
            .first_wall = ART_PLANKS_1,
            .top = ART_APRON,
            .underside = ART_EAVES,
            .support = ART_PILLAR,
            .capital = ART_CORBELS,
            .features = {ART_MOON_BAMBOO, ART_MOON_CRANE, ART_MOON_PAGODA},
            .feature_count = 3,
            .on_floors = {ART_PETALS, ART_PETALS, ART_PETALS, ART_PINE, ART_DRUM},
            .on_ceilings = {ART_TASSEL, ART_BUNTING},
            .in_corners = ART_CURTAIN,
            .corner_percent = 100,
        },
    /* A clock tower that the desert has got into, in teal and sand, alike either way up. */
    [LOOK_HOURGLASS] =
        {
            .grading =
                {{0.12f, 0.53f, 0.64f}, {4.6f, 2.6f, 1.5f}, {2, 3.7f, 0}, {-2.3f, -2.8f, 0.7f}},
            .mist = 0x010a0c,
            .far_wall = ART_STARS,
            .first_wall = ART_ASHLAR_1,
            .top = ART_RAIL,
            .support = ART_SCALE,
            .capital = ART_SOCKET,
            .foot = {1, -1},
            .features = {ART_GEARS, ART_ASTROLABE, ART_ORRERY},
            .feature_count = 3,
            .on_floors = {ART_DUNE, ART_DUNE, ART_DRIFT, ART_DRIFT, ART_COG},
            .in_corners = ART_QUADRANT,
            .corner_percent = 70,
            .mirrored = true,
        },
};

const Scenery *scenery_of(Look look)
{
    return &sceneries[look];
}
