#include "common/solver/repertoire.h"

#include "common/base/util.h"
#include "common/sim/collision.h"
#include "common/sim/hourglass.h"
#include "common/solver/nearby.h"

enum {
    LONGEST_WALK = 600,
    LONGEST_RACE = 300,
    PROBE_TICKS = 10,
    PUSH_GAP = 12 * PIXEL,
    SHORT_WAIT = TICKS_PER_SECOND,
    LONG_WAIT = 60 * TICKS_PER_SECOND,
    PACING_TICKS = 15 * TICKS_PER_SECOND,
    DODGE_LEAD = 10, /* ticks by which a partner sets off before the harm comes */
    MOST_BOUNCES = 2,
    MOST_TURNS = 6,
    MOST_TURNS_IN_PASSING = 3,
};

typedef struct {
    Repertoire *repertoire;
    const Outset *from;
    const Shelves *shelves;
    Forecasts *forecasts;
    Effort *effort;
    SpiritId id;
    bool rare;
} Lister;

static void add(Repertoire *repertoire, Move move, Manner manner, uint32_t name)
{
    if (repertoire->count < MAX_CANDIDATES)
        repertoire->candidates[repertoire->count++] = (Candidate){move, manner, name};
}

/* Moving alone */

typedef enum {
    BRINK_UNKNOWN,
    BRINK_NONE,
    BRINK_LEDGE,
    BRINK_DANGER,
} Brink;

static Brink find_brink(const Lister *lister, int direction)
{
    uint64_t hash = hash_with(~lister->shelves->hashes[SCOPE_THINGS], direction > 0);
    Brink brink = (Brink)forecasts_recall(lister->forecasts, hash);
    if (brink != BRINK_UNKNOWN)
        return brink;
    Play play;
    play_start(&play, &lister->from->world,
               move_alone(lister->id, GAIT_WALK, direction, BRINK_TICKS));
    const Spirit *spirit = &play.world.spirits[lister->id];
    brink = BRINK_NONE;
    while (brink == BRINK_NONE && play.tick < BRINK_TICKS &&
           play_tick(lister->from->level, &play, lister->effort) &&
           (spirit->speed_x != 0 || !spirit->grounded))
        if (!spirit_is_safe(&play.world, lister->id))
            brink = BRINK_DANGER;
        else if (!spirit->grounded)
            brink = BRINK_LEDGE;
    if (lister->from->node.kind != NODE_ROOT)
        forecasts_keep(lister->forecasts, hash, brink);
    return brink;
}

static uint32_t name_of(Gait gait, int direction, Brink brink)
{
    return (gait * 2 + (direction > 0)) * (BRINK_DANGER + 1) + brink;
}

static void list_walks(const Lister *lister)
{
    for (int direction = -1; direction <= 1; direction += 2)
        add(lister->repertoire, move_alone(lister->id, GAIT_WALK, direction, LONGEST_WALK),
            MANNER_WALK, name_of(GAIT_WALK, direction, BRINK_UNKNOWN));
}

/* The rare gaits that have proved useful at a place are kept there, a bit each. */
static uint64_t promotions_hash(const Outset *from)
{
    return hash_with((uint64_t)from->task.spirit << 1 | from->world.upside_down,
                     spirit_rounded(&from->world.spirits[from->task.spirit], from->grain));
}

static uint32_t promotion_bit(Gait gait, int direction)
{
    bool can_be = gait >= GAIT_FIRST_RARE && gait < GAIT_FIRST_BLOWING;
    return can_be ? 1u << (2 * (gait - GAIT_FIRST_RARE) + (direction > 0)) : 0;
}

_Static_assert(2 * (GAIT_FIRST_BLOWING - GAIT_FIRST_RARE) <= TABLE_VALUE_BITS,
               "the promotions of a place must fit one value of a table");

void repertoire_promote(Forecasts *forecasts, const Outset *from, Part part)
{
    uint64_t hash = promotions_hash(from);
    uint32_t bit = promotion_bit(part.gait, part.direction);
    if (bit)
        forecasts_keep(forecasts, hash, forecasts_recall(forecasts, hash) | bit);
}

static void list_gaits(const Lister *lister, Gait end)
{
    Brink brinks[2] = {find_brink(lister, -1), find_brink(lister, 1)};
    uint32_t promoted = forecasts_recall(lister->forecasts, promotions_hash(lister->from));
    for (Gait gait = lister->rare ? GAIT_FIRST_RARE : GAIT_FIRST_COMMON; gait < end; gait++) {
        for (int direction = -1; direction <= 1; direction += 2) {
            Brink brink = gait_seeks_brink(gait) ? brinks[direction > 0] : BRINK_UNKNOWN;
            if (brink != BRINK_NONE && (lister->rare || gait < GAIT_FIRST_RARE ||
                                        promoted & promotion_bit(gait, direction)))
                add(lister->repertoire, move_alone(lister->id, gait, direction, 0), MANNER_ONCE,
                    name_of(gait, direction, brink));
        }
    }
}

/* Moving together */

