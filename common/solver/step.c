#include "common/solver/step.h"

#include <stdlib.h>

#include "common/base/util.h"
#include "common/solver/likeness.h"
#include "common/solver/reach.h"

enum {
    LEAST_WALK = 3 * CELL / 2, /* a shorter one is no step of its own */
    LEAST_PUSH = CELL,
};

/* What one move, or a few, came to. */
typedef struct {
    int lead; /* the spirit whose move it is, or NOBODY */
    Deed deed;
    int push;    /* the direction, or 0 */
    bool is_cut; /* it changed something for good, so a step ends with it */
    Cell cell;
} Outline;

struct StepFinder {
    const Level *level;
    const Plan *plan;
    World start;

    int move;
    World before; /* that move */
    Play play;
    Cell turned_at;

    Outline outline; /* of the step so far */
    bool is_notable;
    bool takes_part[SPIRIT_COUNT];
    uint32_t ticks;
    Route keys; /* it may run on past `ticks` */
    bool finished, out_of_memory;
};

static int32_t distance_gone(const World *from, const World *to, SpiritId id)
{
    Point a = from->spirits[id].at, b = to->spirits[id].at;
    return abs_i32(a.x - b.x) + abs_i32(a.y - b.y);
}

static int lead_of(const World *before, const Play *play)
{
    int lead = NOBODY, most = 0;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        int claim = play->move.parts[id].turns ? INT32_MAX
                    : play->actors[id].pushed  ? INT32_MAX - 1
                                               : 1 + distance_gone(before, &play->world, id);
        if (move_involves(play->move, id) && claim > most) {
            most = claim;
            lead = (int)id;
        }
    }
    return lead;
}

/* The plate under the spirit, if it was not pressed before. */
static bool find_plate(const Level *level, const World *before, const World *world, SpiritId id,
                       Cell *cell)
{
    Box body = spirit_box(&world->spirits[id]);
    int y = spirit_cell(world, id).y;
    for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++) {
        int group = glyph_plate_group(level_glyph(level, x, y));
        if (group >= 0 && (world->pressed_groups & ~before->pressed_groups) >> group & 1) {
            *cell = (Cell){(int16_t)x, (int16_t)y};
            return true;
        }
    }
    return false;
}

/* One that she only nudged on her way over it is no push, and pushing it instead may be fatal. */
static bool was_pushed(const Body *before, const Body *block, const Spirit *spirit)
{
    Box box = block_box(block), body = spirit_box(spirit);
    bool is_ahead = block->at.x > before->at.x ? box.left >= body.right : box.right <= body.left;
    return block->at.x != before->at.x && (is_ahead || block->at.y != before->at.y);
}

/* DEED_GO if she pushed nothing. */
static Deed push_deed(const Level *level, const World *before, const Play *play, SpiritId id)
{
    const World *world = &play->world;
    Deed deed = DEED_GO;
    int64_t least = INT64_MAX;
    for (int i = 0; play->actors[id].pushed && i < level->block_count; i++) {
        int64_t squared = distance_squared(world->bodies[i].at, world->spirits[id].at);
        if (was_pushed(&before->bodies[i], &world->bodies[i], &world->spirits[id]) &&
            squared < least) {
            least = squared;
            deed = block_is_shade(level, i) ? DEED_PUSH_SHADE : DEED_PUSH_LAMP;
        }
    }
    return deed;
}

static Deed torch_deed(const World *before, const Play *play, SpiritId id)
{
    if (id == UMBRA)
        return play->events & event_bit(EVENT_TORCH_BLOWN_OUT) ? DEED_BLOW_OUT_TORCH : DEED_GO;
    if (play->events & event_bit(EVENT_TORCH_PLANT))
        return DEED_PLANT_TORCH;
    bool takes = before->carried_torch == NO_TORCH && play->world.carried_torch != NO_TORCH;
    return takes || play->events & event_bit(EVENT_TORCH_UPGRADE) ? DEED_TAKE_TORCH : DEED_GO;
}

