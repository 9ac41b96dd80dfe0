#include "client/scene/rewinding.h"

#include <string.h>

#include "client/scene/figures.h"
#include "common/base/util.h"

enum {
    REWIND_COLOUR = 0xa8d4ff,
    CELLS_TO_A_STREAK = 14,
    MAX_STREAKS = 120,
};

static const float ECHO_SECONDS = 0.05f, SWITCH_SECONDS = 0.2f, SLOW_SWITCH_SECONDS = 0.5f;

static bool switches_differ(const World *one, const World *other)
{
    bool differ = one->open_gates != other->open_gates;
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        differ |= one->torches[slot].kind != other->torches[slot].kind;
    return differ;
}

void rewinding_steady(Rewinding *rewinding, Stage *stage)
{
    World *world = &stage->world;
    const World *shown = &stage->before;
    bool gentle = stage->options.reduced_flashing;
    rewinding->since_switch += stage->seconds;
    if (!stage->rewinding || stage->cut || !(gentle || switches_differ(world, shown)))
        return;
    if (rewinding->since_switch >= (gentle ? SLOW_SWITCH_SECONDS : SWITCH_SECONDS)) {
        rewinding->since_switch = 0;
        return;
    }
    world->open_gates = shown->open_gates;
    world->carried_torch = shown->carried_torch;
    memcpy(world->torches, shown->torches, sizeof world->torches);
    if (gentle)
        memcpy(world->bodies, shown->bodies, (size_t)stage->level->block_count * sizeof(Body));
}

static void note_echoes(Rewinding *rewinding, const Stage *stage, bool afresh)
{
    rewinding->since_echo += stage->seconds;
    if (!afresh && rewinding->since_echo < ECHO_SECONDS)
        return;
    rewinding->since_echo = 0;
    for (int echo = REWIND_ECHOES - 1; echo >= 0; echo--)
        for (int id = 0; id < SPIRIT_COUNT; id++)
            rewinding->echoes[echo][id] = afresh || echo == 0
                                              ? middle_of(spirit_box(&stage->world.spirits[id]))
                                              : rewinding->echoes[echo - 1][id];
}

static void draw_echoes(const Rewinding *rewinding, Stage *stage, SpiritId id)
{
    for (int echo = REWIND_ECHOES - 1; echo > 0; echo--) {
        Vec middle = rewinding->echoes[echo][id];
        Fold fold = stage_mark(stage);
        stage_show(stage, (Stamp){.art = id == LUMEN ? ART_LUMEN : ART_UMBRA,
                                  .at = vec_moved(middle, 0, (float)SPIRIT_HEIGHT / PIXEL / 2),
                                  .tint = REWIND_COLOUR,
                                  .fade = 1 - rewinding->shown * 0.45f / (float)echo,
                                  .shine = 0.5f});
        stage_fold(stage, fold, middle.y, stage->upright);
    }
}

static void draw_streaks(const Rewinding *rewinding, Stage *stage)
{
    const Level *level = stage->level;
    Vec size = {(float)level->width * CELL_PIXELS, (float)level->height * CELL_PIXELS};
    Random random = {0};
    for (int i = min_i32(level->width * level->height / CELLS_TO_A_STREAK, MAX_STREAKS); i > 0;
         i--) {
        float speed = (float)random_between(&random, 500, 900);
        float along =
            stage_cycle(stage, speed / size.x, (float)random_between(&random, 0, 99) / 100);
        Vec at = {size.x * (1 - along), size.y * (float)random_between(&random, 0, 999) / 1000};
        stage_show(stage, (Stamp){.art = ART_STREAK,
                                  .at = at,
                                  .scale = {0.8f, speed / 220},
                                  .turn = HALF_TURN / 2,
                                  .tint = REWIND_COLOUR,
                                  .fade = 1 - 0.3f * rewinding->shown,
                                  .shine = 0.7f});
    }
}

void rewinding_draw(Rewinding *rewinding, Stage *stage)
{
    note_echoes(rewinding, stage, rewinding->shown == 0);
    rewinding->shown = approach(rewinding->shown, stage->rewinding, stage->seconds / 0.2f);
    if (rewinding->shown == 0)
        return;
    if (!stage->options.reduced_motion)
        draw_streaks(rewinding, stage);
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++) {
        if (!stage->options.reduced_motion)
            draw_echoes(rewinding, stage, id);
        stage_show(stage, (Stamp){.art = ART_REWIND,
                                  .at = middle_of(spirit_box(&stage->world.spirits[id])),
                                  .turn = -2 * HALF_TURN * stage_cycle(stage, 1.2f, 0),
                                  .tint = REWIND_COLOUR,
                                  .fade = 1 - rewinding->shown});
    }
}
