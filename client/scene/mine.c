#include "client/scene/mine.h"

#include "client/scene/figures.h"
#include "common/base/util.h"
#include "common/sim/spirits.h"
#include "common/sim/torches.h"

enum {
    CRYSTAL_COLOUR = 0x4cc0ff,
    SMOKE_COLOUR = 0x4c4858,
    FROST_COLOUR = 0xe8f4ff,
    TIMER_MARKS = 20,
};

static const float REFUSAL_SECONDS = 1.6f;
const uint32_t torch_colours[TORCH_GOLD + 1] = {
    [TORCH_WOOD] = 0xc8844a, [TORCH_SILVER] = 0xe4ecff, [TORCH_GOLD] = 0xffd840};
static const uint32_t metal_colours[] = {
    [TORCH_WOOD] = 0x6078b8, [TORCH_SILVER] = 0x9ab4e8, [TORCH_GOLD] = 0xc0c890};

/* It grows from the floor, a wall or the ceiling, or else floats. */
static void draw_crystal(Stage *stage, int x, int y)
{
    static const Cell roots[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    Vec middle = cell_middle(x, y);
    Stamp crystal = {.art = ART_CRYSTAL, .at = middle, .scale = {(x + y) % 2 ? 1 : -1, 1}};
    int side = 0;
    while (side < 4 && level_tile(stage->level, x + roots[side].x, y + roots[side].y) != TILE_WALL)
        side++;
    stage_put(stage, glow_at(middle, 38, CRYSTAL_COLOUR, 0.3f));
    if (side < 4) {
        crystal.at = vec_moved(middle, (float)roots[side].x * CELL_PIXELS / 2,
                               (float)roots[side].y * CELL_PIXELS / 2);
        crystal.turn = (float)side * HALF_TURN / 2;
    } else {
        crystal.scale = (Vec){0.65f, -0.5f};
        stage_put(stage, crystal);
        crystal.scale.y = 0.7f;
    }
    stage_put(stage, crystal);
}

/* An unlit torch is easily missed, so a flame on a plaque says what it is. */
static void draw_stand(Stage *stage, int x, int y, TorchKind kind)
{
    Vec head = vec_moved(cell_floor(x, y), 0, -28), sign = vec_moved(head, 0, -10);
    Fold fold = stage_mark(stage);
    stage_put(stage, (Stamp){.art = ART_PLAQUE, .at = sign, .tint = torch_colours[kind]});
    stage_put(stage,
              (Stamp){.art = ART_FLAME, .at = vec_moved(sign, 0, 5), .scale = evenly(0.75f)});
    stage_show(stage, glow_at(vec_moved(head, 0, 8), 24, metal_colours[kind], 0.3f));
    figure_torch(&stage->layers.seen, kind, head, 0, 0);
    stage_show(stage, (Stamp){.art = ART_STAND, .at = cell_floor(x, y)});
    stage_fold(stage, fold, cell_middle(x, y).y, stage_upright_at(stage, x, y));
}

static void draw_fixtures(Stage *stage)
{
    const Level *level = stage->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            char glyph = level_glyph(level, x, y);
            TorchKind kind = glyph_stand(glyph);
            if (glyph_role(glyph) == GLYPH_CRYSTAL)
                draw_crystal(stage, x, y);
            else if (kind != TORCH_NONE)
                draw_stand(stage, x, y, kind);
        }
    }
}

float torch_guttering(const Torch *torch)
{
    return unit_clamp(1 - (float)torch->ticks_left / TORCH_GUTTER_TICKS);
}

static Burst smoke_from(Vec flame)
{
    return (Burst){.art = ART_MOTE,
                   .at = vec_moved(flame, 0, -9),
                   .spread = {2, 2},
                   .count = 12,
                   .tint = SMOKE_COLOUR,
                   .speed = 22,
                   .gravity = -90,
                   .size = 0.7f,
                   .end_size = 1.8f,
                   .life = 1};
}

static void draw_time_left(Stage *stage, const Torch *torch)
{
    float share =
        (float)torch->ticks_left / (float)(stage->level->torch_seconds * TICKS_PER_SECOND);
    figure_dial(&stage->layers.seen, vec_of(torch->flame), 1, TIMER_MARKS, share,
                torch_guttering(torch) > 0 ? COLOUR_DANGER : 0xffffff);
}

static void draw_torch(Stage *stage, int slot)
{
    const Torch *torch = &stage->world.torches[slot];
    Vec flame = vec_of(torch->flame);
    float phase = 0.29f * (float)slot, guttering = torch_guttering(torch);
    float lean = 0.16f * stage_sway(stage, 1.7f, phase) + 0.07f * stage_sway(stage, 4.3f, phase);
    float size = 0.75f + 0.17f * (float)torch->kind + 0.05f * stage_pulse(stage, 2.3f, phase);
    if (guttering > 0) {
        size *= 0.9f - 0.4f * guttering + 0.18f * stage_pulse(stage, 2.5f, phase);
        lean *= 2.4f;
        particles_trickle(&stage->particles, smoke_from(flame), 14, stage->seconds);
    }
    if (slot == stage->world.carried_torch) {
        lean -= 0.4f * (float)stage->world.spirits[LUMEN].speed_x / RUN_SPEED;
    } else {
        /* Planted, it stands on a pole as tall as she is. */
        stage_put(stage, (Stamp){.art = ART_POLE, .at = flame});
    }
    stage_put(stage, glow_at(flame, 36 * size, COLOUR_FIRE, 0.45f));
    figure_torch(&stage->layers.hidden, torch->kind, flame, size, lean);
    if (!stage->options.reduced_motion)
        particles_trickle(&stage->particles,
                          (Burst){.art = ART_MOTE,
                                  .at = vec_moved(flame, 0, -6),
                                  .spread = {3, 2},
                                  .tint = 0xfff0b0,
                                  .speed = 22,
                                  .gravity = -110,
                                  .size = 0.6f,
                                  .life = 0.9f},
                          5, stage->seconds);
}

