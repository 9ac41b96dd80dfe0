#include "client/play/guide.h"

#include "common/os/system.h"

/* Proving a dead end takes seconds, so the search begins this long before it may speak. */
#define HEAD_START (14 * SECOND)
#define LONGEST_FRAME (100 * MILLISECOND)

/* The ghosts stand for this long before and after their step, and then play it again. */
#define GHOST_REST (SECOND * 3 / 4)

enum {
    /* Of each frame. A player is waiting for a hint, but not for the look at a dead end. */
    PERCENT_FOR_A_HINT = 35,
    PERCENT_UNASKED = 20,

    SHORTEST_STAY_TICKS = 4 * TICKS_PER_SECOND,
    REGRET_STAY_TICKS = 8 * TICKS_PER_SECOND, /* of an answer that is of no help */
    LONGEST_STAY_TICKS = 45 * TICKS_PER_SECOND,
};

static void fall_silent(Guide *guide)
{
    adviser_destroy(guide->adviser);
    guide->adviser = NULL;
    guide->hint = NULL;
    guide->is_searching = false;
    guide->state = GUIDE_SILENT;
    guide->depth = HINT_NONE;
}

void guide_close(Guide *guide)
{
    fall_silent(guide);
    *guide = (Guide){.answers = guide->answers};
}

static void begin_search(Guide *guide, HintDepth depth, uint32_t tick)
{
    fall_silent(guide);
    guide->is_searching = true;
    guide->tick = tick;
    guide->depth = depth;
    guide->state = depth == HINT_NONE ? GUIDE_SILENT : GUIDE_THINKING;
}

static void follow_attempt(Guide *guide, const PlayView *play)
{
    const Attempt *attempt = &play->attempt;
    if (play->level_serial != guide->level_serial) {
        guide_close(guide);
        guide->level_serial = play->level_serial;
        guide->asks = attempt->hint.count;
    }
    if (attempt->number == guide->attempt)
        return;
    guide->attempt = attempt->number;
    /* A pair that keeps dying is as stuck as one that stands still. */
    if (attempt->began != BEGAN_BEFORE_DEATH && attempt->began != BEGAN_AFTER_DEATH) {
        guide->progress = (Progress){0};
        guide->idle_for = guide->looked_at = 0;
    } else if (guide->is_searching || guide->state == GUIDE_DEAD_END) {
        guide->looked_at = guide->idle_for - GUIDE_PATIENCE;
    }
    fall_silent(guide);
}

static void give_answer(Guide *guide)
{
    static const GuideState states[] = {[HINT_FOUND] = GUIDE_STEP,
                                        [HINT_DEAD_END] = GUIDE_DEAD_END,
                                        [HINT_NO_WAY] = GUIDE_NO_WAY,
                                        [HINT_UNKNOWN] = GUIDE_UNSURE};
    guide->hint = adviser_hint(guide->adviser);
    guide->is_searching = false;
    guide->state = states[guide->hint->verdict];
    guide->ghost = guide->hint->world;
    guide->ghost_time = 0;
    if (guide->depth == HINT_NONE && guide->state != GUIDE_DEAD_END)
        fall_silent(guide);
    else
        guide->answers++;
}

static void think(Guide *guide, WorldSource *source, Micros frame)
{
    if (!guide->adviser) {
        History history = {0};
        if (source->view.settled_tick < guide->tick)
            return;
        if (source->type->copy_history(source, &history)) {
            history_go_back(&history, guide->tick);
            guide->adviser = adviser_create(&history);
        }
        history_free(&history);
        if (!guide->adviser) {
            fall_silent(guide);
            return;
        }
    }
    Micros until = system_now() +
                   frame * (guide->depth == HINT_NONE ? PERCENT_UNASKED : PERCENT_FOR_A_HINT) / 100;
    while (!adviser_run(guide->adviser, SOLVER_SLICE))
        if (system_now() >= until)
            return;
    if (guide->depth != HINT_NONE || guide->idle_for >= GUIDE_PATIENCE ||
        adviser_hint(guide->adviser)->verdict != HINT_DEAD_END)
        give_answer(guide);
}

static bool stands_in(const World *world, const Step *step)
{
    Point at = box_centre(spirit_box(&world->spirits[step->spirit]));
    return cell_of(at.x) == step->cell.x && cell_of(at.y) == step->cell.y;
}

