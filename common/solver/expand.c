#include "common/solver/expand.h"

#include "common/sim/light.h"
#include "common/sim/spirits.h"
#include "common/solver/reach.h"

enum {
    LONGEST_WALK = 600,
    KNOWN_STOPS_TO_END_WALK = 2,
    PROBE_TICKS = 10,
    EDGE_RANGE = 24 * PIXEL,
    GATE_RANGE = 3, /* in cells */
    WAIT_STRIDE = 20,
    SHORT_WAIT = 3 * WAIT_STRIDE,
    LONG_WAIT = 60 * TICKS_PER_SECOND,
    PACING_TICKS = 15 * TICKS_PER_SECOND,
    FORECAST_STOPS = 8,
};

/* Most moves lead where another has already led, and playing them is nearly all the solver's work.
 * So it notes how each move changed the likeness, and skips a move whose forecast is nothing new.
 * A wrong forecast can lose a move but never spoil a route: every state that is kept was played. */
typedef struct {
    uint64_t changes[FORECAST_STOPS]; /* one for each stop of a walk that went well */
    int count;
    bool narrow;
    bool closed;      /* further stops are not noted */
    bool is_local;    /* it holds wherever the far lamps are, and whatever the light */
    bool is_unusable; /* the partner had a part in it */
} Forecast;

/* A forecast is filed under the hash of a move in its surroundings. */
enum {
    FILED = 1 << 8,
    FILED_NARROW = 1 << 9,
    FILED_COUNT_MASK = FILED - 1,
};

static bool foresees_nothing_new(const Expansion *from, uint64_t key)
{
    uint64_t filed = table_get(from->forecasts, key);
    for (uint64_t stop = 0; stop < (filed & FILED_COUNT_MASK); stop++) {
        uint64_t change = table_get(from->forecasts, hash_with(key, stop));
        if (!search_knows(from->search, from->likeness.whole + change, filed & FILED_NARROW))
            return false;
    }
    return filed != 0;
}

static void file_forecast(const Expansion *from, uint64_t key, const Forecast *forecast)
{
    table_set(from->forecasts, key,
              FILED | (forecast->narrow ? FILED_NARROW : 0) | (uint64_t)forecast->count);
    for (int stop = 0; stop < forecast->count; stop++)
        table_set(from->forecasts, hash_with(key, (uint64_t)stop), forecast->changes[stop]);
}

static void note_stop(const Expansion *from, Forecast *forecast, const Play *play,
                      const Likeness *reached)
{
    if (forecast->closed)
        return;
    SpiritId partner = partner_of(from->id);
    forecast->is_unusable |=
        play->actors[partner].hurt || forecast->count == FORECAST_STOPS ||
        play->world.spirits[partner].at.y != from->world->spirits[partner].at.y;
    forecast->is_local &=
        reached && reached->things == from->likeness.things && !play->actors[from->id].hurt;
    if (!reached || forecast->is_unusable)
        return;
    forecast->narrow |= play->least_shield < SHIELD_TO_SPARE;
    forecast->changes[forecast->count++] = reached->whole - from->likeness.whole;
}

/* Playing moves */

static Offer try_play(const Expansion *from, Play *play, Forecast *forecast)
{
    Offer offer = OFFER_REFUSED;
    Likeness reached = {0};
    if (play_finish(from->level, play)) {
        reached = likeness_of(from->level, &play->world, from->grain);
        offer = search_offer(from->search, play, reached);
    }
    if (forecast)
        note_stop(from, forecast, play, offer == OFFER_REFUSED ? NULL : &reached);
    return offer;
}

static Offer try_stopping(const Expansion *from, const Play *play, Forecast *forecast)
{
    Play stopped = *play;
    stopped.move.ticks = (uint16_t)play->tick;
    return try_play(from, &stopped, forecast);
}

static bool is_stuck(const World *world)
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        if (world->spirits[id].speed_x != 0 || !world->spirits[id].grounded)
            return false;
    return true;
}

/* Walks for as long as that leads anywhere new, and tries stopping at each step of the way. */
static void try_walking(const Expansion *from, Move move, Forecast *forecast)
{
    int stride = max_i32(1, from->grain / RUN_SPEED), known = 0, stops_on_ground = 0;
    Play play;
    play_start(&play, from->world, move);
    const Spirit *spirit = &play.world.spirits[from->id];
    while (known < KNOWN_STOPS_TO_END_WALK) {
        bool going = play_tick(from->level, &play) && play.tick < move.ticks;
        int walked = play.tick - move.delays[from->id];
        if (!going || (walked > 0 && is_stuck(&play.world))) {
            try_stopping(from, &play, forecast);
            return;
        }
        /* A spirit that stopped in danger would only walk on. */
        if (walked <= 0 || walked % stride != 0 ||
            (spirit->grounded && !spirit_is_safe(&play.world, from->id)))
            continue;
        Offer offer = try_stopping(from, &play, forecast);
        bool on_ground = offer != OFFER_REFUSED && spirit->grounded;
        known = offer == OFFER_NEW ? 0 : known + on_ground;
        stops_on_ground += on_ground;
        if (forecast && stops_on_ground == KNOWN_STOPS_TO_END_WALK)
            forecast->closed = true;
    }
}

