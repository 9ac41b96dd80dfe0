#include "client/scene/figures.h"

#include <math.h>

enum {
    LUMEN_INK = 0x3a1608,
    UMBRA_INK = 0xd9fdff,
    SPENT_MARK = 0x404050,
    WHEEL_RADIUS = 4,
    LURKER_LEGS = 4,
};

/* A piece fixed to the body at (x, y), which it squashes and leans with. */
static Stamp attached(Stamp body, ArtId art, float x, float y)
{
    body.art = art;
    body.at = vec_moved(body.at, x * body.scale.x - body.lean * y * body.scale.y, y * body.scale.y);
    return body;
}

void figure_spirit(Stamps *stamps, SpiritId id, Pose pose)
{
    float side = pose.faces_left ? -1 : 1, height = 1 + pose.stretch;
    Stamp body = {.art = id == LUMEN ? ART_LUMEN : ART_UMBRA,
                  .at = pose.feet,
                  .scale = {side / height, height},
                  .lean = pose.lean,
                  .fade = pose.fade};

    Stamp wisp = id == LUMEN ? attached(body, ART_LUMEN_FLAME, 0, -24)
                             : attached(body, ART_UMBRA_TAIL, -9, -6);
    wisp.turn = pose.wag;
    if (!pose.bareheaded)
        stamps_add(stamps, wisp);
    stamps_add(stamps, body);

    Stamp face = attached(body, id == LUMEN ? ART_LUMEN_EYES : ART_UMBRA_EYES,
                          1 + pose.gaze.x * side, -13.6f + pose.gaze.y);
    if (pose.mood == MOOD_CALM) {
        face.scale.y *= 1 - 0.8f * pose.blink;
    } else {
        face.art = pose.mood == MOOD_HAPPY ? ART_FACE_HAPPY : ART_FACE_HURT;
        face.tint = id == LUMEN ? LUMEN_INK : UMBRA_INK;
    }
    stamps_add(stamps, face);
}

void figure_pushable(Stamps *stamps, BodyKind kind, Vec middle)
{
    bool shade = kind == BODY_SHADE;
    stamps_add(stamps, (Stamp){.art = shade ? ART_SHADE : ART_LAMP_PUSHABLE, .at = middle});
    for (int side = -1; side <= 1; side += 2)
        stamps_add(stamps, (Stamp){.art = shade ? ART_SHADE_WHEEL : ART_WHEEL,
                                   .at = vec_moved(middle, (float)side * 8.5f, 11),
                                   .turn = middle.x / WHEEL_RADIUS});
}

void figure_dial(Stamps *stamps, Vec middle, float size, int marks, float share, uint32_t tint)
{
    for (int mark = 0; mark < marks; mark++) {
        bool bright = share * (float)marks > (float)mark;
        stamps_add(stamps, (Stamp){.art = ART_DIAL_MARK,
                                   .at = middle,
                                   .scale = evenly(size),
                                   .turn = ((float)mark + 0.5f) * 2 * HALF_TURN / (float)marks,
                                   .tint = bright ? tint : SPENT_MARK,
                                   .fade = bright ? 0 : 0.55f});
    }
}

void figure_torch(Stamps *stamps, TorchKind kind, Vec flame, float size, float lean)
{
    if (size > 0)
        stamps_add(stamps, (Stamp){.art = ART_FLAME,
                                   .at = vec_moved(flame, 0, 3.5f),
                                   .scale = evenly(size),
                                   .lean = lean});
    stamps_add(stamps, (Stamp){.art = (ArtId)(ART_TORCH_WOOD + kind - TORCH_WOOD), .at = flame});
}

void figure_lurker(Stamps *stamps, Vec feet, int heading, float stride, float fade)
{
    Stamp body = {.art = ART_LURKER,
                  .at = feet,
                  .scale = {(float)heading, 1 + 0.05f * sinf(stride * 2)},
                  .fade = fade};
    for (int i = 0; i < LURKER_LEGS; i++) {
        Stamp leg = attached(body, ART_LURKER_LEG, -8.5f + 5.2f * (float)i, -4.6f);
        leg.turn = 0.6f * sinf(stride + (float)i * 2.2f);
        stamps_add(stamps, leg);
    }
    stamps_add(stamps, body);
    Stamp eyes = attached(body, ART_LURKER_EYES, 0, 0);
    eyes.fade = fade / 2;
    stamps_add(stamps, eyes);
}
