#include "common/solver/perch.h"

#include "common/base/util.h"

enum {
    RADIUS = 8, /* beyond which a lamp alone harms nobody */
    SIDE = 2 * RADIUS + 1,
    TRACES = SIDE * SIDE * (JUMP_CELLS + 1) * (STEPS_ACROSS + 1),
};

/* A point on her way, which is followed backward from the perch. */
typedef struct {
    Place place;
    int8_t steps; /* across, within which she was last safe */
    int8_t lift;  /* the rows within which she left the ground */
} Trace;

typedef struct {
    uint8_t range; /* within which she left the ground, plus one; 0 if she was never here */
    bool is_pending;
} Mark;

typedef struct {
    const Spots *spots;
    Shelter *shelter;
    Effort *effort;
    Place perch;
    Cell lamp;
    bool has_origin; /* a place where she can wait, or one that the lamp has no say in */
    Mark marks[SIDE][SIDE][JUMP_CELLS + 1][STEPS_ACROSS + 1];
    Trace *pending;
    int count;
} Trail;

static Mark *mark_of(Trail *trail, Trace trace)
{
    int row = trace.place.y - trail->perch.y + RADIUS;
    int column = trace.place.x - trail->perch.x + RADIUS;
    return &trail->marks[row][column][trace.lift][trace.steps];
}

static bool may_be_safe(const Trail *trail, Place place)
{
    trail->effort->left--;
    return !shelter_is_denied_by(trail->shelter, trail->lamp, place_cell(place), trail->effort) &&
           shelter_may_hold(trail->shelter, UMBRA, place_cell(place), trail->effort);
}

static void visit(Trail *trail, Trace trace, int range)
{
    const Spots *spots = trail->spots;
    Place place = trace.place;
    if (trace.steps < 0 || trace.lift < 0 || range <= 0 || !spirit_reaches(spots, UMBRA, place))
        return;
    const Spot *spot = spot_at(spots, place);
    if (abs_i32(place.x - trail->perch.x) > RADIUS || abs_i32(place.y - trail->perch.y) > RADIUS ||
        spot->is_umbras_start) {
        trail->has_origin = true;
        return;
    }
    if (mark_of(trail, trace)->range >= range)
        return;
    bool can_wait = place_has_support(spots, place, ~spots->loose_lamps);
    if (can_wait || spot->is_perch) {
        trace.lift = JUMP_CELLS;
        range = JUMP_STEPS + 1;
    }
    if (may_be_safe(trail, place)) {
        trail->has_origin |= can_wait;
        trace.steps = STEPS_ACROSS;
    }
    Mark *mark = mark_of(trail, trace);
    if (mark->range >= range)
        return;
    if (!mark->is_pending)
        trail->pending[trail->count++] = trace;
    *mark = (Mark){(uint8_t)range, true};
}

/* A step down undoes a rise, and a step up a fall. */
static Trace step_back(Trace trace, int across, int fall)
{
    trace.place = place_moved(trace.place, across, fall);
    trace.steps = (int8_t)(trace.steps - abs_i32(across));
    trace.lift = (int8_t)(trace.lift - (fall > 0));
    return trace;
}

static bool has_origin(const Spots *spots, Shelter *shelter, Place perch, Cell lamp, Effort *effort)
{
    Trace pending[TRACES];
    Trail trail = {spots, shelter, effort, perch, lamp, .pending = pending};
    visit(&trail, (Trace){perch, STEPS_ACROSS, JUMP_CELLS}, JUMP_STEPS + 1);
    while (trail.count > 0 && !trail.has_origin) {
        Trace at = pending[--trail.count];
        Mark *mark = mark_of(&trail, at);
        int range = mark->range;
        mark->is_pending = false;
        if (at.lift == JUMP_CELLS)
            visit(&trail, step_back(at, 0, -1), min_i32(range, JUMP_STEPS) + 1);
        visit(&trail, step_back(at, -1, 0), range - 1);
        visit(&trail, step_back(at, 1, 0), range - 1);
        visit(&trail, step_back(at, 0, 1), range - 1);
    }
    return trail.has_origin;
}

static bool lamp_passes(const Spots *spots, Place place)
{
    return place_is_open(spots, place) && spot_at(spots, place)->passing & spots->loose_lamps;
}

bool perch_is_in_reach(const Spots *spots, Shelter *shelter, Place place, Effort *effort)
{
    /* The lamp may have been pushed there, or have fallen there, while her shield lasted. */
    for (int across = -1; across <= 1; across++) {
        Place lamp = place_moved(place, across, 1);
        Place pusher = place_moved(lamp, across, 0);
        if (!place_is_open(spots, pusher))
            continue;
        for (int rise = 0; rise <= STEPS_UPRIGHT && lamp_passes(spots, lamp); rise++) {
            if (has_origin(spots, shelter, place, place_cell(lamp), effort))
                return true;
            lamp = place_moved(lamp, 0, -1);
        }
    }
    return false;
}
