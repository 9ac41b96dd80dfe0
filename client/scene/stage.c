#include "client/scene/stage.h"

Fold stage_mark(const Stage *stage)
{
    return (Fold){stage->layers.hidden.count, stage->layers.seen.count, stage->particles.next};
}

void stage_fold(Stage *stage, Fold since, float y, float upright)
{
    stamps_fold(&stage->layers.hidden, since.hidden, y, upright);
    stamps_fold(&stage->layers.seen, since.seen, y, upright);
    if (upright < 0)
        particles_mirror(&stage->particles, since.particle, y);
}
