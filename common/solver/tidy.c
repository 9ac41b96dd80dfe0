#include "common/solver/tidy.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"

enum {
    LONGEST_WALK = 1200,
    LONGEST_DETOUR = 24, /* in steps */
    MOVE_FUSS = 10,
    JUMP_FUSS = 40,
    SWITCH_FUSS = 15, /* of one spirit taking over from the other */
    LANDING_TOLERANCE = 2 * CELL,
    BRAKING_TICKS = 2, /* a spirit slides about as far as it runs in this time */
    STEPS_COPIED_PER_EFFORT = 4,
};

/* A move and what it was for, so that it can be made again from a slightly different place. */
typedef struct {
    Move move;
    Point from[SPIRIT_COUNT], to[SPIRIT_COUNT];
    int ticks;
} Step;

/* What can be done to the steps from the present one to some last one. */
typedef enum {
    EDIT_LUMEN_WALKS_LATE, /* straight to where they take her, after the partner's part in them */
    EDIT_LUMEN_WALKS_EARLY,
    EDIT_UMBRA_WALKS_LATE,
    EDIT_UMBRA_WALKS_EARLY,
    EDIT_DROP,
    EDIT_REGROUP, /* whoever makes the last one makes all of hers first */
    EDIT_COUNT,
} Edit;

typedef enum {
    READING, /* the plan, to learn what each step is for */
    DRAFTING,
    TRYING,
    PASSING, /* a step that stays as it is */
    FINISHED,
} Stage;

struct Tidy {
    const Level *level;
    World start;
    int needed_shield, patience;
    Stage stage;

    Step *steps;
    int count, max_count;
    int first;    /* the step that is being worked on */
    World before; /* that step */
    int edits_tried;
    bool improved; /* in this pass over the steps */

    Step *draft; /* for the steps from `first` on */
    int draft_count, draft_next, draft_kept;
    Play play;
    bool is_walking; /* to a place, and does not know yet for how long */
};

/* The one spirit that takes part in a move, or NOBODY if both or neither do. */
static int lone_mover(Move move)
{
    if (move_involves(move, LUMEN) == move_involves(move, UMBRA))
        return NOBODY;
    return move_involves(move, LUMEN) ? LUMEN : UMBRA;
}

static bool is_lone_walk(Move move)
{
    return lone_mover(move) != NOBODY && move.parts[lone_mover(move)].gait == GAIT_WALK &&
           move.parts[lone_mover(move)].bounce == BOUNCE_NONE;
}

/* Its parts cannot be made apart. */
static bool is_steered(Move move)
{
    return move_turns(move) || move.parts[LUMEN].way != WAY_NONE ||
           move.parts[UMBRA].way != WAY_NONE;
}

/* What there is to do in all, for both players: the measure that tidying lowers. */
static int fuss(const Tidy *tidy, const Step steps[], int count)
{
    int sum = 0, mover = tidy->first > 0 ? lone_mover(tidy->steps[tidy->first - 1].move) : NOBODY;
    for (int i = 0; i < count; i++) {
        Move move = steps[i].move;
        sum += steps[i].ticks + (mover != lone_mover(move) ? SWITCH_FUSS : 0);
        mover = lone_mover(move);
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            if (move_involves(move, id))
                sum += steps[i].ticks +
                       (move.parts[id].gait >= GAIT_FIRST_COMMON ? JUMP_FUSS : MOVE_FUSS);
    }
    return sum;
}

/* Drafting */

static void add_to_draft(Tidy *tidy, Step step)
{
    tidy->draft[tidy->draft_count++] = step;
}

/* A walk to wherever the step took the spirit. */
static Step walk_instead(Step step, SpiritId id)
{
    step.move = move_alone(id, GAIT_WALK, 1, 0);
    return step;
}

static void add_partners_part(Tidy *tidy, Step step, SpiritId id)
{
    SpiritId partner = partner_of(id);
    Part part = step.move.parts[partner];
    if (!move_involves(step.move, id)) {
        add_to_draft(tidy, step);
    } else if (part.gait >= GAIT_FIRST_COMMON) {
        step.move = move_alone(partner, part.gait, part.direction, 0);
        add_to_draft(tidy, step);
    } else if (move_involves(step.move, partner)) {
        add_to_draft(tidy, walk_instead(step, partner));
    }
}

