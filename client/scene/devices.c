#include "client/scene/devices.h"

#include "common/base/util.h"
#include "common/sim/plates.h"

const uint32_t group_colours[LEVEL_GROUPS] = {0xff7096, 0x62f0b0, 0x66c4ff, 0xe2a6ff};
static const float HALF_CELL = CELL_PIXELS / 2.0f;

/* The symbol is upright even on a plaque that is not. */
static void draw_symbol(Stage *stage, int group, Stamp stamp)
{
    stamp.tint = group_colours[group];
    stage_put(stage, stamp);
    stamp.scale.y = fabsf(stamp.scale.y);
    stamp.art = (ArtId)(ART_SYMBOL_A + group);
    stage_put(stage, stamp);
}

static void draw_door(Stage *stage, SpiritId id, float *answer)
{
    Cell cell = stage->level->doors[id];
    stage_ease(stage, answer, stage->world.spirits[id].in_door, 0.25f);
    float upright = stage_upright_at(stage, cell.x, cell.y);
    bool low = level_tile(stage->level, cell.x, cell.y - (int)upright) == TILE_WALL;
    Vec floor = cell_floor(cell.x, cell.y), scale = low ? (Vec){0.86f, 0.78f} : evenly(1);
    Vec middle = vec_moved(floor, 0, -22 * scale.y);
    uint32_t colour = spirit_colour(id);
    Fold fold = stage_mark(stage);
    stage_put(stage, glow_at(middle, 44, colour, 0.26f + 0.4f * *answer));
    stage_put(
        stage,
        (Stamp){.art = id == LUMEN ? ART_LUMEN_DOOR : ART_UMBRA_DOOR, .at = floor, .scale = scale});
    stage_put(stage, (Stamp){.art = ART_DOOR_LIGHT,
                             .at = floor,
                             .scale = scale,
                             .tint = colour,
                             .fade = 1 - *answer});
    stage_put(stage, glow_at(vec_moved(floor, 0, -44 * scale.y), 14, colour, 0.8f * *answer));
    if (stage->events & spirit_event_bit(EVENT_ENTER_DOOR, id))
        particles_ripple(&stage->particles, middle, colour, 1.2f);
    if (!stage->options.reduced_motion)
        particles_trickle(&stage->particles,
                          (Burst){.art = ART_SPARK,
                                  .at = vec_moved(floor, 0, -10),
                                  .spread = {9, 6},
                                  .tint = colour,
                                  .speed = 4,
                                  .gravity = -55,
                                  .size = 0.55f,
                                  .life = 1.4f},
                          1.5f + 9 * *answer, stage->seconds);
    stage_fold(stage, fold, cell_middle(cell.x, cell.y).y, upright);
}

/* Whether a gate's energy flows up and down, rather than across a hatch. */
static bool flows_upright(const Level *level, int x, int y)
{
    int tile = level_tile(level, x, y);
    if (level_tile(level, x, y - 1) == tile || level_tile(level, x, y + 1) == tile)
        return true;
    return level_tile(level, x - 1, y) == TILE_AIR && level_tile(level, x + 1, y) == TILE_AIR;
}

static void draw_gate_cell(Stage *stage, int x, int y, int group, float open)
{
    const Level *level = stage->level;
    bool upright = flows_upright(level, x, y);
    Vec middle = cell_middle(x, y), along = upright ? (Vec){0, 1} : (Vec){1, 0};
    Stamp stamp = {.art = ART_GATE_TRACK,
                   .at = middle,
                   .turn = upright ? 0 : -HALF_TURN / 2,
                   .tint = group_colours[group],
                   .fade = 1 - 0.75f * open};
    stage_put(stage, stamp);

    stamp.art = ART_GATE_FIELD;
    stamp.scale = (Vec){1 - 0.8f * open, 1};
    stamp.fade = open;
    stage_put(stage, stamp);

    Stamp flow = stamp;
    float shift = -CELL_PIXELS * stage_cycle(stage, 0.7f, 0);
    flow.art = ART_GATE_FLOW;
    flow.at = vec_moved(middle, along.x * shift, along.y * shift);
    flow.shine = 0.7f;
    flow.clip = (SDL_FRect){middle.x - HALF_CELL, middle.y - HALF_CELL, CELL_PIXELS, CELL_PIXELS};
    stage_put(stage, flow);

    for (int end = -1; end <= 1; end += 2) {
        if (level_tile(level, x + end * !upright, y + end * upright) == level_tile(level, x, y))
            continue;
        float reach = (float)end * HALF_CELL;
        stage_put(stage, (Stamp){.art = ART_GATE_POST,
                                 .at = vec_moved(middle, along.x * reach, along.y * reach),
                                 .scale = {1, (float)-end},
                                 .turn = stamp.turn,
                                 .tint = stamp.tint});
    }
}

