/* Things that are put together from several pieces of art, in a level and alone in a menu. */
#pragma once

#include "client/scene/stamp.h"

typedef enum {
    MOOD_CALM,
    MOOD_HAPPY,
    MOOD_HURT,
} Mood;

/* All zeros stands straight at the origin and faces right. */
typedef struct {
    Vec feet;
    bool faces_left;
    float stretch; /* taller and thinner above 0, squashed below */
    float lean;    /* to the right */
    float wag;     /* of Lumen's flame or Umbra's tail, in radians */
    Vec gaze;
    float blink;
    float fade;
    Mood mood;
    bool bareheaded; /* Lumen's flame makes way for a torch */
} Pose;

void figure_spirit(Stamps *stamps, SpiritId id, Pose pose);

/* A lamp or a shade, whose wheels turn with the distance that it has come. */
void figure_pushable(Stamps *stamps, BodyKind kind, Vec middle);

/* A ring of marks, of which `share` are bright, clockwise from the top. */
void figure_dial(Stamps *stamps, Vec middle, float size, int marks, float share, uint32_t tint);

/* `size` is the flame's, with 0 for none. */
void figure_torch(Stamps *stamps, TorchKind kind, Vec flame, float size, float lean);

/* `stride` counts its steps. */
void figure_lurker(Stamps *stamps, Vec feet, int heading, float stride, float fade);
