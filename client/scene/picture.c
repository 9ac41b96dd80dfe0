#include "client/scene/picture.h"

#include <stdlib.h>

#include "client/scene/blocks.h"
#include "common/base/util.h"
#include "common/sim/bodies.h"

enum {
    LONGEST_ROLLBACK = TICKS_PER_SECOND / 2, /* a world that goes back further has restarted */
};

static const float OPENING_SECONDS = 0.8f, FLIP_SECONDS = 0.16f, LONGEST_FRAME = 0.1f;
static const float SPOTLIGHT_RADIUS = 10, SPOTLIGHT_DARKNESS = 0.4f;

Picture *picture_create(void)
{
    return calloc(1, sizeof(Picture));
}

void picture_destroy(Picture *picture)
{
    if (!picture)
        return;
    reveal_free(&picture->reveal);
    rig_free(&picture->rig);
    free(picture);
}

void picture_set_level(Picture *picture, const Level *level, bool transition)
{
    rig_drop_canvases(&picture->rig);
    picture->level = *level;
    picture->stage.level = &picture->level;
    picture->stage.events = 0;
    picture->spotlight = (Iris){0};
    picture->pings[LUMEN] = picture->pings[UMBRA] = (Ping){0};
    picture->memory = (Memory){0};
    picture->rewinding = (Rewinding){0};
    picture->fresh = true;
    picture->opening = transition ? 0 : 1;
    particles_start(&picture->stage.particles, level);
}

static bool are_painted_alike(const Level *a, const Level *b)
{
    return a->width == b->width && a->height == b->height && a->look == b->look &&
           a->dark == b->dark && level_has_hourglass(a) == level_has_hourglass(b);
}

void picture_edit_level(Picture *picture, const Level *level)
{
    if (!picture->stage.level || !are_painted_alike(&picture->level, level)) {
        picture_set_level(picture, level, false);
        return;
    }
    rig_expect_edit(&picture->rig, level);
    picture->level = *level;
    picture->memory = (Memory){0};
    picture->fresh = true;
    picture->opening = 1;
}

void picture_ping(Picture *picture, SpiritId from, Point at)
{
    ping_start(&picture->pings[from], at);
}

/* What has jumped by a cell or more is shown where it is now. */
static Point between(Point from, Point to, float fraction)
{
    int32_t x = to.x - from.x, y = to.y - from.y;
    if (abs_i32(x) >= CELL || abs_i32(y) >= CELL)
        return to;
    return (Point){from.x + (int32_t)((float)x * fraction),
                   from.y + (int32_t)((float)y * fraction)};
}

static void interpolate(World *world, const Level *level, const World *previous,
                        const World *current, float fraction)
{
    *world = *current;
    for (int i = 0; i < mover_count(level); i++)
        mover_put(world, i, between(mover_place(previous, i), mover_place(world, i), fraction));
    for (int slot = 0; slot < MAX_TORCHES; slot++) {
        Point flame = between(previous->torches[slot].flame, world->torches[slot].flame, fraction);
        /* Cutting the corner of a ceiling would put it out for a frame. */
        if (!cell_is_solid(level, world, cell_of(flame.x), cell_of(flame.y)))
            world->torches[slot].flame = flame;
    }
}

static void advance(Picture *picture, const SceneFrame *frame)
{
    Stage *stage = &picture->stage;
    stage->before = stage->world;
    stage->fraction = unit_clamp(frame->fraction);
    stage->rewinding = frame->rewinding;
    interpolate(&stage->world, stage->level, frame->previous, frame->current, stage->fraction);
    uint32_t tick = stage->world.tick, last_tick = stage->before.tick;
    bool restarted = tick + LONGEST_ROLLBACK < last_tick || (tick < last_tick && tick <= 1);
    stage->cut = picture->fresh || (restarted && !frame->rewinding);
    if (stage->cut)
        stage->before = stage->world;
    stage->seconds = lesser(greater(frame->seconds, 0), LONGEST_FRAME);
    stage->time += stage->seconds;
    rewinding_steady(&picture->rewinding, stage);
    bool at_once = stage->cut || stage->options.reduced_motion || stage->seconds == 0;
    stage->upright = approach(stage->upright, (float)world_down(&stage->world),
                              at_once ? 2 : 2 * stage->seconds / FLIP_SECONDS);
    stage->ended =
        stage->before.outcome == OUTCOME_PLAYING || stage->cut ? 0 : stage->ended + stage->seconds;
    /* A level that is first shown held still is shown whole. */
    float opened = stage->seconds > 0 || picture->fresh ? stage->seconds / OPENING_SECONDS : 1;
    picture->opening = approach(picture->opening, 1, opened);
}