static bool draft_shortcut(Tidy *tidy, int last, SpiritId id, bool early)
{
    const Step *steps = tidy->steps;
    int first = tidy->first;
    int32_t rise = (steps[first].from[id].y - steps[last].to[id].y) * world_down(&tidy->before);
    if (!move_involves(steps[first].move, id) || !move_involves(steps[last].move, id) ||
        rise > CELL / 2 || (last == first && is_lone_walk(steps[first].move)))
        return false;
    if (early)
        add_to_draft(tidy, walk_instead(steps[last], id));
    for (int i = first; i <= last; i++) {
        if (move_turns(steps[i].move))
            return false;
        add_partners_part(tidy, steps[i], id);
    }
    if (!early)
        add_to_draft(tidy, walk_instead(steps[last], id));
    return !early || tidy->draft_count > 1;
}

static bool draft_regrouped(Tidy *tidy, int last)
{
    const Step *steps = tidy->steps;
    int mover = lone_mover(steps[last].move);
    if (mover == NOBODY || lone_mover(steps[tidy->first].move) == mover ||
        (last + 1 < tidy->count && lone_mover(steps[last + 1].move) == mover))
        return false;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = tidy->first; i <= last; i++) {
            if (is_steered(steps[i].move))
                return false;
            if ((lone_mover(steps[i].move) == mover) == (pass == 0))
                add_to_draft(tidy, steps[i]);
        }
    }
    return true;
}

/* False if the edit makes no sense here. */
static bool draft_edit(Tidy *tidy, Edit edit, int last)
{
    tidy->draft_count = tidy->draft_next = tidy->draft_kept = 0;
    if (last >= tidy->count)
        return false;
    if (edit == EDIT_REGROUP && !draft_regrouped(tidy, last))
        return false;
    if (edit < EDIT_DROP && !draft_shortcut(tidy, last, edit / 2, edit % 2))
        return false;
    for (int i = last + 1; i < tidy->count; i++)
        add_to_draft(tidy, tidy->steps[i]);
    return tidy->draft_count > 0;
}

/* Trying a draft */

static bool same_place(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Starts the draft's next step from `world`, which may be the play's own. */
static void start_step(Tidy *tidy, World world)
{
    Step *step = &tidy->draft[tidy->draft_next];
    tidy->is_walking = false;
    if (is_lone_walk(step->move)) {
        SpiritId id = (SpiritId)lone_mover(step->move);
        Point at = world.spirits[id].at;
        tidy->is_walking = step->move.ticks == 0 || !same_place(at, step->from[id]);
        if (tidy->is_walking)
            step->move = move_alone(id, GAIT_WALK, step->to[id].x > at.x ? 1 : -1, LONGEST_WALK);
    }
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        step->from[id] = world.spirits[id].at;
    play_start(&tidy->play, &world, step->move);
}

/* Plays a tick, or finds that this is the moment to stop. */
static void walk_on(Tidy *tidy, Effort *effort)
{
    Play *play = &tidy->play;
    SpiritId id = (SpiritId)lone_mover(play->move);
    const Spirit *spirit = &play->world.spirits[id];
    int32_t to_go =
        tidy->draft[tidy->draft_next].to[id].x - spirit->at.x - BRAKING_TICKS * spirit->speed_x;
    tidy->is_walking =
        play->tick < LONGEST_WALK && to_go * play->move.parts[id].direction > PIXEL &&
        play_tick(tidy->level, play, effort) && (!spirit->grounded || spirit->speed_x != 0);
    if (!tidy->is_walking)
        play->move.ticks = (uint16_t)play->tick;
}

static bool does_its_job(const Step *step, const World *after)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT && after->outcome != OUTCOME_WON; id++) {
        Point end = after->spirits[id].at;
        if (move_involves(step->move, id) &&
            (abs_i32(end.x - step->to[id].x) >= LANDING_TOLERANCE ||
             abs_i32(end.y - step->to[id].y) >= CELL / 2))
            return false;
    }
    return true;
}

/* Keeps a draft that has won, if it has less fuss. */
static void judge_draft(Tidy *tidy)
{
    Step *rest = tidy->steps + tidy->first;
    if (tidy->first + tidy->draft_kept > tidy->max_count ||
        fuss(tidy, tidy->draft, tidy->draft_kept) >= fuss(tidy, rest, tidy->count - tidy->first))
        return;
    memcpy(rest, tidy->draft, (size_t)tidy->draft_kept * sizeof *rest);
    tidy->count = tidy->first + tidy->draft_kept;
    tidy->edits_tried = 0;
    tidy->improved = true;
}

