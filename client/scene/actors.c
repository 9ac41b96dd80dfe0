#include "client/scene/actors.h"

#include "client/scene/figures.h"
#include "common/sim/spirits.h"

enum {
    SHIELD_PIPS = 10,
    SHADOW_REACH = 96, /* pixels above the ground, where a shadow has faded away */
    DUST_COLOUR = 0x9a94b0,
};

static const float DISSOLVE_SECONDS = 0.5f;

static bool is_victim(const Stage *stage, SpiritId id)
{
    return stage_shows_death(stage) && stage->world.victim == id;
}

static void kick_up_dust(Stage *stage, Vec feet, int count)
{
    particles_burst(&stage->particles, (Burst){.art = ART_MOTE,
                                               .at = vec_moved(feet, 0, -2),
                                               .spread = {9, 0},
                                               .count = count,
                                               .tint = DUST_COLOUR,
                                               .speed = 36,
                                               .gravity = -30,
                                               .size = 0.9f,
                                               .end_size = 0.3f,
                                               .life = 0.4f});
}

static void spring(Actor *actor, float target, float seconds)
{
    const float stiffness = 420, damping = 20, longest_step = 0.004f;
    int steps = (int)ceilf(seconds / longest_step);
    for (int i = 0; i < steps; i++) {
        float pull = (target - actor->stretch) * stiffness - actor->stretch_speed * damping;
        actor->stretch_speed += pull * seconds / (float)steps;
        actor->stretch += actor->stretch_speed * seconds / (float)steps;
    }
    if (fabsf(actor->stretch - target) + fabsf(actor->stretch_speed) < 0.005f) {
        actor->stretch = target;
        actor->stretch_speed = 0;
    }
}

static void react(Actor *actor, SpiritId id, Stage *stage)
{
    const Spirit *spirit = &stage->world.spirits[id];
    Vec feet = feet_of(spirit_box(spirit));
    if (stage->cut)
        *actor = (Actor){.faces_left = stage->level->doors[id].x < stage->level->starts[id].x};
    Keys steering = spirit->keys & (KEY_LEFT | KEY_RIGHT);
    if (steering == KEY_LEFT || steering == KEY_RIGHT)
        actor->faces_left = steering == KEY_LEFT;
    if (stage->events & spirit_event_bit(EVENT_JUMP, id)) {
        actor->stretch_speed = 6;
        kick_up_dust(stage, feet, 4);
    }
    if (stage->events & spirit_event_bit(EVENT_LAND, id)) {
        actor->stretch = 0;
        actor->stretch_speed = -10;
        kick_up_dust(stage, feet, 7);
    }
    bool playing = stage->world.outcome == OUTCOME_PLAYING;
    float flight = playing && !spirit->grounded ? fabsf((float)spirit->speed_y) / JUMP_SPEED : 0;
    spring(actor, spirit->pushing ? -0.08f : 0.13f * flight, stage->seconds);
    float run = spirit->pushing ? (actor->faces_left ? -1 : 1) : (float)spirit->speed_x / RUN_SPEED;
    actor->run = approach(actor->run, playing ? run : 0, stage->seconds * 9);
    bool drained = spirit->shield < SHIELD_FULL && playing;
    stage_ease(stage, &actor->alarm, drained, drained ? 0.04f : 0.4f);
}

/* Where the feet go, of a spirit that is drawn upright and then folded about its own middle. */
static Vec spot_in_door(const Stage *stage, SpiritId id)
{
    const float half = (float)SPIRIT_HEIGHT / PIXEL / 2;
    Cell door = stage->level->doors[id];
    Vec middle = vec_moved(cell_middle(door.x, door.y), 0, stage_upright_at(stage, door.x, door.y));
    float fold = middle_of(spirit_box(&stage->world.spirits[id])).y;
    return (Vec){middle.x, fold + (middle.y - fold) * (float)world_down(&stage->world) + half};
}

