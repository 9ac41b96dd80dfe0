#include "client/scene/reveal.h"

#include "client/scene/mine.h"

/* What is not light is cool and dim. */
static const Circle sights[SPIRIT_COUNT] = {
    [LUMEN] = {.r = 26, .w = 58, .offset = {10, 13}, .tint = 0xc4d8f0},
    [UMBRA] = {.r = 56, .w = 84, .offset = {10, 13}, .tint = 0xd8dcff},
};
static const Circle door_circle = {.r = 28, .w = 44, .offset = {0, -8}, .tint = 0xdce0f0};
static const Circle stand_circle = {.r = 10, .w = 46, .tint = 0x98a8c0};
static const Circle glass_circle = {.r = 24, .w = 36, .tint = 0xc0e8e8};
static const Circle crystal_circle = {.r = 26, .w = 80, .tint = 0xa0f0ff};
static const Circle ping_circle = {.r = 24, .w = 48, .tint = 0xb8c8f0};

static Circle placed(Circle circle, Vec at)
{
    circle.x = at.x;
    circle.y = at.y;
    return circle;
}

/* Clear as far as the light alone is deadly, and fading with it, so that lights that add up to the
 * threshold also add up to a clear mask. */
static Circle circle_of_light(Light light)
{
    float fade = (float)light.fade / PIXEL, faint = fade * LIGHT_THRESHOLD_PERCENT / 100;
    Circle circle = {.r = (float)light.radius / PIXEL + fade - faint, .w = faint};
    return placed(circle, vec_of(light.centre));
}

/* Creates, updates or deletes, so that the circle lives exactly as long as its owner. */
static void keep(Reveal *reveal, CircleHandle *handle, bool alive, CircleKind kind, Circle circle)
{
    const unsigned fields = CIRCLE_X | CIRCLE_Y | CIRCLE_R | CIRCLE_W | CIRCLE_TINT;
    if (!alive)
        circle_delete(&reveal->pool, *handle);
    else if (!circle_update(&reveal->pool, *handle, fields, circle))
        *handle = circle_create(&reveal->pool, kind, circle);
}

static void follow_spirits(Reveal *reveal, const World *world)
{
    for (int id = 0; id < SPIRIT_COUNT; id++)
        keep(reveal, &reveal->sights[id], true, CIRCLE_SIGHT,
             placed(sights[id], vec_of(world->spirits[id].at)));
}

/* A guttering torch dims all that it shows, evenly, so its boundary stays where it is. */
static Circle circle_of_torch(const Stage *stage, const Torch *torch)
{
    Circle circle = circle_of_light(torch_light(torch));
    float dimming = torch_guttering(torch) * (0.3f + 0.08f * stage_pulse(stage, 2.5f, 0));
    circle.tint = 0x010101 * (uint32_t)(255 * (1 - dimming));
    return circle;
}

bool reveal_start(Reveal *reveal, const Stage *stage)
{
    const Level *level = stage->level;
    if (!circles_reset(&reveal->pool, level->dark))
        return false;
    follow_spirits(reveal, &stage->world);
    for (int id = 0; id < SPIRIT_COUNT; id++)
        circle_create(&reveal->pool, CIRCLE_SIGHT,
                      placed(door_circle, cell_middle(level->doors[id].x, level->doors[id].y)));
    for (int i = 0; i < level->width * level->height; i++) {
        bool crystal = glyph_role(level->glyphs[i]) == GLYPH_CRYSTAL;
        bool glass = glyph_role(level->glyphs[i]) == GLYPH_HOURGLASS;
        if (crystal || glass || glyph_stand(level->glyphs[i]) != TORCH_NONE)
            circle_create(&reveal->pool, CIRCLE_SCENERY,
                          placed(crystal ? crystal_circle
                                 : glass ? glass_circle
                                         : stand_circle,
                                 cell_middle(i % level->width, i / level->width)));
    }
    return true;
}

bool reveal_is_in_sight(const World *world, Vec at)
{
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        Vec eye = middle_of(spirit_box(&world->spirits[id]));
        if (hypotf(at.x - eye.x, at.y - eye.y) < sights[id].r + sights[id].w / 2)
            return true;
    }
    return false;
}

void reveal_free(Reveal *reveal)
{
    circles_reset(&reveal->pool, false);
}

void reveal_follow(Reveal *reveal, const Stage *stage, const Ping pings[SPIRIT_COUNT])
{
    const World *world = &stage->world;
    follow_spirits(reveal, world);
    for (int i = 0; i < stage->level->block_count; i++)
        keep(reveal, &reveal->lamps[i], !block_is_shade(stage->level, i), CIRCLE_LIGHT,
             circle_of_light(lamp_light(&world->bodies[i])));
    for (int slot = 0; slot < MAX_TORCHES; slot++) {
        const Torch *torch = &world->torches[slot];
        bool burns = torch->kind != TORCH_NONE;
        keep(reveal, &reveal->torches[slot], burns, CIRCLE_LIGHT,
             burns ? circle_of_torch(stage, torch) : (Circle){0});
    }
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        Circle circle = placed(ping_circle, pings[id].at);
        circle.r *= unit_clamp(pings[id].seconds_left * 2);
        circle.w *= unit_clamp(pings[id].seconds_left * 2);
        keep(reveal, &reveal->pings[id], pings[id].seconds_left > 0, CIRCLE_SIGHT, circle);
    }
}