static void try_draft(Tidy *tidy, Effort *effort)
{
    Play *play = &tidy->play;
    if (tidy->is_walking) {
        walk_on(tidy, effort);
        return;
    }
    bool is_there = is_lone_walk(play->move) && play->move.ticks == 0;
    MoveStatus status = is_there ? PLAY_DONE : play_finish(tidy->level, play, effort);
    if (status == PLAY_GOING)
        return;
    tidy->patience -= play->tick;
    tidy->stage = DRAFTING;
    Step step = tidy->draft[tidy->draft_next++];
    if (status == PLAY_FAILED || play->least_shield < tidy->needed_shield ||
        !does_its_job(&step, &play->world))
        return;
    step.move = play->move;
    step.ticks = play->tick;
    if (!is_there)
        tidy->draft[tidy->draft_kept++] = step;
    if (play->world.outcome == OUTCOME_WON) {
        judge_draft(tidy);
    } else if (tidy->draft_next < tidy->draft_count) {
        start_step(tidy, play->world);
        tidy->stage = TRYING;
    }
}

/* Going through the steps */

static void start_pass(Tidy *tidy)
{
    tidy->before = tidy->start;
    tidy->first = tidy->edits_tried = 0;
    tidy->improved = false;
    tidy->stage = DRAFTING;
}

static void next_draft(Tidy *tidy, Effort *effort)
{
    int edit = tidy->edits_tried++;
    effort->left -= 1 + (tidy->count - tidy->first) / STEPS_COPIED_PER_EFFORT;
    if (tidy->patience <= 0 || (tidy->first == tidy->count && !tidy->improved)) {
        tidy->stage = FINISHED;
    } else if (tidy->first == tidy->count) {
        start_pass(tidy);
    } else if (edit == EDIT_COUNT * LONGEST_DETOUR) {
        play_start(&tidy->play, &tidy->before, tidy->steps[tidy->first].move);
        tidy->stage = PASSING;
    } else if (draft_edit(tidy, (Edit)(edit % EDIT_COUNT),
                          tidy->first + LONGEST_DETOUR - 1 - edit / EDIT_COUNT)) {
        start_step(tidy, tidy->before);
        tidy->stage = TRYING;
    }
}

static void pass_step(Tidy *tidy, Effort *effort)
{
    if (play_finish(tidy->level, &tidy->play, effort) == PLAY_GOING)
        return;
    Step *step = &tidy->steps[tidy->first++];
    step->ticks = tidy->play.tick;
    for (SpiritId id = 0; tidy->stage == READING && id < SPIRIT_COUNT; id++) {
        step->from[id] = tidy->before.spirits[id].at;
        step->to[id] = tidy->play.world.spirits[id].at;
    }
    tidy->before = tidy->play.world;
    tidy->edits_tried = 0;
    if (tidy->stage == PASSING)
        tidy->stage = DRAFTING;
    else if (tidy->first < tidy->count)
        play_start(&tidy->play, &tidy->before, tidy->steps[tidy->first].move);
    else
        start_pass(tidy);
}

Tidy *tidy_create(const Level *level, const World *start, const Plan *plan, int least_shield,
                  int patience)
{
    int max_count = 2 * plan->count; /* a move together may be split in two */
    size_t room = (size_t)max_count + 2;
    Tidy *tidy = malloc(sizeof *tidy);
    Step *steps = calloc(2 * room, sizeof *steps);
    if (!tidy || !steps) {
        free(tidy);
        free(steps);
        return NULL;
    }
    *tidy = (Tidy){.level = level,
                   .start = *start,
                   .needed_shield = tidy_needed_shield(least_shield),
                   .patience = patience,
                   .stage = plan->count > 0 ? READING : FINISHED,
                   .steps = steps,
                   .count = plan->count,
                   .max_count = max_count,
                   .before = *start,
                   .draft = steps + room};
    for (int i = 0; i < plan->count; i++)
        steps[i].move = plan->moves[i];
    play_start(&tidy->play, start, steps[0].move);
    return tidy;
}

void tidy_destroy(Tidy *tidy)
{
    if (tidy)
        free(tidy->steps);
    free(tidy);
}

bool tidy_run(Tidy *tidy, Effort *effort)
{
    while (tidy->stage != FINISHED && effort->left > 0) {
        if (tidy->stage == DRAFTING)
            next_draft(tidy, effort);
        else if (tidy->stage == TRYING)
            try_draft(tidy, effort);
        else
            pass_step(tidy, effort);
    }
    return tidy->stage == FINISHED;
}

bool tidy_write_plan(const Tidy *tidy, Plan *plan)
{
    *plan = (Plan){calloc((size_t)tidy->count + 1, sizeof *plan->moves), tidy->count};
    for (int i = 0; plan->moves && i < tidy->count; i++)
        plan->moves[i] = tidy->steps[i].move;
    return plan->moves != NULL;
}
