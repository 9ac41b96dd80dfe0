#include "common/solver/expand.h"

#include "common/base/util.h"
#include "common/sim/spirits.h"
#include "common/solver/nearby.h"

enum {
    KNOWN_STOPS_TO_END_WALK = 2,
    WAIT_STRIDE = 20,
    BRAKING_DISTANCE = 7 * PIXEL,
    TOUCHING = 2 * PIXEL,
    FORECAST_EFFORT = 4,
};

/* What a move means for the partner */

/* The part of the partner's footing on which her place makes no difference to this move. False if
 * that is all of it. */
static bool find_spared(const Outset *from, const Play *play, const Likeness *reached,
                        Footing *spared)
{
    SpiritId id = from->task.spirit, partner = partner_of(id);
    Footing before = from->likeness.spirits[partner].footing;
    uint64_t switched = play->world.open_gates ^ from->world.open_gates;
    *spared = NO_FOOTING;
    if (play->actors[partner].hurt_at != NEVER ||
        (id == UMBRA && play->actors[id].hurt_at != NEVER &&
         carried_torch_is_near_umbra(&from->world)) ||
        footing_is_near_gate(from->level, &from->world, partner, before, from->grain, switched))
        return true;
    if (!reached)
        return false;
    Footing after = reached->spirits[partner].footing;
    if (reached->solids == from->likeness.solids && footing_equals(before, after))
        return false;
    /* From its ends she may be able to slip through while it happens. */
    before.left++;
    before.right--;
    *spared = footing_shared(before, after);
    return true;
}

static bool is_first_upheaval(Expansion *expansion, uint64_t things)
{
    for (int i = 0; i < expansion->upheaval_count; i++)
        if (expansion->upheavals[i] == things)
            return false;
    if (expansion->upheaval_count < MAX_UPHEAVALS)
        expansion->upheavals[expansion->upheaval_count++] = things;
    return true;
}

/* Where the outcome of a move alone can be relied on. */
static Scope study(Expansion *expansion, const Play *play, const Likeness *reached)
{
    const Outset *from = &expansion->from;
    SpiritId id = from->task.spirit, partner = partner_of(id);
    Footing spared;
    bool concerns_partner = find_spared(from, play, reached, &spared);
    if (concerns_partner && !expansion->handed_over)
        frontier_ask_for_variants(expansion->frontier, from, spared);

    if (play->actors[partner].hurt_at != NEVER || play->actors[id].brushed_at != NEVER ||
        play->world.spirits[partner].at.y != from->world.spirits[partner].at.y)
        return SCOPE_NONE;
    if (!reached)
        return SCOPE_THINGS;
    /* One move for each such change is played again wherever the partner stands. */
    if (concerns_partner && is_first_upheaval(expansion, reached->things) &&
        !expansion->handed_over)
        return SCOPE_NONE;
    if (reached->spirits[id].context != from->likeness.spirits[id].context)
        return SCOPE_CONTEXT;
    return play->actors[id].hurt_at == NEVER ? SCOPE_SURROUNDINGS : SCOPE_THINGS;
}

static void note_stop(Expansion *expansion, const Play *play, const Likeness *reached)
{
    const Outset *from = &expansion->from;
    Forecast *forecast = &expansion->forecast;
    Scope scope = forecast->count < FORECAST_STOPS ? study(expansion, play, reached) : SCOPE_NONE;
    forecast->scope = scope > forecast->scope ? scope : forecast->scope;
    if (!reached || forecast->scope == SCOPE_NONE)
        return;
    SpiritId id = from->task.spirit;
    forecast->narrow |= play->least_shield < SHIELD_TO_SPARE;
    forecast->changes[forecast->count++] =
        reached->spirits[id].view - from->likeness.spirits[id].view;
}

/* Whether a jump came down on its own footing, and did nothing that walking there would not. */
static bool is_stroll(const Expansion *expansion, const Play *play, const Likeness *reached)
{
    const Outset *from = &expansion->from;
    SpiritId id = from->task.spirit;
    Gait gait = play->move.parts[id].gait;
    if (!reached || !expansion->predictable || expansion->candidate.name == 0 ||
        gait < GAIT_FIRST_COMMON || gait >= GAIT_FIRST_BLOWING)
        return false;
    Footing footing = from->likeness.spirits[id].footing, place = reached->spirits[id].place;
    return place.row == footing.row && place.left > footing.left && place.left < footing.right &&
           !play->actors[id].pushed && play->actors[id].brushed_at == NEVER &&
           play->world.latched_groups == from->world.latched_groups &&
           !(play->events & (event_bit(EVENT_TORCH_TAKE) | event_bit(EVENT_TORCH_UPGRADE))) &&
           play->world.outcome == OUTCOME_PLAYING;
}

/* The end of a play */