/* Whether it was planted on a ceiling. The world does not say, but the flame's height does. */
static bool torch_hangs(const Stage *stage, const Torch *torch)
{
    int x = cell_of(torch->flame.x), y = torch->flame.y, pole = SPIRIT_HEIGHT + FLAME_LIFT;
    const Level *level = stage->level;
    return level_has_hourglass(level) &&
           (level_tile(level, x, cell_of(y + FLAME_CLEARANCE)) != TILE_AIR ||
            (level_tile(level, x, cell_of(y - pole)) == TILE_AIR &&
             level_tile(level, x, cell_of(y - pole - 1)) != TILE_AIR));
}

static void draw_torches(Stage *stage)
{
    for (int slot = 0; slot < MAX_TORCHES; slot++) {
        const Torch *torch = &stage->world.torches[slot], *before = &stage->before.torches[slot];
        bool carried = slot == stage->world.carried_torch;
        if (torch->kind != TORCH_NONE) {
            Fold fold = stage_mark(stage);
            draw_torch(stage, slot);
            stage_fold(stage, fold, vec_of(torch->flame).y,
                       carried                     ? stage->upright
                       : torch_hangs(stage, torch) ? -1
                                                   : 1);
        }
        if (torch->kind != TORCH_NONE && !carried)
            draw_time_left(stage, torch);
        if (stage->cut)
            continue;
        if (torch->kind == TORCH_NONE && before->kind != TORCH_NONE)
            particles_burst(&stage->particles, smoke_from(vec_of(before->flame)));
        if (carried &&
            stage->events & (event_bit(EVENT_TORCH_TAKE) | event_bit(EVENT_TORCH_UPGRADE)))
            particles_burst(&stage->particles, (Burst){.art = ART_SPARK,
                                                       .at = vec_of(torch->flame),
                                                       .spread = {2, 2},
                                                       .count = 12,
                                                       .tint = 0xfff0b0,
                                                       .speed = 120,
                                                       .size = 0.9f,
                                                       .life = 0.6f});
    }
}

static void draw_refusal(Mine *mine, Stage *stage)
{
    mine->refusal = stage->cut ? 0 : approach(mine->refusal, 0, stage->seconds);
    if (stage->events & event_bit(EVENT_TORCH_REFUSED))
        mine->refusal = REFUSAL_SECONDS;
    Vec at = vec_moved(middle_of(spirit_box(&stage->world.spirits[LUMEN])), 0, -42);
    float fade = 1 - unit_clamp(mine->refusal * 3);
    stage_show(stage, (Stamp){.art = ART_PLAQUE, .at = at, .scale = evenly(1.5f), .fade = fade});
    stage_show(
        stage,
        (Stamp){.art = ART_FLAME, .at = vec_moved(at, 0, 7), .scale = evenly(1.1f), .fade = fade});
    stage_show(stage, (Stamp){.art = ART_BARRED, .at = at, .scale = evenly(1.2f), .fade = fade});
}

static bool is_near_a_spirit(const World *world, const Body *lurker)
{
    Point from = box_centre(lurker_box(lurker));
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        Point to = box_centre(spirit_box(&world->spirits[id]));
        if (max_i32(abs_i32(cell_of(to.x) - cell_of(from.x)),
                    abs_i32(cell_of(to.y) - cell_of(from.y))) <= SILHOUETTE_CELLS)
            return true;
    }
    return false;
}

static void draw_lurker(Stage *stage, int index)
{
    const Body *lurker = &stage->world.bodies[index];
    Vec feet = feet_of(lurker_box(lurker));
    bool dark = stage->level->dark;
    if (lurker->frozen) {
        stage_put(stage,
                  (Stamp){.art = ART_LURKER_FROZEN, .at = feet, .scale = {lurker->heading, 1}});
        if (!stage->cut && !stage->before.bodies[index].frozen)
            particles_burst(&stage->particles, (Burst){.art = ART_SPARK,
                                                       .at = vec_moved(feet, 0, -9),
                                                       .spread = {10, 6},
                                                       .count = 8,
                                                       .tint = FROST_COLOUR,
                                                       .speed = 50,
                                                       .size = 0.8f,
                                                       .life = 0.5f});
    } else if (!dark || is_near_a_spirit(&stage->world, lurker)) {
        figure_lurker(&stage->layers.seen, feet, lurker->heading, feet.x / 4, dark ? 0.5f : 0);
    }
}

void mine_draw(Mine *mine, Stage *stage)
{
    draw_fixtures(stage);
    draw_torches(stage);
    for (int i = stage->level->block_count; i < stage->level->body_count; i++) {
        Fold fold = stage_mark(stage);
        draw_lurker(stage, i);
        stage_fold(stage, fold, middle_of(lurker_box(&stage->world.bodies[i])).y, stage->upright);
    }
    draw_refusal(mine, stage);
}