/* Why a partner may have to move at the same time, where taking turns will not do. */
typedef enum {
    TO_ESCAPE = 1 << 0,   /* the walk makes the partner's place unsafe */
    TO_CROSS = 1 << 1,    /* it moves an edge of light that lies ahead of the partner */
    TO_USE_GATE = 1 << 2, /* it opens or shuts a gate beside the partner */
    TO_KEEP_UP = 1 << 3,  /* it pushes a block, and the partner has one too or is close by */
} Reason;

static void probe(const Lister *lister, Move walk, unsigned reasons[2])
{
    const Level *level = lister->from->level;
    SpiritId partner = partner_of(lister->id);
    Play play;
    play_start(&play, &lister->from->world, walk);
    const World *world = &play.world;
    bool carries = lister->id == LUMEN && carried_torch_is_near_umbra(world);
    while (play.tick < PROBE_TICKS && play_tick(level, &play, lister->effort))
        continue;

    bool pushes = play.actors[lister->id].pushed;
    uint64_t switched = world->open_gates ^ lister->from->world.open_gates;
    unsigned either_way = play.actors[partner].hurt_at != NEVER ? TO_ESCAPE : 0;
    if (is_near_gate(level, world, partner, switched, GATE_RANGE))
        either_way |= TO_USE_GATE;
    for (int direction = -1; direction <= 1; direction += 2) {
        bool crosses =
            (carries || pushes || switched) && is_near_danger(level, world, partner, direction);
        bool keeps_up =
            pushes &&
            (is_by_block(level, world, partner, direction, PUSH_GAP) ||
             (direction == walk.parts[lister->id].direction && spirits_share_corridor(world)));
        reasons[direction > 0] =
            either_way | (crosses ? TO_CROSS : 0) | (keeps_up ? TO_KEEP_UP : 0);
    }
}

static void list_together(const Lister *lister, int direction)
{
    static const struct {
        Gait gait;
        unsigned reasons;
        bool rare;
        uint8_t head_start;
    } companions[] = {
        {GAIT_FOLLOW, TO_ESCAPE | TO_CROSS, false, 0},
        {GAIT_WALK, TO_KEEP_UP, false, 0},
        {GAIT_WALK, TO_ESCAPE | TO_CROSS | TO_USE_GATE, true, 0},
        {GAIT_RUNNING_JUMP, TO_ESCAPE | TO_CROSS | TO_USE_GATE, true, 0},
        {GAIT_JUMP_UP, TO_USE_GATE, true, 8},
        {GAIT_JUMP, TO_ESCAPE | TO_USE_GATE, true, 10},
        {GAIT_RUNNING_JUMP, TO_USE_GATE, true, 20},
    };
    Move move = move_alone(lister->id, GAIT_WALK, direction, LONGEST_WALK);
    unsigned reasons[2];
    probe(lister, move, reasons);
    for (size_t i = 0; i < COUNT_OF(companions); i++) {
        move.parts[lister->id].delay = companions[i].head_start;
        for (int right = 0; right <= 1; right++) {
            move.parts[partner_of(lister->id)] =
                (Part){.gait = (uint8_t)companions[i].gait, .direction = right ? 1 : -1};
            if (companions[i].rare == lister->rare && companions[i].reasons & reasons[right])
                add(lister->repertoire, move,
                    companions[i].reasons == TO_KEEP_UP ? MANNER_MARCH : MANNER_WALK, 0);
        }
    }
}

/* A lurker holds a gate open only for as long as it takes to cross the plate. */
static void list_races(const Lister *lister)
{
    const Level *level = lister->from->level;
    const World *world = &lister->from->world;
    bool is_on = false;
    for (int i = level->block_count; i < level->body_count; i++)
        is_on |=
            !world->bodies[i].frozen && lurker_paces_over_plate(level, world, &world->bodies[i]);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        is_on = is_on && is_near_gate(level, world, id, UINT64_MAX, 2 * GATE_RANGE);
    for (int ways = 0; is_on && ways < 4; ways++) {
        Move move = move_alone(LUMEN, GAIT_RUN, ways % 2 ? 1 : -1, LONGEST_RACE);
        move.parts[UMBRA] = (Part){.gait = GAIT_RUN, .direction = ways / 2 ? 1 : -1};
        add(lister->repertoire, move, MANNER_RACE, 0);
    }
}

/* Whether the spirit's next steps could change a gate or a light. */
static bool has_influence(const Level *level, const World *world, SpiritId id)
{
    return is_by_block(level, world, id, 0, CELL) || is_by_plate(level, world, id) ||
           (id == LUMEN && carried_torch_is_near_umbra(world)) ||
           is_near_gate(level, world, id, world->open_gates, 1);
}

/* Standing */

static int longest_planted_burn(const World *world)
{
    int ticks = 0;
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        if (slot != world->carried_torch)
            ticks = max_i32(ticks, world->torches[slot].ticks_left);
    return ticks;
}

/* How long it can take until waiting, for a lurker or for a torch to burn out, brings no more. */
static int time_to_wait(const Level *level, const World *world)
{
    int ticks = min_i32(longest_planted_burn(world), LONG_WAIT);
    for (int i = level->block_count; i < level->body_count; i++)
        if (!world->bodies[i].frozen)
            ticks = max_i32(ticks, PACING_TICKS);
    return ticks;
}

