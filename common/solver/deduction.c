#include "common/solver/deduction.h"

#include <stdlib.h>

#include "common/base/util.h"
#include "common/solver/nearby.h"
#include "common/solver/reach.h"

enum {
    /* A lurker who falls through a gate and a spirit who then jumps in it keep it open for under a
     * second, in which her partner runs six cells. */
    COLUMNS_OUT_OF_A_DASH = 8,
};

struct Deduction {
    const Level *level;
    const World *world;
    Flood *flood;
    bool is_finished;
    unsigned cut_off;
    uint64_t barred;  /* the gates that are of no use */
    uint64_t open;    /* in the last whole flood */
    unsigned doubted; /* the groups that have yet to be shown useful; 0 during a whole flood */
    SpiritId presser; /* who is being followed from the plates of the first of those */
};

static void start_whole_flood(Deduction *deduction, Effort *effort)
{
    deduction->doubted = 0;
    if (deduction->level->gate_count == 0)
        flood_start(deduction->flood, deduction->world, effort);
    else
        flood_start_whole(deduction->flood, deduction->world, deduction->barred, effort);
}

Deduction *deduction_create(const Level *level, const World *world)
{
    Deduction *deduction = malloc(sizeof *deduction);
    if (!deduction)
        return NULL;
    *deduction = (Deduction){.level = level, .world = world, .flood = flood_create(level)};
    if (!deduction->flood) {
        free(deduction);
        return NULL;
    }
    start_whole_flood(deduction, &(Effort){0});
    return deduction;
}

void deduction_destroy(Deduction *deduction)
{
    if (deduction)
        flood_destroy(deduction->flood);
    free(deduction);
}

/* Those that are shut now, and that only a spirit can open. */
static unsigned groups_for_spirits(const Deduction *deduction, Effort *effort)
{
    const Spots *spots = flood_spots(deduction->flood);
    unsigned groups = 0;
    for (int group = 0; group < LEVEL_GROUPS; group++) {
        uint64_t gates = deduction->level->group_gates[group];
        groups |= (unsigned)(gates & deduction->open && !(gates & deduction->world->open_gates))
                  << group;
    }
    for (int i = 0; i < spots->count; i++) {
        int group = spots->all[i].passing ? place_plate_group(spots, place_numbered(spots, i)) : -1;
        groups &= group >= 0 ? ~(1u << group) : ~0u;
    }
    effort->left -= spots->count / 8;
    return groups & ~groups_that_lurkers_may_press(deduction->level, deduction->world);
}

/* Whether anything could stay in this cell of a gate, which would keep it from shutting. */
static bool can_be_propped(const Spots *spots, Place gate)
{
    for (int across = -1; across <= 1; across++) {
        Place beside = place_moved(gate, across, 0);
        if (level_tile(spots->level, beside.x, beside.y) == TILE_WALL)
            continue;
        if (place_has_ground(spots, beside) || spot_at(spots, beside)->passing ||
            spot_at(spots, place_moved(beside, 0, 1))->resting)
            return true;
    }
    return false;
}

/* Whether the group's gates are shut again before whoever held them open can get to one. */
static bool shuts_on_its_presser(const Deduction *deduction, int group, Effort *effort)
{
    const Level *level = deduction->level;
    const Spots *spots = flood_spots(deduction->flood);
    bool has_plate[LEVEL_MAX_WIDTH] = {0}, has_gate[LEVEL_MAX_WIDTH] = {0};
    if (level_has_hourglass(level))
        return false;
    effort->left -= spots->count / 4;
    for (int i = 0; i < spots->count; i++) {
        Place place = place_numbered(spots, i);
        bool is_gate = glyph_gate_group(level->glyphs[i]) == group;
        if (glyph_latch_group(level->glyphs[i]) == group ||
            (is_gate && can_be_propped(spots, place)))
            return false;
        has_gate[place.x] |= is_gate;
        has_plate[place.x] |= glyph_hold_group(level->glyphs[i]) == group;
    }
    for (int plate = 0; plate < level->width; plate++)
        for (int gate = 0; has_plate[plate] && gate < level->width; gate++)
            if (has_gate[gate] && abs_i32(plate - gate) < COLUMNS_OUT_OF_A_DASH)
                return false;
    return true;
}

static void follow_presser(Deduction *deduction, SpiritId presser, Effort *effort)
{
    deduction->is_finished = deduction->doubted == 0;
    if (deduction->is_finished)
        return;
    int group = lowest_bit(deduction->doubted);
    uint64_t open = deduction->open;
    if (shuts_on_its_presser(deduction, group, effort))
        open &= ~deduction->level->group_gates[group];
    deduction->presser = presser;
    flood_start_from_plates(deduction->flood, presser, group, open, effort);
}

static void weigh_flood(Deduction *deduction, Effort *effort)
{
    unsigned cut_off = flood_cut_off(deduction->flood);
    if (deduction->doubted == 0) {
        deduction->cut_off = cut_off;
        deduction->open = flood_spots(deduction->flood)->open_gates;
        deduction->doubted = cut_off ? 0 : groups_for_spirits(deduction, effort);
        follow_presser(deduction, LUMEN, effort);
    } else if (!cut_off) {
        deduction->doubted &= deduction->doubted - 1;
        follow_presser(deduction, LUMEN, effort);
    } else if (deduction->presser == LUMEN) {
        follow_presser(deduction, UMBRA, effort);
    } else {
        deduction->barred |= deduction->level->group_gates[lowest_bit(deduction->doubted)];
        start_whole_flood(deduction, effort);
    }
}

bool deduction_run(Deduction *deduction, Effort *effort)
{
    while (!deduction->is_finished && effort->left > 0 && flood_run(deduction->flood, effort))
        weigh_flood(deduction, effort);
    return deduction->is_finished;
}

unsigned deduction_cut_off(const Deduction *deduction)
{
    return deduction->cut_off;
}
