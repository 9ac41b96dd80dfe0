#include "common/solver/spread.h"

#include "common/base/util.h"
#include "common/solver/perch.h"

static void revisit(Flood *flood, Place place)
{
    if (!place_is_open(&flood->spots, place))
        return;
    Spot *spot = spot_at(&flood->spots, place);
    if (spot->queued || !(spot->passing || spot->ranges[LUMEN][0] || spot->ranges[UMBRA][0]))
        return;
    spot->queued = flood->has_grown = true;
    flood->queue[(flood->queue_start + flood->queue_count++) % flood->spots.count] = place;
}

void spread_press(Flood *flood, int group)
{
    uint64_t gates = group >= 0 ? flood->level->group_gates[group] & ~flood->barred_gates : 0;
    if (gates & ~flood->spots.open_gates) {
        flood->spots.open_gates |= gates;
        flood->has_opened = flood->has_grown = true;
    }
}

static void touch(Flood *flood, Place place)
{
    spread_press(flood, place_plate_group(&flood->spots, place));
    if (glyph_role(level_glyph(flood->level, place.x, place.y)) == GLYPH_HOURGLASS &&
        !flood->can_turn[place.down < 0]) {
        flood->can_turn[place.down < 0] = true;
        flood->has_opened = flood->has_grown = true;
    }
}

static void arrive(Flood *flood, SpiritId id, Place place)
{
    spot_at(&flood->spots, place)->visitors |= (uint8_t)(1 << id);
    touch(flood, place);
    touch(flood, place_moved(place, 0, -1));
    Cell door = flood->level->doors[id];
    if (place.x == door.x && abs_i32(place.y - door.y) <= 1)
        flood->cut_off &= ~(1u << id);
    /* For the blocks that it could push or bear. */
    revisit(flood, place_moved(place, -1, 0));
    revisit(flood, place_moved(place, 1, 0));
    revisit(flood, place_moved(place, 0, -1));
}

static bool is_whole(Leeway leeway)
{
    return leeway.across == STEPS_ACROSS && leeway.upright == STEPS_UPRIGHT;
}

static void seek_shelter(Flood *flood, SpiritId id, Place place)
{
    Leeway *leeway = &spot_at(&flood->spots, place)->leeways[id];
    if (is_whole(*leeway) ||
        !shelter_may_hold(flood->shelter, id, place_cell(place), flood->effort))
        return;
    *leeway = WHOLE_LEEWAY;
    revisit(flood, place);
}

void spread_add_spirit(Flood *flood, SpiritId id, Place place, int lift, int range, Leeway leeway)
{
    if (lift < 0 || range <= 0 || leeway.across < 0 || leeway.upright < 0 ||
        !place_is_open(&flood->spots, place))
        return;
    Spot *spot = spot_at(&flood->spots, place);
    uint8_t *ranges = spot->ranges[id];
    Leeway *most = &spot->leeways[id];
    if (ranges[lift] >= range && most->across >= leeway.across && most->upright >= leeway.upright)
        return;
    bool is_first = ranges[0] == 0;
    for (; lift >= 0; lift--)
        ranges[lift] = (uint8_t)max_i32(ranges[lift], range);
    most->across = (int8_t)max_i32(most->across, leeway.across);
    most->upright = (int8_t)max_i32(most->upright, leeway.upright);
    revisit(flood, place);
    if (is_first) {
        arrive(flood, id, place);
        seek_shelter(flood, id, place);
    }
}

static bool can_stand(const Flood *flood, SpiritId id, Place place)
{
    bool minds_lamps = id == UMBRA && !flood->can_turn[false] && !flood->can_turn[true];
    return place_is_open(&flood->spots, place) &&
           (place_has_support(&flood->spots, place,
                              minds_lamps ? ~flood->spots.loose_lamps : ~0u) ||
            spot_at(&flood->spots, place)->is_perch);
}

/* A whole floor at once, or each jump from it would be spread again from the next cell. */
static void walk_along(Flood *flood, SpiritId id, Place start)
{
    for (int side = -1; side <= 1; side += 2) {
        Leeway leeway = spot_at(&flood->spots, start)->leeways[id];
        for (Place place = start; leeway.across >= 0 && can_stand(flood, id, place);
             place = place_moved(place, side, 0)) {
            spread_add_spirit(flood, id, place, JUMP_CELLS, JUMP_STEPS + 1, leeway);
            leeway = spot_at(&flood->spots, place)->leeways[id];
            leeway.across--;
            if (flood->effort->left <= 0)
                break;
        }
    }
}