static Iris opening_iris(const Stage *stage, float opening)
{
    float across = (float)max_i32(stage->level->width, stage->level->height) * CELL_PIXELS;
    Iris iris = {.radius = stage->options.reduced_motion ? 0 : opening * opening * across,
                 .darkness = 1 - opening * opening};
    for (int id = 0; id < SPIRIT_COUNT; id++)
        iris.centres[id] = middle_of(spirit_box(&stage->world.spirits[id]));
    return iris;
}

/* It closes on one who has dissolved, and lifts gently as the next attempt begins. */
static void aim_spotlight(Iris *iris, const Stage *stage)
{
    bool wanted = stage_shows_death(stage) && !stage->options.reduced_flashing;
    iris->radius = SPOTLIGHT_RADIUS;
    iris->darkness = approach(iris->darkness, wanted ? SPOTLIGHT_DARKNESS : 0, stage->seconds * 2);
    for (int id = 0; wanted && id < SPIRIT_COUNT; id++)
        iris->centres[id] = middle_of(spirit_box(&stage->world.spirits[stage->world.victim]));
}

static void draw_ghosts(Picture *picture, const SceneFrame *frame)
{
    Stage *stage = &picture->stage;
    World other;
    interpolate(&other, stage->level, frame->ghost_previous, frame->ghost_current, stage->fraction);
    ghosts_draw(&picture->ghosts, stage, &other, 1);
}

static void describe(Picture *picture, const SceneFrame *frame)
{
    Stage *stage = &picture->stage;
    Layers *layers = &stage->layers;
    layers->hidden.count = layers->seen.count = 0;
    layers->outline = stage->options.outline;
    /* The mask dims a dark level, so what it does show starts brighter. */
    layers->ambient = (stage->level->dark ? 1.3f : 1) * (1 + 0.45f * stage->options.brightness);
    aim_spotlight(&picture->spotlight, stage);
    layers->iris =
        picture->opening < 1 ? opening_iris(stage, picture->opening) : picture->spotlight;

    bool calm = stage->options.reduced_motion;
    if (!calm)
        dust_draw(&stage->particles, stage->level, &stage->world, stage->seconds, &layers->hidden);
    memory_draw(&picture->memory, stage);
    devices_draw(&picture->devices, stage);
    turning_draw(&picture->turning, stage, frame->current);
    blocks_draw(stage);
    mine_draw(&picture->mine, stage);
    if (frame->ghost_current)
        draw_ghosts(picture, frame);
    rewinding_draw(&picture->rewinding, stage);
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++)
        actor_draw(&picture->actors[id], id, stage);
    turning_draw_warning(stage);
    particles_draw(&stage->particles, stage->seconds, calm, &layers->hidden, &layers->seen);
    markers_draw(picture->pings, frame->hint, stage, &picture->rig);
    stage->events = 0;
}

bool picture_paint(Picture *picture, const SceneFrame *frame, int width, int height)
{
    Stage *stage = &picture->stage;
    advance(picture, frame);
    if (!rig_follow(&picture->rig, stage, picture->camera, width, height) ||
        (picture->fresh && !reveal_start(&picture->reveal, stage)))
        return false;
    picture->fresh = false;
    describe(picture, frame);
    reveal_follow(&picture->reveal, stage, picture->pings);
    rig_paint(&picture->rig, stage, &picture->reveal.pool);
    return true;
}

SDL_Surface *picture_surface(const Picture *picture)
{
    const Rig *rig = &picture->rig;
    SDL_Rect all = {0, 0, rig->lens.width, rig->lens.height};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, all.w, all.h, 32, SDL_PIXELFORMAT_RGB888);
    if (surface)
        lens_project(&rig->lens, &rig->canvas->view, rig->canvas->pixels, all, surface->pixels,
                     surface->pitch);
    return surface;
}