/* The hashes that a spirit's forecasts are filed under. */
typedef struct {
    bool predictable;
    uint64_t local, global;
} Shelves;

typedef enum {
    BRINK_UNKNOWN,
    BRINK_NONE,
    BRINK_LEDGE,
    BRINK_DANGER,
} Brink;

static Brink find_brink(const Expansion *from, const Shelves *shelves, int direction)
{
    uint64_t key = hash_with(shelves->global, 2 * GAIT_COUNT + (direction > 0));
    Brink brink = (Brink)table_get(from->forecasts, key);
    if (brink != BRINK_UNKNOWN)
        return brink;
    Play play;
    play_start(&play, from->world, move_alone(from->id, GAIT_WALK, direction, BRINK_TICKS));
    brink = BRINK_NONE;
    while (brink == BRINK_NONE && play.tick < BRINK_TICKS && play_tick(from->level, &play) &&
           !is_stuck(&play.world))
        if (!spirit_is_safe(&play.world, from->id))
            brink = BRINK_DANGER;
        else if (!play.world.spirits[from->id].grounded)
            brink = BRINK_LEDGE;
    table_set(from->forecasts, key, brink);
    return brink;
}

static void try_alone(const Expansion *from, const Shelves *shelves, Gait gait, int direction)
{
    Brink brink = gait_seeks_brink(gait) ? find_brink(from, shelves, direction) : BRINK_UNKNOWN;
    uint64_t which = hash_with(brink, (2 * gait + (direction > 0)) << 8);
    uint64_t local = hash_with(shelves->local, which), global = hash_with(shelves->global, which);
    if (brink == BRINK_NONE || (shelves->predictable && (foresees_nothing_new(from, local) ||
                                                         foresees_nothing_new(from, global))))
        return;

    Forecast forecast = {.is_local = gait < GAIT_FIRST_BLOWING};
    if (gait == GAIT_WALK) {
        try_walking(from, move_alone(from->id, gait, direction, LONGEST_WALK), &forecast);
    } else {
        Play play;
        play_start(&play, from->world, move_alone(from->id, gait, direction, 0));
        try_play(from, &play, &forecast);
    }
    if (shelves->predictable && !forecast.is_unusable)
        file_forecast(from, forecast.is_local ? local : global, &forecast);
}

/* Moving together */

static bool is_near_gate(const Level *level, const Spirit *spirit, uint64_t gates, int range)
{
    Cell cell = cell_under(spirit_box(spirit));
    for (int y = cell.y - range; gates && y <= cell.y + 1; y++) {
        for (int x = cell.x - range; x <= cell.x + range; x++) {
            int tile = level_tile(level, x, y);
            if (tile >= TILE_FIRST_GATE && gates >> (tile - TILE_FIRST_GATE) & 1)
                return true;
        }
    }
    return false;
}

static bool is_near_danger(const Level *level, const World *world, SpiritId id, int direction)
{
    Point ahead = box_centre(spirit_box(&world->spirits[id]));
    ahead.x += direction * EDGE_RANGE;
    return !cell_is_solid(level, world, cell_of(ahead.x), cell_of(ahead.y)) &&
           is_lit(level, world, ahead) != (id == LUMEN);
}

/* Why a partner may have to move at the same time, where taking turns will not do. */
typedef enum {
    TO_ESCAPE = 1 << 0,   /* the walk makes the partner's place unsafe */
    TO_CROSS = 1 << 1,    /* it moves an edge of light that lies ahead of the partner */
    TO_USE_GATE = 1 << 2, /* it opens or shuts a gate beside the partner */
} Reason;

static void probe(const Expansion *from, Move walk, unsigned reasons[2])
{
    SpiritId partner = partner_of(from->id);
    Play play;
    play_start(&play, from->world, walk);
    const World *world = &play.world;
    bool moves_light = from->id == LUMEN && world->carried_torch != NO_TORCH;
    while (play.tick < PROBE_TICKS && play_tick(from->level, &play))
        moves_light |= world->spirits[from->id].pushing;

    uint64_t switched = world->open_gates ^ from->world->open_gates;
    unsigned either_way = play.actors[partner].hurt ? TO_ESCAPE : 0;
    if (is_near_gate(from->level, &world->spirits[partner], switched, GATE_RANGE))
        either_way |= TO_USE_GATE;
    for (int right = 0; right <= 1; right++) {
        bool crosses = (moves_light || switched) &&
                       is_near_danger(from->level, world, partner, right ? 1 : -1);
        reasons[right] = either_way | (crosses ? TO_CROSS : 0);
    }
}

