#include "common/solver/overlap.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/util.h"

enum {
    STARTS_TO_TRY = 8,
    TICKS_COPIED_PER_EFFORT = 64,
};

/* The ticks that one move takes up. */
typedef struct {
    int start, length;
} Stretch;

typedef enum {
    RECORDING,
    DRAFTING,
    TRYING,
    FINISHED,
    OUT_OF_MEMORY,
} Stage;

struct Overlap {
    const Level *level;
    const Plan *plan;
    World start;
    int needed_shield, least_shield;
    int patience;
    Stage stage;

    Route keys, draft; /* of the same length */
    int move;          /* the one being recorded or brought forward */
    int free_from[SPIRIT_COUNT];
    int tries;
    int too_early, tried_start;
    Play play; /* of the move being recorded; a draft uses its world, tick and shield */
    Stretch stretches[];
};

static void record(Overlap *overlap, Effort *effort)
{
    Play *play = &overlap->play;
    int tick = play->tick;
    MoveStatus status = play_on(overlap->level, play, effort);

    if (play->tick > tick &&
        (!play_record(play, &overlap->keys) || !play_record(play, &overlap->draft))) {
        overlap->stage = OUT_OF_MEMORY;
        return;
    }
    if (status == PLAY_GOING)
        return;
    overlap->stretches[overlap->move] =
        (Stretch){(int)overlap->keys.ticks - play->tick, play->tick};
    overlap->least_shield = min_i32(overlap->least_shield, play->least_shield);
    if (++overlap->move < overlap->plan->count) {
        World world = play->world;
        play_start(play, &world, overlap->plan->moves[overlap->move]);
    } else {
        overlap->move = 0;
        overlap->stage = DRAFTING;
    }
}

static void draft_start_at(Overlap *overlap, int start, Effort *effort)
{
    Route *draft = &overlap->draft;
    Stretch stretch = overlap->stretches[overlap->move];
    memcpy(draft->keys, overlap->keys.keys, draft->ticks * sizeof *draft->keys);
    effort->left -= (int)draft->ticks / TICKS_COPIED_PER_EFFORT;
    int length = min_i32(stretch.length, (int)draft->ticks - stretch.start);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        for (int i = 0; move_involves(overlap->plan->moves[overlap->move], id) && i < length; i++) {
            draft->keys[start + i][id] = draft->keys[stretch.start + i][id];
            draft->keys[stretch.start + i][id] = 0;
        }
    }
    overlap->tried_start = start;
    play_start(&overlap->play, &overlap->start, (Move){0});
    overlap->stage = TRYING;
}

/* The first try is as soon as those who move are free. If the move depends on something that the
 * partner does, the next is after all of that, and the rest halve the difference. */
static void next_draft(Overlap *overlap, Effort *effort)
{
    Stretch *stretch = &overlap->stretches[overlap->move];
    if (overlap->move == overlap->plan->count || overlap->patience <= 0 ||
        stretch->start >= (int)overlap->keys.ticks) {
        overlap->stage = FINISHED;
        return;
    }
    Move move = overlap->plan->moves[overlap->move];
    int earliest = 0, both_free = max_i32(overlap->free_from[LUMEN], overlap->free_from[UMBRA]);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        earliest = max_i32(earliest, move_involves(move, id) ? overlap->free_from[id] : 0);
    int try = overlap->tries++;
    if (try == 0)
        overlap->too_early = earliest - 1;
    int start = try == 0   ? earliest
                : try == 1 ? both_free
                           : (overlap->too_early + stretch->start) / 2;
    if (try < STARTS_TO_TRY) {
        if (start > overlap->too_early && start < stretch->start)
            draft_start_at(overlap, start, effort);
        return;
    }
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (move_involves(move, id))
            overlap->free_from[id] = stretch->start + stretch->length;
    overlap->move++;
    overlap->tries = 0;
}

/* Keeps the draft, up to its win, if it has one. */
static void try_draft(Overlap *overlap, Effort *effort)
{
    Play *play = &overlap->play;
    while (play->tick < (int)overlap->draft.ticks && play->world.outcome == OUTCOME_PLAYING &&
           play->least_shield >= overlap->needed_shield) {
        if (effort->left <= 0)
            return;
        world_step(overlap->level, &play->world, overlap->draft.keys[play->tick++]);
        effort_spend_ticks(effort, 1);
        play->least_shield = min_i32(play->least_shield, world_least_shield(&play->world));
    }
    overlap->patience -= play->tick;
    overlap->stage = DRAFTING;
    if (play->world.outcome != OUTCOME_WON || play->least_shield < overlap->needed_shield) {
        /* Waiting for the partner to finish can fail where an earlier start would not. */
        if (overlap->tries != 2)
            overlap->too_early = overlap->tried_start;
        return;
    }
    Route kept = overlap->draft;
    overlap->draft = overlap->keys;
    overlap->keys = kept;
    overlap->keys.ticks = overlap->draft.ticks = (uint32_t)play->tick;
    overlap->least_shield = play->least_shield;
    overlap->stretches[overlap->move].start = overlap->tried_start;
}

Overlap *overlap_create(const Level *level, const World *start, const Plan *plan, int needed_shield,
                        int patience)
{
    Overlap *overlap = calloc(1, sizeof *overlap + ((size_t)plan->count + 1) * sizeof(Stretch));
    if (!overlap)
        return NULL;
    *overlap =
        (Overlap){level, plan, *start, needed_shield, SHIELD_FULL, patience, .stage = FINISHED};
    if (plan->count > 0) {
        play_start(&overlap->play, start, plan->moves[0]);
        overlap->stage = RECORDING;
    }
    return overlap;
}

void overlap_destroy(Overlap *overlap)
{
    if (!overlap)
        return;
    route_free(&overlap->keys);
    route_free(&overlap->draft);
    free(overlap);
}

bool overlap_run(Overlap *overlap, Effort *effort)
{
    while (overlap->stage < FINISHED && effort->left > 0) {
        if (overlap->stage == RECORDING)
            record(overlap, effort);
        else if (overlap->stage == DRAFTING)
            next_draft(overlap, effort);
        else
            try_draft(overlap, effort);
    }
    return overlap->stage >= FINISHED;
}

bool overlap_take_route(Overlap *overlap, Route *route, int *least_shield)
{
    *route = overlap->keys;
    overlap->keys = (Route){0};
    *least_shield = overlap->least_shield;
    return overlap->stage == FINISHED;
}
