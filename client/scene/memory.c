#include "client/scene/memory.h"

#include "client/scene/reveal.h"
#include "common/sim/light.h"

enum {
    OUTLINE_COLOUR = 0x141c38,
    SHIFTS = 4, /* one of them is looked at each frame */
};

static const Cell sides[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

static bool is_in_view(const Stage *stage, Vec at)
{
    return reveal_is_in_sight(&stage->world, at) ||
           is_lit(stage->level, &stage->world, point_of(at));
}

static void follow_cell(Memory *memory, Stage *stage, int x, int y)
{
    bool *seen = &memory->seen[y * stage->level->width + x];
    bool due = (x + y) % SHIFTS == memory->shift;
    for (int i = 0; i < 4 && (*seen || due); i++) {
        if (level_tile(stage->level, x + sides[i].x, y + sides[i].y) != TILE_WALL)
            continue;
        *seen = *seen || is_in_view(stage, cell_middle(x, y));
        due = false;
        if (*seen)
            stage_show(stage, (Stamp){.art = ART_REMEMBERED,
                                      .at = cell_middle(x + sides[i].x, y + sides[i].y),
                                      .turn = (float)i * HALF_TURN / 2,
                                      .tint = OUTLINE_COLOUR,
                                      .shine = 1});
    }
}

void memory_draw(Memory *memory, Stage *stage)
{
    const Level *level = stage->level;
    if (!level->dark)
        return;
    memory->shift = (memory->shift + 1) % SHIFTS;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (level_tile(level, x, y) != TILE_WALL)
                follow_cell(memory, stage, x, y);
}
