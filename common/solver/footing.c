#include "common/solver/footing.h"

#include "common/base/util.h"
#include "common/sim/collision.h"
#include "common/sim/light.h"

enum {
    LONGEST = 64, /* in columns, which bounds the cost of finding one */
    STAND_BIT = 1 << LEVEL_GROUPS,
};

typedef struct {
    const Level *level;
    World world;
    SpiritId id;
    int32_t grain;
    Box body;
    unsigned touched;
    Effort *effort;
} Survey;

/* The plates that a body there would hold down, and whether it would be at a stand. */
static unsigned touched_by(const Survey *survey, Box body)
{
    unsigned touched = 0;
    for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++) {
        char glyph = level_glyph(survey->level, x, cell_of(box_centre(body).y));
        if (glyph_plate_group(glyph) >= 0)
            touched |= 1u << glyph_plate_group(glyph) & ~(unsigned)survey->world.latched_groups;
        else if (survey->id == LUMEN && glyph_role(glyph) == GLYPH_STAND)
            touched |= STAND_BIT;
    }
    return touched;
}

static bool is_free(const Survey *survey, int column)
{
    const Level *level = survey->level;
    const World *world = &survey->world;
    Point centre = {column * survey->grain + survey->grain / 2, box_centre(survey->body).y};
    Box spine = {centre.x, survey->body.top, centre.x + 1, survey->body.bottom};
    effort_spend_ticks(survey->effort, 1);
    if (column < 0 || cell_is_solid(level, world, cell_of(centre.x), cell_of(spine.top)) ||
        cell_is_solid(level, world, cell_of(centre.x), cell_of(spine.bottom - 1)) ||
        fall_allowed(level, world, spine, 1) != 0)
        return false;
    for (int i = 0; i < level->block_count; i++)
        if (boxes_overlap(spine, block_box(&world->bodies[i])))
            return false;
    Box body = box_at((Point){centre.x - SPIRIT_WIDTH / 2, spine.top}, SPIRIT_WIDTH, SPIRIT_HEIGHT);
    if (touched_by(survey, body) != survey->touched)
        return false;
    if (survey->id == LUMEN)
        return world->carried_torch != NO_TORCH || is_lit(level, world, centre);
    return !is_lit(level, world, centre);
}

Footing footing_of(const Level *level, const World *world, SpiritId id, int32_t grain,
                   Effort *effort)
{
    Survey survey = {level, *world, id, grain, spirit_box(&world->spirits[id]), 0, effort};
    survey.touched = touched_by(&survey, survey.body);
    for (int i = 0; i < level->block_count; i++) {
        int32_t *x = &survey.world.bodies[i].at.x;
        if (block_is_pushable(level, i))
            *x += grain / 2 - (*x + BLOCK_SIZE / 2) % grain;
    }

    /* One who stands on the very edge is in a column whose middle is beyond it. */
    Footing footing = footing_under(world, id, grain);
    if (!is_free(&survey, footing.left)) {
        bool left = is_free(&survey, footing.left - 1), right = is_free(&survey, footing.left + 1);
        if (left == right)
            return footing;
        footing.left = footing.right = (int16_t)(footing.left + (right ? 1 : -1));
    }
    while (footing.left % LONGEST != 0 && is_free(&survey, footing.left - 1))
        footing.left--;
    while ((footing.right + 1) % LONGEST != 0 && is_free(&survey, footing.right + 1))
        footing.right++;
    return footing;
}

Footing footing_shared(Footing a, Footing b)
{
    Footing shared = {a.row, (int16_t)max_i32(a.left, b.left), (int16_t)min_i32(a.right, b.right)};
    return a.row != b.row || footing_is_empty(shared) ? NO_FOOTING : shared;
}
