#include "client/scene/ghosts.h"

#include "client/scene/figures.h"

enum {
    GHOST_COLOUR = 0x9cc8ff,
    CLEAR_OF = 12, /* pixels from the real thing, where a ghost has all its strength */
};

static float fade_of(Point real, Point ghost, float strength)
{
    float apart = sqrtf((float)distance_squared(real, ghost)) / PIXEL;
    return 1 - 0.6f * strength * unit_clamp(apart / CLEAR_OF);
}

static void finish(Stamps *stamps, int first, const World *other, Box box, float fade)
{
    stamps_fold(stamps, first, middle_of(box).y, (float)world_down(other));
    stamps_fade(stamps, first, fade);
    for (Stamp *piece = &stamps->list[first]; piece < &stamps->list[stamps->count]; piece++)
        piece->tint = piece->tint ? piece->tint : GHOST_COLOUR;
}

static void draw_spirit(Ghosts *ghosts, Stage *stage, const World *other, SpiritId id,
                        float strength)
{
    const Spirit *spirit = &other->spirits[id];
    if (spirit->speed_x != 0)
        ghosts->faces_left[id] = spirit->speed_x < 0;
    Stamps *seen = &stage->layers.seen;
    int first = seen->count;
    Box box = spirit_box(spirit);
    bool doomed = spirit->shield == 0;
    stamps_add(seen, glow_at(middle_of(box), 27, spirit_colour(id), 0.5f));
    figure_spirit(seen, id,
                  (Pose){.feet = feet_of(box),
                         .faces_left = ghosts->faces_left[id],
                         .mood = doomed ? MOOD_HURT : MOOD_CALM,
                         .bareheaded = id == LUMEN && other->carried_torch != NO_TORCH});
    stamps_add(seen, (Stamp){.art = ART_RING,
                             .at = middle_of(box),
                             .scale = evenly(0.7f),
                             .tint = doomed ? COLOUR_DANGER : spirit_colour(id)});
    finish(seen, first, other, box, fade_of(stage->world.spirits[id].at, spirit->at, strength));
}

/* Under a dark level's mask, so that a ghost gives away nothing that is hidden. */
static void draw_body(Stage *stage, const World *other, int index, float strength)
{
    const Body *body = &other->bodies[index];
    BodyKind kind = stage->level->bodies[index].kind;
    Box box = body_box(stage->level, other, index);
    Stamps *hidden = &stage->layers.hidden;
    int first = hidden->count;
    Point real = stage->world.bodies[index].at;
    if (kind == BODY_LURKER) {
        real.x = body->at.x; /* pacing is not worth showing */
        figure_lurker(hidden, feet_of(box), body->heading, 0, 0);
    } else {
        figure_pushable(hidden, kind, middle_of(box));
    }
    finish(hidden, first, other, box, fade_of(real, body->at, strength));
}

static void draw_torch(Stage *stage, const World *other, int slot, float strength)
{
    const Torch *torch = &other->torches[slot], *real = &stage->world.torches[slot];
    Stamps *seen = &stage->layers.seen;
    int first = seen->count;
    figure_torch(seen, torch->kind, vec_of(torch->flame), 1, 0);
    Point compared = real->kind == TORCH_NONE ? (Point){0} : real->flame;
    finish(seen, first, other, box_at(torch->flame, 0, 0),
           fade_of(compared, torch->flame, strength));
}

void ghosts_draw(Ghosts *ghosts, Stage *stage, const World *other, float strength)
{
    for (int i = 0; i < stage->level->body_count; i++)
        if (body_has_weight(stage->level, i))
            draw_body(stage, other, i, strength);
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        if (other->torches[slot].kind != TORCH_NONE)
            draw_torch(stage, other, slot, strength);
    for (SpiritId id = LUMEN; id < SPIRIT_COUNT; id++)
        draw_spirit(ghosts, stage, other, id, strength);
}