/* Its symbol goes on the cell, or between the two, that are halfway through it in reading order. */
static void draw_gates(Devices *devices, Stage *stage)
{
    const Level *level = stage->level;
    int cells = level->width * level->height;
    int sizes[LEVEL_MAX_GATES] = {0}, seen[LEVEL_MAX_GATES] = {0};
    for (int gate = 0; gate < level->gate_count; gate++)
        stage_ease(stage, &devices->gates[gate], stage->world.open_gates >> gate & 1,
                   stage->options.reduced_flashing ? 0.35f : 0.18f);
    for (int i = 0; i < cells; i++) {
        int gate = level->tiles[i] - TILE_FIRST_GATE, group = glyph_gate_group(level->glyphs[i]);
        if (group < 0)
            continue;
        int x = i % level->width, y = i / level->width;
        sizes[gate]++;
        draw_gate_cell(stage, x, y, group, devices->gates[gate]);
        if (!stage->cut && (stage->world.open_gates ^ stage->before.open_gates) >> gate & 1)
            particles_burst(&stage->particles, (Burst){.art = ART_SPARK,
                                                       .at = cell_middle(x, y),
                                                       .spread = {12, 14},
                                                       .count = 5,
                                                       .tint = group_colours[group],
                                                       .speed = 60,
                                                       .size = 0.8f,
                                                       .life = 0.6f,
                                                       .hidden = true});
    }
    for (int i = 0; i < cells; i++) {
        int gate = level->tiles[i] - TILE_FIRST_GATE, group = glyph_gate_group(level->glyphs[i]);
        if (group < 0 || seen[gate]++ != sizes[gate] / 2)
            continue;
        int x = i % level->width, y = i / level->width;
        Vec at = cell_middle(x, y);
        if (sizes[gate] % 2 == 0 && level_tile(level, x, y - 1) == level->tiles[i])
            at.y -= HALF_CELL;
        else if (sizes[gate] % 2 == 0 && level_tile(level, x - 1, y) == level->tiles[i])
            at.x -= HALF_CELL;
        float open = devices->gates[gate];
        draw_symbol(stage, group,
                    (Stamp){.art = ART_PLAQUE,
                            .at = at,
                            .scale = evenly(1.1f - 0.3f * open),
                            .fade = 0.3f * open});
    }
}

/* A latch is a toothed bar between claws, under a padlock. A hold plate is a pad on springs, under
 * an arrow. */
static void draw_plate(Stage *stage, int first, int y, int length, int group, float *down)
{
    bool latch = glyph_latch_group(level_glyph(stage->level, first, y)) >= 0;
    bool pressed = latch && stage->world.latched_groups >> group & 1;
    for (int x = first; !latch && x < first + length; x++)
        pressed |= plate_is_weighed_down(stage->level, &stage->world, x, y);
    float width = (float)length * CELL_PIXELS, height = 1 - 0.65f * *down;
    Vec floor = vec_moved(cell_floor(first, y), width / 2 - HALF_CELL, 0);
    uint32_t colour = group_colours[group];
    Fold fold = stage_mark(stage);
    if (pressed && *down == 0 && stage->seconds > 0 && !stage->cut)
        particles_burst(&stage->particles, (Burst){.art = ART_SPARK,
                                                   .at = vec_moved(floor, 0, -5),
                                                   .spread = {width / 2, 1},
                                                   .count = 8,
                                                   .tint = colour,
                                                   .speed = 40,
                                                   .gravity = -120,
                                                   .size = 0.8f,
                                                   .life = 0.6f,
                                                   .hidden = true});
    stage_ease(stage, down, pressed, 0.1f);

    Stamp glow = glow_at(vec_moved(floor, 0, -3), 18, colour, 0.2f + 0.45f * *down);
    glow.scale.x = width / 22;
    stage_put(stage, glow);
    SDL_FRect clip = {floor.x - width / 2 + 2, floor.y - CELL_PIXELS, width - 4, CELL_PIXELS};
    for (int x = first; x < first + length; x++) {
        Vec at = cell_floor(x, y);
        if (!latch)
            stage_put(stage, (Stamp){.art = ART_HOLD_SPRINGS, .at = at, .scale = {1, height}});
        stage_put(stage, (Stamp){.art = latch ? ART_LATCH_BAR : ART_HOLD_PAD,
                                 .at = vec_moved(at, 0, latch ? 7 * (1 - height) : -8 * height),
                                 .tint = colour,
                                 .clip = clip});
    }
    for (int end = -1; latch && end <= 1; end += 2)
        stage_put(stage, (Stamp){.art = ART_LATCH_CLAW,
                                 .at = vec_moved(floor, (float)end * width / 2, 0),
                                 .scale = {(float)-end, 1 - 0.4f * *down}});
    float upright = stage_upright_at(stage, first, y), middle = floor.y - HALF_CELL;
    stage_fold(stage, fold, middle, upright);
    Vec sign = {floor.x, middle + upright * (4 * *down - 5)};
    stage_put(stage, glow_at(sign, 17, colour, 0.6f * *down));
    draw_symbol(stage, group,
                (Stamp){.art = latch ? ART_PLAQUE_LATCH : ART_PLAQUE_HOLD,
                        .at = sign,
                        .scale = {0.85f, latch ? 0.85f : 0.85f * upright}});
}

static void draw_plates(Devices *devices, Stage *stage)
{
    const Level *level = stage->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0, length; x < level->width; x += length) {
            char glyph = level_glyph(level, x, y);
            for (length = 1; x + length < level->width; length++)
                if (level_glyph(level, x + length, y) != glyph ||
                    level_hangs_at(level, x + length, y) != level_hangs_at(level, x, y))
                    break;
            int group = glyph_plate_group(glyph);
            if (group >= 0)
                draw_plate(stage, x, y, length, group, &devices->plates[y * level->width + x]);
        }
    }
}

void devices_draw(Devices *devices, Stage *stage)
{
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++)
        draw_door(stage, id, &devices->doors[id]);
    draw_gates(devices, stage);
    draw_plates(devices, stage);
}
