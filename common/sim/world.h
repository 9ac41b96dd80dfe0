/* Everything about a level that changes during play, and the tick that changes it.
 *
 * A World is a plain value: copying it is a snapshot. Stepping is integer arithmetic on the level,
 * the world and the keys alone, so every machine computes the same world. Places are a body's top
 * left corner, and only the first `body_count` bodies mean anything. Vertical speeds are measured
 * along gravity: a fall is positive whichever way up the room is. */
#pragma once

#include "common/level/level.h"
#include "common/sim/events.h"
#include "common/sim/keys.h"
#include "common/sim/units.h"

enum {
    SPIRIT_WIDTH = 20 * PIXEL,
    SPIRIT_HEIGHT = 26 * PIXEL,
    BLOCK_SIZE = 30 * PIXEL,
    LURKER_WIDTH = 24 * PIXEL,
    LURKER_HEIGHT = 16 * PIXEL,
    SHIELD_FULL = 840,
    MAX_TORCHES = 8,
    NO_TORCH = -1,
    TORCH_GUTTER_TICKS = 3 * TICKS_PER_SECOND,
    RESTART_TICKS = 33,    /* from a death to the next attempt */
    NEXT_LEVEL_TICKS = 72, /* from a win to the next level */
};

typedef struct {
    Point at;
    int32_t speed_x, speed_y; /* units a tick */
    int16_t shield;           /* 0 to SHIELD_FULL */
    Keys keys;                /* of the last tick, to tell a press from a hold */
    uint8_t coyote_ticks;     /* left in which a jump still works */
    uint8_t buffer_ticks;     /* left in which an early press still counts */
    bool grounded;
    bool rising; /* in a jump that releasing the key would cut short */
    bool pushing;
    bool lit;
    bool in_door;
} Spirit;

/* A bit for each block that is a lamp, and after all the blocks' one for each slot of a torch. */
typedef uint64_t LightSet;

/* What survey.h remembers for a lurker. All zeros knows nothing. */
typedef struct {
    LightSet hidden;
    uint8_t x, y, width, height; /* in cells */
} LightSurvey;

/* A lamp, a shade or a lurker: the level says which. */
typedef struct {
    Point at;
    int32_t speed_y;
    int8_t heading;     /* a lurker's: -1 or 1 */
    bool frozen;        /* a lurker's */
    LightSurvey survey; /* a lurker's */
} Body;

typedef struct {
    Point flame;
    int32_t ticks_left;
    uint8_t kind; /* a TorchKind; TORCH_NONE in a free slot */
} Torch;

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_DISSOLVED, /* the victim's shield ran out */
    OUTCOME_CAUGHT,    /* a lurker touched the victim */
} Outcome;

typedef struct {
    uint32_t tick;   /* how many have been played */
    uint8_t outcome; /* an Outcome */
    uint8_t victim;  /* a SpiritId */
    uint8_t latched_groups;
    uint8_t pressed_groups; /* latched or held */
    bool upside_down;
    uint8_t turn_ticks; /* left until gravity reverses; 0 while no hourglass turns */
    uint64_t open_gates;
    Spirit spirits[SPIRIT_COUNT];
    int8_t carried_torch; /* the slot of the one that Lumen holds, or NO_TORCH */
    bool at_stand;        /* Lumen touches one */
    Torch torches[MAX_TORCHES];
    Body bodies[LEVEL_MAX_BODIES];
} World;

void world_start(const Level *level, World *world);

/* Plays one tick. A world that has ended stays as it is. */
Events world_step(const Level *level, World *world, const Keys keys[SPIRIT_COUNT]);

static inline Box spirit_box(const Spirit *spirit)
{
    return box_at(spirit->at, SPIRIT_WIDTH, SPIRIT_HEIGHT);
}

static inline Box block_box(const Body *block)
{
    return box_at(block->at, BLOCK_SIZE, BLOCK_SIZE);
}

static inline Box lurker_box(const Body *lurker)
{
    return box_at(lurker->at, LURKER_WIDTH, LURKER_HEIGHT);
}

static inline Box body_box(const Level *level, const World *world, int index)
{
    const Body *body = &world->bodies[index];
    return index < level->block_count ? block_box(body) : lurker_box(body);
}

/* The way things fall: 1, or -1 while the room is upside down. */
static inline int world_down(const World *world)
{
    return world->upside_down ? -1 : 1;
}

static inline bool spirit_is_safe(const World *world, SpiritId id)
{
    return world->spirits[id].lit == (id == LUMEN);
}

/* A wall or a closed gate: it stops bodies and light alike. */
static inline bool tile_is_solid(const World *world, int tile)
{
    return tile != TILE_AIR &&
           (tile == TILE_WALL || !(world->open_gates >> (tile - TILE_FIRST_GATE) & 1));
}

static inline bool cell_is_solid(const Level *level, const World *world, int x, int y)
{
    return tile_is_solid(world, level_tile(level, x, y));
}