static void offer_stop(Expansion *expansion, const Likeness *reached, Effort *effort)
{
    const Outset *from = &expansion->from;
    const Play *play = &expansion->play;
    SpiritId id = from->task.spirit;
    if (is_stroll(expansion, play, reached)) {
        forecast_file_landing(expansion->forecasts, &expansion->shelves, expansion->candidate.name,
                              reached->spirits[id].place.left);
        expansion->forecast.scope = SCOPE_NONE;
        return;
    }
    Offer offer =
        reached ? frontier_offer(expansion->frontier, from, play, reached, effort) : OFFER_REFUSED;
    reached = offer == OFFER_REFUSED ? NULL : reached;

    if (offer == OFFER_NEW_GROUND && reached->things == from->likeness.things)
        repertoire_promote(expansion->forecasts, from, play->move.parts[id]);

    Footing spared;
    if (expansion->candidate.name != 0 && expansion->stops_on_ground < KNOWN_STOPS_TO_END_WALK)
        note_stop(expansion, play, reached);
    else if (play->move.parts[id].gait == GAIT_USE && find_spared(from, play, reached, &spared))
        frontier_ask_for_variants(expansion->frontier, from, spared);
    if (expansion->candidate.name != 0 && !expansion->handed_over)
        repertoire_learn(&expansion->repertoire, from, play, reached != NULL);

    if (expansion->candidate.manner != MANNER_WALK)
        return;
    bool on_ground = reached && expansion->walk.world.spirits[id].grounded;
    bool has_moved = on_ground && reached->spirits[id].view != from->likeness.spirits[id].view;
    expansion->known_stops = offer >= OFFER_NEW ? 0 : expansion->known_stops + on_ground;
    expansion->stops_on_ground += on_ground;
    expansion->handed_over |= has_moved;
    if (expansion->known_stops >= KNOWN_STOPS_TO_END_WALK)
        expansion->stage_after_settling = EXPANSION_BETWEEN;
}

static void conclude(Expansion *expansion, bool went_well, Effort *effort)
{
    const Outset *from = &expansion->from;
    const Play *play = &expansion->play;
    SpiritId id = from->task.spirit, partner = partner_of(id);
    Likeness likeness;
    const Likeness *reached = went_well ? &likeness : NULL;
    if (went_well)
        likeness = likeness_of(from->level, &play->world, from->grain, &from->likeness, effort);

    switch (expansion->candidate.manner) {
    case MANNER_VARIANT:
        if (reached && reached->things == from->likeness.things &&
            footing_equals(reached->spirits[partner].footing,
                           from->likeness.spirits[partner].footing))
            frontier_offer_variant(expansion->frontier, from, play, reached, effort);
        break;
    case MANNER_STEER:
        if (reached && play->ghost == NOBODY)
            frontier_offer(expansion->frontier, from, play, reached, effort);
        steering_note(&expansion->steering, from, expansion->forecasts, play, reached);
        break;
    default: offer_stop(expansion, reached, effort);
    }
    expansion->stage = expansion->stage_after_settling;
    if (expansion->stage == EXPANSION_BETWEEN && expansion->candidate.name != 0 &&
        expansion->predictable)
        forecast_file(expansion->forecasts, &expansion->shelves, expansion->candidate.name,
                      &expansion->forecast);
}

/* Walking and waiting */

static bool is_stuck(const World *world)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (world->spirits[id].speed_x != 0 || !world->spirits[id].grounded)
            return false;
    return true;
}

static void settle(Expansion *expansion, ExpansionStage afterwards)
{
    expansion->stage = EXPANSION_SETTLING;
    expansion->stage_after_settling = afterwards;
}

static void try_stopping(Expansion *expansion, ExpansionStage afterwards)
{
    expansion->play = expansion->walk;
    expansion->play.move.ticks = (uint16_t)expansion->walk.tick;
    settle(expansion, afterwards);
}

static void step_to_variant(Expansion *expansion, bool at_stride)
{
    const Outset *from = &expansion->from;
    const Play *walk = &expansion->walk;
    SpiritId id = partner_of(from->task.spirit);
    const Spirit *spirit = &walk->world.spirits[id];
    Footing footing = from->likeness.spirits[id].footing;
    int32_t x =
        box_centre(spirit_box(spirit)).x + walk->move.parts[id].direction * BRAKING_DISTANCE;
    int column = x / from->grain;
    if (!spirit->grounded || spirit->pushing || column < footing.left - 2 ||
        column > footing.right + 2)
        expansion->stage = EXPANSION_BETWEEN;
    else if (at_stride && spirit_is_safe(&walk->world, id) &&
             (column < expansion->spared.left || column > expansion->spared.right))
        try_stopping(expansion, EXPANSION_ALONG);
}