static bool has_served(const Guide *guide, const World *world)
{
    const Step *step = &guide->hint->step;
    int64_t age = (int64_t)world->tick - guide->shown_at;
    if (guide->state == GUIDE_DEAD_END)
        return false;
    if (guide->state != GUIDE_STEP)
        return age > REGRET_STAY_TICKS;
    /* Passing the place on the way to something that has to be done first is not arriving. */
    int64_t soonest = step->keys.ticks / 2;
    if (stands_in(&guide->hint->world, step))
        soonest = (int64_t)step->keys.ticks + SHORTEST_STAY_TICKS;
    return age > LONGEST_STAY_TICKS || (age >= soonest && stands_in(world, step));
}

static void move_ghosts(Guide *guide, const Level *level, Micros elapsed)
{
    const Hint *hint = guide->hint;
    const Route *keys = &hint->step.keys;
    guide->ghost_time += elapsed;
    if (guide->ghost_time > duration_of(keys->ticks) + 2 * GHOST_REST) {
        guide->ghost_time = 0;
        guide->ghost = hint->world;
    }
    Micros time = guide->ghost_time - GHOST_REST;
    uint32_t played = guide->ghost.tick - hint->world.tick;
    for (; played < keys->ticks && duration_of(played + 1) <= time; played++)
        world_step(level, &guide->ghost, keys->keys[played]);
}

static bool is_open_to_help(const PlayView *play)
{
    return play->status != PLAY_NONE && play->status != PLAY_REWINDING &&
           play->current.outcome == OUTCOME_PLAYING;
}

static void take_question(Guide *guide, const PlayView *play)
{
    HintDepth depth = (HintDepth)play->attempt.hint.depth;
    guide->shown_at = play->settled_tick;
    if (guide->state == GUIDE_STEP && guide->tick == play->attempt.hint.tick) {
        guide->depth = depth;
        give_answer(guide);
    } else {
        begin_search(guide, depth, play->attempt.hint.tick);
    }
}

void guide_follow(Guide *guide, WorldSource *source, Micros elapsed, bool looks_for_dead_ends)
{
    const PlayView *play = &source->view;
    const Level *level = &source->level->level;
    if (play->status == PLAY_NONE || play->level_serial != source->level->serial)
        return;
    follow_attempt(guide, play);
    if (play->current.outcome == OUTCOME_WON)
        fall_silent(guide);
    if (!is_open_to_help(play))
        return;

    guide->idle_for += elapsed;
    if (progress_note(&guide->progress, level, &play->current))
        guide->idle_for = guide->looked_at = 0;
    bool was_asked = play->attempt.hint.count != guide->asks;
    guide->asks = play->attempt.hint.count;
    if (was_asked && play->attempt.hint.depth != HINT_NONE) {
        take_question(guide, play);
    } else if (looks_for_dead_ends && guide->state == GUIDE_SILENT && !guide->is_searching &&
               guide->idle_for + HEAD_START >= guide->looked_at + GUIDE_PATIENCE) {
        guide->looked_at = guide->idle_for + HEAD_START;
        begin_search(guide, HINT_NONE, play->settled_tick);
    }

    if (guide->is_searching) {
        guide->shown_at = play->settled_tick;
        think(guide, source, elapsed < LONGEST_FRAME ? elapsed : LONGEST_FRAME);
    } else if (guide->hint && (has_served(guide, &play->current) ||
                               (guide->depth == HINT_NONE && !looks_for_dead_ends))) {
        fall_silent(guide);
    }
    if (guide_shows_ghosts(guide))
        move_ghosts(guide, level, elapsed);
}

static bool nobody_has_moved(const World *then, const World *now)
{
    return distance_squared(then->spirits[LUMEN].at, now->spirits[LUMEN].at) == 0 &&
           distance_squared(then->spirits[UMBRA].at, now->spirits[UMBRA].at) == 0 &&
           then->latched_groups == now->latched_groups && then->upside_down == now->upside_down;
}

void guide_ask(const Guide *guide, WorldSource *source)
{
    if (!is_open_to_help(&source->view) || guide->state == GUIDE_THINKING)
        return;
    if (guide->state == GUIDE_DEAD_END) {
        /* Where there is no rewind, the start is the nearest thing to it. */
        if (!source_ask(source, (Request){REQUEST_REWIND, .tick = guide->hint->rewind_to}))
            source_ask(source, (Request){.type = REQUEST_RESTART});
        return;
    }
    Request request = {REQUEST_HINT, .depth = HINT_PLACE, .tick = source->view.settled_tick};
    if (guide->state == GUIDE_STEP) {
        request.depth = min_i32((int)guide->depth + 1, HINT_SOLUTION);
        /* With the lurkers elsewhere, a new search might show another step than the one named. */
        if (nobody_has_moved(&guide->hint->world, &source->view.current))
            request.tick = guide->tick;
    }
    source_ask(source, request);
}