static Pose pose_of(const Actor *actor, SpiritId id, const Stage *stage)
{
    const World *world = &stage->world;
    const Spirit *spirit = &world->spirits[id];
    float phase = 0.37f * (float)id, lively = stage->options.reduced_motion ? 0 : 1;
    Pose pose = {
        .feet = feet_of(spirit_box(spirit)),
        .faces_left = actor->faces_left,
        .stretch = lively * actor->stretch + 0.025f * stage_sway(stage, 0.55f, phase),
        .lean = lively * 0.16f * actor->run,
        .wag = 0.14f * stage_sway(stage, 1.1f, phase) - lively * 0.4f * actor->run,
        .gaze = {1.4f * actor->run, 1.2f * (float)spirit->speed_y / JUMP_SPEED},
        .blink = unit_clamp(1.5f - fabsf(stage_cycle(stage, 0.27f, phase) - 0.9f) * 60),
        .mood = spirit->in_door ? MOOD_HAPPY : MOOD_CALM,
        .bareheaded = id == LUMEN && world->carried_torch != NO_TORCH,
    };
    if (spirit->grounded)
        pose.feet.y -= lively * 1.8f * fabsf(actor->run * sinf(pose.feet.x / 11));
    if (world->outcome == OUTCOME_WON) {
        /* A level can be won in mid-air, so each floats into its door and then dances there. */
        Vec door = spot_in_door(stage, id);
        float way = lively * unit_clamp(stage->ended * 4), eased = way * (2 - way);
        float hop = lively * fabsf(sinf(stage->ended * 7.5f));
        pose.feet = (Vec){mix(pose.feet.x, door.x, eased), mix(pose.feet.y, door.y, eased)};
        pose.gaze = (Vec){0};
        pose.feet.y -= 8 * hop;
        pose.stretch += lively * 0.2f * (hop - 0.5f);
    } else if (is_victim(stage, id)) {
        float gone = unit_clamp(stage->ended / DISSOLVE_SECONDS);
        pose.mood = MOOD_HURT;
        pose.stretch = lively * 0.7f * gone * gone;
        pose.fade = gone * gone;
    } else if (world->tick > 0 && !spirit_is_safe(world, id)) {
        pose.mood = MOOD_HURT;
        pose.feet.x += 0.8f * stage_sway(stage, 14, 0);
    }
    return pose;
}

static void draw_contact_shadow(Stage *stage, Box body)
{
    int32_t drop = 0;
    while (drop < SHADOW_REACH * PIXEL) {
        int32_t down = drop * world_down(&stage->world);
        Box at = {body.left, body.top + down, body.right, body.bottom + down};
        int32_t step = fall_allowed(stage->level, &stage->world, at, CELL / 2);
        drop += step;
        if (step < CELL / 2)
            break;
    }
    float height = (float)drop / PIXEL, nearby = unit_clamp(1 - height / SHADOW_REACH);
    stage_put(stage, (Stamp){.art = ART_GLOW,
                             .at = vec_moved(feet_of(body), 0, height + 0.5f),
                             .scale = {0.7f + 0.6f * nearby, 0.3f},
                             .tint = COLOUR_SHADOW,
                             .fade = 1 - nearby});
}

static void draw_shield(const Actor *actor, SpiritId id, Stage *stage)
{
    const Spirit *spirit = &stage->world.spirits[id];
    Vec middle = middle_of(spirit_box(spirit));
    float left = (float)spirit->shield / SHIELD_FULL;
    for (int pip = 0; pip < SHIELD_PIPS; pip++) {
        bool full = left * SHIELD_PIPS > (float)pip + 0.5f;
        uint32_t tint = !full ? 0x40242e : left < 0.6f ? COLOUR_DANGER : 0xffffff;
        stage_show(stage, (Stamp){.art = ART_SHIELD_PIP,
                                  .at = middle,
                                  .tint = tint,
                                  .turn = ((float)pip + 0.5f) * 2 * HALF_TURN / SHIELD_PIPS,
                                  .fade = 1 - actor->alarm * (full ? 1 : 0.6f)});
    }
    if (actor->alarm > 0 && !spirit_is_safe(&stage->world, id))
        particles_trickle(&stage->particles,
                          (Burst){.art = ART_MOTE,
                                  .at = middle,
                                  .spread = {8, 10},
                                  .tint = spirit_colour(id),
                                  .speed = 40,
                                  .gravity = -200,
                                  .size = 1,
                                  .life = 0.5f},
                          55, stage->seconds);
}