static void step_along(Expansion *expansion, Effort *effort)
{
    const Outset *from = &expansion->from;
    Play *walk = &expansion->walk;
    SpiritId id = from->task.spirit;
    Manner manner = expansion->candidate.manner;
    bool going = play_tick(from->level, walk, effort) && walk->tick < walk->move.ticks;
    int walked = walk->tick - walk->move.parts[id].delay;
    int stride = manner == MANNER_WAIT || manner == MANNER_RACE
                     ? WAIT_STRIDE
                     : max_i32(1, from->grain / RUN_SPEED);
    /* The places between can be reached from those, if they turn out to matter. */
    if (manner == MANNER_MARCH ||
        (manner == MANNER_WALK && expansion->stops_on_ground >= KNOWN_STOPS_TO_END_WALK))
        stride *= 2;
    bool at_stride = walked > 0 && walked % stride == 0;
    if (!going ||
        (manner != MANNER_WAIT && manner != MANNER_RACE && walked > 0 && is_stuck(&walk->world)))
        try_stopping(expansion, EXPANSION_BETWEEN);
    else if (manner == MANNER_VARIANT)
        step_to_variant(expansion, at_stride);
    /* A spirit that stopped in danger would only walk on. */
    else if (at_stride && (!walk->world.spirits[id].grounded || spirit_is_safe(&walk->world, id)))
        try_stopping(expansion, EXPANSION_ALONG);
}

/* Attempts */

static void try_candidate(Expansion *expansion, Effort *effort)
{
    const Outset *from = &expansion->from;
    const Candidate *candidate = &expansion->repertoire.candidates[expansion->next++];
    effort->left -= FORECAST_EFFORT;
    if (candidate->name != 0 && expansion->predictable &&
        (forecast_is_a_stroll(expansion->forecasts, &expansion->shelves, candidate->name,
                              from->likeness.spirits[from->task.spirit].footing) ||
         forecast_is_nothing_new(expansion->forecasts, &expansion->shelves, candidate->name,
                                 expansion->frontier, from)))
        return;
    expansion->candidate = *candidate;
    bool blows = candidate->move.parts[from->task.spirit].gait >= GAIT_FIRST_BLOWING;
    expansion->forecast = (Forecast){.scope = blows ? SCOPE_THINGS : SCOPE_SURROUNDINGS};
    expansion->known_stops = expansion->stops_on_ground = 0;
    expansion->handed_over = false;
    if (candidate->manner == MANNER_ONCE) {
        play_start(&expansion->play, &from->world, candidate->move);
        settle(expansion, EXPANSION_BETWEEN);
    } else if (candidate->manner == MANNER_STEER) {
        frontier_ask_for_variants(expansion->frontier, from, NO_FOOTING);
        steering_start(&expansion->steering, from, candidate->move);
        expansion->stage = EXPANSION_STEERING;
    } else {
        play_start(&expansion->walk, &from->world, candidate->move);
        expansion->stage = EXPANSION_ALONG;
    }
}

void expansion_start(Expansion *expansion, Effort *effort)
{
    Outset *from = &expansion->from;
    const Level *level = from->level;
    SpiritId id = from->task.spirit;
    forecasts_trim(expansion->forecasts);
    from->likeness = likeness_of(level, &from->world, from->grain, NULL, effort);
    expansion->shelves = forecast_shelves(from, id);
    expansion->predictable = from->node.kind != NODE_ROOT &&
                             !lurker_threatens(level, &from->world, id) &&
                             !could_tip_lurker(level, &from->world, id);
    if (from->task.kind == TASK_VARIANTS)
        expansion->spared = frontier_spared(expansion->frontier, from);
    /* The partner may be what keeps a block from moving. */
    else if (is_by_block(level, &from->world, partner_of(id), 0, TOUCHING) &&
             is_by_block(level, &from->world, id, 0, CELL / 2))
        frontier_ask_for_variants(expansion->frontier, from, NO_FOOTING);
    repertoire_list(&expansion->repertoire, from, &expansion->shelves, expansion->forecasts,
                    effort);
    expansion->next = expansion->upheaval_count = 0;
    expansion->stage = EXPANSION_BETWEEN;
}

bool expansion_run(Expansion *expansion, Effort *effort)
{
    while (effort->left > 0) {
        switch (expansion->stage) {
        case EXPANSION_BETWEEN:
            if (expansion->next == expansion->repertoire.count ||
                frontier_is_closed(expansion->frontier))
                return true;
            try_candidate(expansion, effort);
            break;
        case EXPANSION_ALONG: step_along(expansion, effort); break;
        case EXPANSION_STEERING:
            effort->left -= FORECAST_EFFORT;
            if (steering_next(&expansion->steering, &expansion->from, expansion->forecasts,
                              &expansion->play))
                settle(expansion, EXPANSION_STEERING);
            else
                expansion->stage = EXPANSION_BETWEEN;
            break;
        case EXPANSION_SETTLING: {
            MoveStatus status = play_finish(expansion->from.level, &expansion->play, effort);
            if (status != PLAY_GOING)
                conclude(expansion, status == PLAY_DONE, effort);
        }
        }
    }
    return false;
}