static Outline outline_of_move(const StepFinder *finder)
{
    const Level *level = finder->level;
    const Play *play = &finder->play;
    const World *before = &finder->before, *world = &play->world;
    Outline outline = {.lead = lead_of(before, play), .deed = DEED_WAIT};
    if (outline.lead == NOBODY)
        return outline;
    SpiritId id = (SpiritId)outline.lead;
    outline.cell = spirit_cell(world, id);
    outline.deed = torch_deed(before, play, id);
    outline.is_cut =
        outline.deed != DEED_GO || move_turns(play->move) ||
        world->latched_groups != before->latched_groups ||
        blocks_rounded(level, world, ANYWHERE) != blocks_rounded(level, before, ANYWHERE);
    Deed push = push_deed(level, before, play, id);
    if (move_turns(play->move)) {
        outline.deed = DEED_TURN_HOURGLASS;
        outline.cell = finder->turned_at;
    } else if (push != DEED_GO) {
        outline.deed = push;
        outline.push = world->spirits[id].at.x > before->spirits[id].at.x ? 1 : -1;
    } else if (outline.deed != DEED_GO) {
        return outline;
    } else if (find_plate(level, before, world, id, &outline.cell)) {
        outline.deed = DEED_PRESS_PLATE;
    } else if (world->spirits[id].in_door) {
        outline.deed = DEED_ENTER_DOOR;
        outline.cell = level->doors[id];
    }
    return outline;
}

/* Whether the step so far is worth telling, or only a shuffle on the way to one that is. */
static bool is_notable(const StepFinder *finder)
{
    const Outline *outline = &finder->outline;
    const World *world = &finder->play.world;
    int32_t gone = distance_gone(&finder->start, world, (SpiritId)outline->lead);
    return outline->is_cut || world->pressed_groups & ~finder->start.pressed_groups ||
           (outline->deed == DEED_ENTER_DOOR && !finder->start.spirits[outline->lead].in_door) ||
           gone >= (outline->push ? LEAST_PUSH : LEAST_WALK);
}

static void take_in_move(StepFinder *finder)
{
    Outline next = outline_of_move(finder), *outline = &finder->outline;
    const World *world = &finder->play.world;
    if (next.lead != NOBODY) {
        bool goes_on = next.lead == outline->lead && (!outline->push || next.push == outline->push);
        if (finder->is_notable && !goes_on) {
            finder->finished = true;
            return;
        }
        *outline = next;
        finder->is_notable = is_notable(finder);
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            finder->takes_part[id] |= finder->play.move.parts[id].gait != GAIT_STAND ||
                                      finder->play.move.parts[id].way != WAY_NONE;
    } else if (outline->lead == NOBODY && finder->play.tick > TICKS_PER_SECOND) {
        /* Waiting for a lurker or a torch is the step. */
        outline->is_cut = true;
    }
    if (next.lead != NOBODY || !finder->is_notable)
        finder->ticks = finder->keys.ticks;
    finder->finished = outline->is_cut || ++finder->move == finder->plan->count;
    if (finder->finished)
        return;
    finder->before = *world;
    play_start(&finder->play, &finder->before, finder->plan->moves[finder->move]);
}

/* The cell of the hourglass that the spirit is at. */
static Cell hourglass_at(const Level *level, const World *world, SpiritId id)
{
    Box body = spirit_box(&world->spirits[id]);
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (glyph_role(level_glyph(level, x, y)) == GLYPH_HOURGLASS)
                return (Cell){(int16_t)x, (int16_t)y};
    return spirit_cell(world, id);
}

bool step_finder_run(StepFinder *finder, Effort *effort)
{
    Play *play = &finder->play;
    while (!finder->finished && effort->left > 0) {
        int tick = play->tick;
        int turns_left = play->turns_left;
        MoveStatus status = play_on(finder->level, play, effort);
        if (play->turns_left < turns_left)
            finder->turned_at = hourglass_at(finder->level, &play->world,
                                             play->move.parts[LUMEN].turns ? LUMEN : UMBRA);
        if (play->tick > tick && !play_record(play, &finder->keys))
            finder->finished = finder->out_of_memory = true;
        else if (status != PLAY_GOING)
            take_in_move(finder);
    }
    return finder->finished;
}

StepFinder *step_finder_create(const Level *level, const World *world, const Plan *plan)
{
    StepFinder *finder = malloc(sizeof *finder);
    if (!finder)
        return NULL;
    *finder = (StepFinder){level, plan, *world, .before = *world,
                           .outline = {.lead = NOBODY, .deed = DEED_WAIT}};
    play_start(&finder->play, world, plan->moves[0]);
    return finder;
}

void step_finder_destroy(StepFinder *finder)
{
    if (finder)
        route_free(&finder->keys);
    free(finder);
}

bool step_finder_take(StepFinder *finder, Step *step)
{
    Outline outline = finder->outline;
    if (outline.lead == NOBODY) {
        outline.lead = finder->start.spirits[UMBRA].in_door ? LUMEN : UMBRA;
        outline.cell = spirit_cell(&finder->play.world, (SpiritId)outline.lead);
    }
    SpiritId id = (SpiritId)outline.lead;
    *step =
        (Step){id, outline.deed, outline.cell, finder->takes_part[partner_of(id)], finder->keys};
    step->keys.ticks = finder->ticks;
    finder->keys = (Route){0};
    return !finder->out_of_memory;
}