/* A sign over the victim shows the cause: the dark, the light or a lurker. */
static void draw_death(SpiritId id, Stage *stage, Vec middle)
{
    if (stage->before.outcome == OUTCOME_PLAYING) {
        particles_burst(&stage->particles, (Burst){.art = ART_MOTE,
                                                   .at = middle,
                                                   .spread = {9, 12},
                                                   .count = 44,
                                                   .tint = spirit_colour(id),
                                                   .speed = 130,
                                                   .gravity = -150,
                                                   .size = 1.5f,
                                                   .end_size = 0.3f,
                                                   .life = 0.9f});
        particles_ripple(&stage->particles, middle, COLOUR_DANGER, 1.5f);
    }
    bool above = stage->world.upside_down
                     ? middle.y > (float)(stage->level->height - 2) * CELL_PIXELS
                     : middle.y > 2 * CELL_PIXELS;
    Vec at = vec_moved(middle, 0, above ? -40 : 40);
    float size = stage->options.reduced_motion ? 1.5f : lesser(0.7f + stage->ended * 9, 1.5f);
    stage_show(stage,
               (Stamp){.art = ART_PLAQUE, .at = at, .scale = evenly(size), .tint = COLOUR_DANGER});
    if (stage->world.outcome == OUTCOME_CAUGHT)
        stage_show(stage, (Stamp){.art = ART_LURKER_EYES,
                                  .at = vec_moved(at, -6.4f * size, 9.4f * size),
                                  .scale = evenly(size)});
    else
        stage_show(stage, (Stamp){.art = id == LUMEN ? ART_MOON : ART_SUN,
                                  .at = at,
                                  .scale = evenly(size * 0.75f),
                                  .tint = id == LUMEN ? 0xbcd0ff : COLOUR_LUMEN});
}

static void celebrate(SpiritId id, Stage *stage, Vec middle)
{
    Burst sparks = {.art = ART_SPARK,
                    .at = middle,
                    .spread = {6, 6},
                    .count = 26,
                    .tint = spirit_colour(id),
                    .speed = 240,
                    .gravity = 90,
                    .size = 1.4f,
                    .end_size = 0.4f,
                    .life = 1.2f};
    if (stage->before.outcome == OUTCOME_PLAYING) {
        particles_burst(&stage->particles, sparks);
        particles_ripple(&stage->particles, middle, spirit_colour(id), 2.4f);
    }
    sparks.speed = 110;
    sparks.tint = 0xffffff;
    particles_trickle(&stage->particles, sparks, 12, stage->seconds);
}

void actor_draw(Actor *actor, SpiritId id, Stage *stage)
{
    Fold fold = stage_mark(stage);
    react(actor, id, stage);
    Box body = spirit_box(&stage->world.spirits[id]);
    Pose pose = pose_of(actor, id, stage);
    Vec middle = vec_moved(pose.feet, 0, -(float)SPIRIT_HEIGHT / PIXEL / 2);
    if (!is_victim(stage, id) && stage->world.outcome != OUTCOME_WON)
        draw_contact_shadow(stage, body);
    stage_show(stage, glow_at(middle, 27, spirit_colour(id), 0.34f * (1 - pose.fade)));
    figure_spirit(&stage->layers.seen, id, pose);
    if (stage->world.outcome == OUTCOME_WON)
        celebrate(id, stage, middle);
    else if (!is_victim(stage, id) && !stage->options.reduced_motion)
        particles_trickle(&stage->particles,
                          (Burst){.art = ART_MOTE,
                                  .at = middle,
                                  .spread = {6, 9},
                                  .tint = spirit_colour(id),
                                  .speed = 8,
                                  .gravity = -40,
                                  .size = 0.7f,
                                  .life = 0.7f},
                          16 * fabsf(actor->run), stage->seconds);
    stage_fold(stage, fold, middle_of(body).y, stage->upright);
    draw_shield(actor, id, stage);
    if (is_victim(stage, id))
        draw_death(id, stage, middle_of(body));
}