/* She can turn it back before she has fallen out of reach, and under a low roof again and again. */
static void list_turns(const Lister *lister)
{
    const World *world = &lister->from->world;
    Box body = spirit_box(&world->spirits[lister->id]);
    bool stays = fall_allowed(lister->from->level, world, body, -SPIRIT_HEIGHT) != -SPIRIT_HEIGHT;
    Move turn = {0};
    for (int turns = 1; turns <= (!lister->rare ? 1 : stays ? MOST_TURNS : 2); turns++) {
        turn.parts[lister->id].turns = (uint8_t)turns;
        add(lister->repertoire, turn, MANNER_STEER, 0);
    }
}

static void list_standing(const Lister *lister)
{
    const Level *level = lister->from->level;
    const World *world = &lister->from->world;
    SpiritId id = lister->id;
    if (spirit_at_hourglass(level, world, id)) {
        list_turns(lister);
    } else if (level->has_stands && !lister->rare) {
        add(lister->repertoire, move_alone(id, GAIT_USE, 0, 1), MANNER_ONCE, 0);
    }
    int ticks = 0;
    if (lister->rare)
        ticks = id == UMBRA ? time_to_wait(level, world) : 0;
    else if (could_tip_lurker(level, world, id))
        ticks = PACING_TICKS;
    else if (id == LUMEN && carried_torch_nears_lurker(level, world))
        ticks = PACING_TICKS / 2;
    else if (lurker_threatens(level, world, id))
        ticks = SHORT_WAIT;
    if (ticks > 0)
        add(lister->repertoire, (Move){.ticks = (uint16_t)ticks}, MANNER_WAIT, 0);
}

static void list_moves(const Lister *lister)
{
    const World *world = &lister->from->world;
    if (!lister->rare)
        list_walks(lister);
    if (has_influence(lister->from->level, world, lister->id))
        for (int direction = -1; direction <= 1; direction += 2)
            list_together(lister, direction);
    if (lister->rare)
        list_races(lister);
    bool blows = lister->id == UMBRA && longest_planted_burn(world) > 0;
    list_gaits(lister, blows ? GAIT_COUNT : GAIT_FIRST_BLOWING);
    list_standing(lister);
}

void repertoire_list(Repertoire *repertoire, const Outset *from, const Shelves *shelves,
                     Forecasts *forecasts, Effort *effort)
{
    SpiritId id = from->task.spirit;
    bool rare = from->task.kind == TASK_RARE_MOVES;
    Lister lister = {repertoire, from, shelves, forecasts, effort, id, rare};
    repertoire->count = repertoire->turns_in_passing = repertoire->bounces = 0;
    repertoire->has_dodges = false;
    if (from->task.kind == TASK_VARIANTS) {
        for (int direction = -1; direction <= 1; direction += 2)
            add(repertoire, move_alone(partner_of(id), GAIT_WALK, direction, LONGEST_WALK),
                MANNER_VARIANT, 0);
    } else if (from->node.kind != NODE_ROOT) {
        list_moves(&lister);
    } else if (!rare) {
        add(repertoire, (Move){0}, MANNER_ONCE, 0);
    } else {
        if (id == LUMEN)
            add(repertoire, (Move){0}, MANNER_STEER, 0);
        if (spirit_at_hourglass(from->level, &from->world, id))
            list_turns(&lister);
        lister.rare = false;
        list_moves(&lister);
    }
}

void repertoire_learn(Repertoire *repertoire, const Outset *from, const Play *play, bool went_well)
{
    SpiritId id = from->task.spirit, partner = partner_of(id);
    Move move = play->move;
    if (play->actors[id].brushed_at != NEVER &&
        repertoire->turns_in_passing++ < MOST_TURNS_IN_PASSING) {
        Move turning = move;
        turning.parts[id].turns = 1;
        add(repertoire, turning, MANNER_STEER, 0);
    }
    /* A partner who falls through a gate holds it open meanwhile. */
    bool drops_partner = play->events & event_bit(EVENT_GATE_OPEN) &&
                         play->world.spirits[partner].at.y != from->world.spirits[partner].at.y;
    if (drops_partner && repertoire->bounces++ < MOST_BOUNCES) {
        for (Bounce bounce = BOUNCE_UP; bounce < BOUNCE_COUNT; bounce++) {
            Move bouncing = move;
            bouncing.parts[id].bounce = (uint8_t)bounce;
            add(repertoire, bouncing, MANNER_ONCE, 0);
        }
    }
    int hurt_at = play->actors[partner].hurt_at;
    if (went_well || hurt_at == NEVER || repertoire->has_dodges)
        return;
    repertoire->has_dodges = true;
    uint8_t delay = (uint8_t)clamp_i32(hurt_at - DODGE_LEAD, 0, UINT8_MAX);
    for (int way = WAY_FIRST_DODGE; way < WAY_FIRST_RECOVERY; way++) {
        move.parts[partner] = (Part){.way = (uint8_t)way, .delay = delay};
        add(repertoire, move, MANNER_ONCE, 0);
    }
}