static void try_together(const Expansion *from, int direction)
{
    static const struct {
        Gait gait;
        unsigned reasons;
        bool rare;
        uint8_t head_start;
    } companions[] = {
        {GAIT_FOLLOW, TO_ESCAPE | TO_CROSS, false, 0},
        {GAIT_WALK, TO_ESCAPE | TO_CROSS | TO_USE_GATE, true, 0},
        {GAIT_RUNNING_JUMP, TO_ESCAPE | TO_CROSS | TO_USE_GATE, true, 0},
        {GAIT_JUMP_UP, TO_USE_GATE, true, 8},
        {GAIT_JUMP, TO_ESCAPE | TO_USE_GATE, true, 10},
        {GAIT_RUNNING_JUMP, TO_USE_GATE, true, 20},
    };
    SpiritId partner = partner_of(from->id);
    Move move = move_alone(from->id, GAIT_WALK, direction, LONGEST_WALK);
    unsigned reasons[2];
    probe(from, move, reasons);
    for (size_t i = 0; i < COUNT_OF(companions); i++) {
        move.gaits[partner] = (uint8_t)companions[i].gait;
        move.delays[from->id] = companions[i].head_start;
        for (int right = 0; right <= 1; right++) {
            move.directions[partner] = right ? 1 : -1;
            if (companions[i].rare == from->rare && companions[i].reasons & reasons[right])
                try_walking(from, move, NULL);
        }
    }
}

static bool is_by_plate(const Level *level, const Spirit *spirit)
{
    Cell cell = cell_under(spirit_box(spirit));
    for (int x = cell.x - 1; x <= cell.x + 1; x++)
        if (glyph_plate_group(level_glyph(level, x, cell.y)) >= 0)
            return true;
    return false;
}

/* Whether the spirit's next steps could change a gate or a light. */
static bool has_influence(const Level *level, const World *world, SpiritId id)
{
    const Spirit *spirit = &world->spirits[id];
    Box around = spirit_box(spirit);
    around.left -= CELL;
    around.right += CELL;
    for (int i = 0; i < level->block_count; i++)
        if (block_is_pushable(level, i) && boxes_overlap(around, block_box(&world->bodies[i])))
            return true;
    return (id == LUMEN && world->carried_torch != NO_TORCH) || is_by_plate(level, spirit) ||
           is_near_gate(level, spirit, world->open_gates, 1);
}

/* Standing */

/* Lets time pass, for a lurker to come or go or a torch to burn out. */
static void try_waiting(const Expansion *from, int longest)
{
    Play play;
    play_start(&play, from->world, move_alone(from->id, GAIT_STAND, 0, longest));
    while (play_tick(from->level, &play) && play.tick < longest)
        if (play.tick % WAIT_STRIDE == 0)
            try_stopping(from, &play, NULL);
    try_stopping(from, &play, NULL);
}

static int longest_planted_burn(const World *world)
{
    int ticks = 0;
    for (int slot = 0; slot < MAX_TORCHES; slot++)
        if (slot != world->carried_torch)
            ticks = max_i32(ticks, world->torches[slot].ticks_left);
    return ticks;
}

/* How long it can take until waiting has nothing more to bring. */
static int time_to_wait(const Level *level, const World *world)
{
    int ticks = min_i32(longest_planted_burn(world), LONG_WAIT);
    for (int i = level->block_count; i < level->body_count; i++)
        if (!world->bodies[i].frozen)
            ticks = max_i32(ticks, PACING_TICKS);
    return ticks;
}

static void try_standing(const Expansion *from, bool threatened)
{
    if (from->rare) {
        int ticks = time_to_wait(from->level, from->world);
        if (from->id == UMBRA && ticks > 0)
            try_waiting(from, ticks);
        return;
    }
    if (from->level->has_stands) {
        Play play;
        play_start(&play, from->world, move_alone(from->id, GAIT_USE, 0, 1));
        try_play(from, &play, NULL);
    }
    if (threatened || from->is_start)
        try_waiting(from, threatened ? SHORT_WAIT : 1);
}

void expand(const Expansion *from)
{
    const Level *level = from->level;
    const World *world = from->world;
    SpiritId partner = partner_of(from->id);
    bool threatened = lurker_threatens(level, world, from->id);
    Shelves shelves = {.predictable = !threatened && !from->is_start};
    shelves.local = likeness_of_surroundings(level, world, from->id, from->grain / 2);
    /* A partner on a plate or in a gate changes what the same move does. */
    bool holds = is_by_plate(level, &world->spirits[partner]) ||
                 is_near_gate(level, &world->spirits[partner], world->open_gates, 1);
    shelves.global = hash_with(shelves.local, holds ? from->likeness.whole : from->likeness.things);

    for (int direction = -1; direction <= 1; direction += 2) {
        if (!from->rare)
            try_alone(from, &shelves, GAIT_WALK, direction);
        if (has_influence(level, world, from->id))
            try_together(from, direction);
    }
    bool blows = from->id == UMBRA && longest_planted_burn(world) > 0;
    Gait end = !from->rare ? GAIT_FIRST_RARE : blows ? GAIT_COUNT : GAIT_FIRST_BLOWING;
    for (Gait gait = from->rare ? GAIT_FIRST_RARE : GAIT_FIRST_COMMON; gait < end; gait++)
        for (int direction = -1; direction <= 1; direction += 2)
            try_alone(from, &shelves, gait, direction);
    try_standing(from, threatened);
}