static void spread_spirit(Flood *flood, SpiritId id, Place place)
{
    const Spot *spot = spot_at(&flood->spots, place);
    const uint8_t *ranges = spot->ranges[id];
    if (ranges[0] == 0)
        return;
    if (ranges[JUMP_CELLS] <= JUMP_STEPS)
        walk_along(flood, id, place);
    Leeway leeway = spot->leeways[id], across = leeway, upright = leeway;
    across.across--;
    upright.upright--;
    if (flood->can_turn[place.down < 0])
        spread_add_spirit(flood, id, place_turned(place), 0, JUMP_STEPS + 1, leeway);
    spread_add_spirit(flood, id, place_moved(place, 0, 1), 0,
                      min_i32(ranges[0] + 1, JUMP_STEPS + 1), upright);
    for (int lift = JUMP_CELLS; lift >= 0; lift--) {
        if (ranges[lift] == 0 || (lift < JUMP_CELLS && ranges[lift] == ranges[lift + 1]))
            continue;
        spread_add_spirit(flood, id, place_moved(place, -1, 0), lift, ranges[lift] - 1, across);
        spread_add_spirit(flood, id, place_moved(place, 1, 0), lift, ranges[lift] - 1, across);
        spread_add_spirit(flood, id, place_moved(place, 0, -1), lift - 1, ranges[lift] - 1,
                          upright);
    }
}

void spread_add_passing(Flood *flood, Place place, uint32_t blocks)
{
    if (!place_is_open(&flood->spots, place) || !(blocks & ~spot_at(&flood->spots, place)->passing))
        return;
    spot_at(&flood->spots, place)->passing |= blocks;
    shelter_add_blocks(flood->shelter, blocks, place_cell(place));
    spread_press(flood, place_plate_group(&flood->spots, place));
    revisit(flood, place);
}

void spread_add_resting(Flood *flood, Place place, uint32_t blocks)
{
    if (!place_is_open(&flood->spots, place) || !(blocks & ~spot_at(&flood->spots, place)->resting))
        return;
    spot_at(&flood->spots, place)->resting |= blocks;
    revisit(flood, place_moved(place, 0, -1));
}

/* On one spirit's head, a block is of use only to the other. */
static bool can_be_borne(const Flood *flood, Place place)
{
    Place below = place_moved(place, 0, 1);
    if (!place_has_ground(&flood->spots, below) &&
        !spot_at(&flood->spots, place_moved(below, 0, 1))->resting)
        return false;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (spirit_reaches(&flood->spots, id, below) &&
            spirit_reaches(&flood->spots, id == LUMEN ? UMBRA : LUMEN, place))
            return true;
    return false;
}

static void spread_blocks(Flood *flood, Place place)
{
    const Spot *spot = spot_at(&flood->spots, place);
    uint32_t blocks = spot->passing;
    if (blocks == 0)
        return;
    spread_add_passing(flood, place_moved(place, 0, 1), blocks);
    if (flood->can_turn[place.down < 0])
        spread_add_passing(flood, place_turned(place), blocks);
    if (!place_has_ground(&flood->spots, place) && !can_be_borne(flood, place)) {
        /* No block rests on itself. */
        uint32_t below = spot_at(&flood->spots, place_moved(place, 0, 1))->resting;
        blocks &= below == 0 ? 0 : below & (below - 1) ? ~0u : ~below;
    }
    spread_add_resting(flood, place, blocks);
    /* After a turn a spirit falls beside a block, and can push it all the way. */
    uint32_t pushed = spot->passing & (level_has_hourglass(flood->level) ? ~0u : spot->resting);
    for (int side = -1; side <= 1; side += 2)
        if (spirit_reaches(&flood->spots, LUMEN, place_moved(place, -side, 0)) ||
            spirit_reaches(&flood->spots, UMBRA, place_moved(place, -side, 0)))
            spread_add_passing(flood, place_moved(place, side, 0), pushed);
}

void spread_from(Flood *flood, Place place)
{
    spot_at(&flood->spots, place)->queued = false;
    spread_spirit(flood, LUMEN, place);
    spread_spirit(flood, UMBRA, place);
    spread_blocks(flood, place);
}

void spread_from_afar(Flood *flood, Place place)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (spirit_reaches(&flood->spots, id, place))
            seek_shelter(flood, id, place);
    if (spirit_reaches(&flood->spots, UMBRA, place) && !can_stand(flood, UMBRA, place) &&
        place_has_support(&flood->spots, place, ~0u) &&
        perch_is_in_reach(&flood->spots, flood->shelter, place, flood->effort)) {
        spot_at(&flood->spots, place)->is_perch = true;
        revisit(flood, place);
    }
    if (flood->must_respread)
        revisit(flood, place);
}
