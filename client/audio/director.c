#include "client/audio/director.h"

#include <math.h>

#include "common/base/util.h"

enum {
    STRIDE = 44 * PIXEL,
    FIRST_STRIDE = 6 * PIXEL,
    SCRAPE_LENGTH = 10 * PIXEL,
    LONGEST_MOVE = 6 * PIXEL, /* in a tick; anything more is a correction */
    DRAIN_TICKS = 4,
    DRAIN_SEMITONES = 9,
    EARSHOT = 11 * CELL,
    NEAR_LURKER_TICKS = 13,
    FAR_LURKER_TICKS = 30,
    SLOWEST_REWIND_TICKS = 6, /* in a beat */
    SAME_EVENT_TICKS = 4,     /* an event this close to the last is the same one */
    MOVED_EVENT_TICKS = 30,   /* and a rollback may move one this far */
};

static const float STEREO_WIDTH = 0.6f;

typedef enum {
    AT_CENTRE,
    AT_LUMEN,
    AT_UMBRA,
} Place;

static const struct {
    Sound sound;
    Place place;
} EVENT_SOUNDS[EVENT_COUNT] = {
    [EVENT_JUMP + LUMEN] = {SOUND_LUMEN_JUMP, AT_LUMEN},
    [EVENT_JUMP + UMBRA] = {SOUND_UMBRA_JUMP, AT_UMBRA},
    [EVENT_LAND + LUMEN] = {SOUND_LUMEN_LAND, AT_LUMEN},
    [EVENT_LAND + UMBRA] = {SOUND_UMBRA_LAND, AT_UMBRA},
    [EVENT_ENTER_DOOR + LUMEN] = {SOUND_LUMEN_DOOR, AT_LUMEN},
    [EVENT_ENTER_DOOR + UMBRA] = {SOUND_UMBRA_DOOR, AT_UMBRA},
    [EVENT_DISSOLVE + LUMEN] = {SOUND_LUMEN_DISSOLVE, AT_LUMEN},
    [EVENT_DISSOLVE + UMBRA] = {SOUND_UMBRA_DISSOLVE, AT_UMBRA},
    [EVENT_WIN] = {SOUND_WIN, AT_CENTRE},
    [EVENT_LAMP_LAND] = {SOUND_LAMP_LAND, AT_CENTRE},
    [EVENT_PLATE_DOWN] = {SOUND_PLATE_DOWN, AT_CENTRE},
    [EVENT_PLATE_UP] = {SOUND_PLATE_UP, AT_CENTRE},
    [EVENT_GATE_OPEN] = {SOUND_GATE_OPEN, AT_CENTRE},
    [EVENT_GATE_CLOSE] = {SOUND_GATE_CLOSE, AT_CENTRE},
    [EVENT_TORCH_TAKE] = {SOUND_TORCH_TAKE, AT_LUMEN},
    [EVENT_TORCH_UPGRADE] = {SOUND_TORCH_UPGRADE, AT_LUMEN},
    [EVENT_TORCH_PLANT] = {SOUND_TORCH_PLANT, AT_LUMEN},
    [EVENT_TORCH_BLOWN_OUT] = {SOUND_TORCH_BLOWN_OUT, AT_UMBRA},
    [EVENT_TORCH_BURNT_OUT] = {SOUND_TORCH_BURNT_OUT, AT_CENTRE},
    [EVENT_TORCH_REFUSED] = {SOUND_TORCH_REFUSED, AT_LUMEN},
    [EVENT_LURKER_FREEZE] = {SOUND_LURKER_FREEZE, AT_CENTRE},
    [EVENT_LURKER_WAKE] = {SOUND_LURKER_WAKE, AT_CENTRE},
    [EVENT_TURN_BEGIN] = {SOUND_TURN_BEGIN, AT_CENTRE},
    [EVENT_TURN_OVER] = {SOUND_TURN_DOWN, AT_CENTRE},
};

static void add(SoundCues *cues, SoundCue cue)
{
    if (cues->count < DIRECTOR_MAX_CUES)
        cues->cues[cues->count++] = cue;
}

static float pan_at(const Level *level, int32_t x)
{
    return STEREO_WIDTH * (2 * (float)x / (float)(level->width * CELL) - 1);
}

SoundCue director_start(Director *director, const Level *level)
{
    *director = (Director){0};
    for (int id = 0; id < SPIRIT_COUNT; id++) {
        director->spirits[id].x = standing_in(level->starts[id], SPIRIT_WIDTH, SPIRIT_HEIGHT).x;
        director->spirits[id].to_step = FIRST_STRIDE;
    }
    return (SoundCue){.sound = level->dark ? SOUND_DARK_LEVEL_START : SOUND_LEVEL_START};
}

void director_resume(Director *director, const World *world)
{
    *director = (Director){.last_tick = world->tick, .newest_tick = world->tick};
    for (int id = 0; id < SPIRIT_COUNT; id++)
        director->spirits[id] = (Pacing){.x = world->spirits[id].at.x, .to_step = FIRST_STRIDE};
}

SoundCue director_rewind(Director *director, const World *world)
{
    static const float scale[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    static const int tumble[] = {2, 1, 0};
    uint32_t ticks = director->last_tick > world->tick ? director->last_tick - world->tick : 0;
    unsigned beat = director->rewind_beats;
    size_t degree = (size_t)tumble[beat % COUNT_OF(tumble)];
    for (; ticks > SLOWEST_REWIND_TICKS && degree + 1 < COUNT_OF(scale); ticks /= 2)
        degree++;
    director_resume(director, world);
    director->rewind_beats = beat + 1;
    return (SoundCue){
        .sound = SOUND_REWIND, .pan = beat % 2 ? 0.3f : -0.3f, .semitones = scale[degree]};
}

static void undo_from(Director *director, uint32_t tick)
{
    for (int event = 0; event < EVENT_COUNT; event++)
        for (int i = 0; i < DIRECTOR_MEMORY; i++)
            director->heard[event][i].undone |= director->heard[event][i].tick >= tick;
}

/* Remembers that an event happened at `tick`; true unless it has been heard already. */
static bool is_news(Heard *memory, uint32_t tick)
{
    Heard *same = NULL, *oldest = memory;
    int32_t nearest = INT32_MAX;
    for (Heard *heard = memory; heard < memory + DIRECTOR_MEMORY; heard++) {
        int32_t apart = abs_i32((int32_t)(tick - heard->tick));
        int32_t reach = heard->undone ? MOVED_EVENT_TICKS : SAME_EVENT_TICKS;
        if (heard->tick > 0 && apart <= reach && apart < nearest) {
            same = heard;
            nearest = apart;
        }
        if (heard->tick < oldest->tick)
            oldest = heard;
    }
    *(same ? same : oldest) = (Heard){.tick = tick};
    return !same;
}

static void follow_events(Director *director, const Level *level, const World *world, Events events,
                          SoundCues *cues)
{
    Events endings = event_bit(EVENT_WIN) | spirit_event_bit(EVENT_DISSOLVE, LUMEN) |
                     spirit_event_bit(EVENT_DISSOLVE, UMBRA);
    if (director->ended)
        return;
    director->ended = events & endings;
    if (director->ended && world->outcome == OUTCOME_CAUGHT)
        add(cues, (SoundCue){.sound = SOUND_LURKER_CATCH});

    for (int event = 0; event < EVENT_COUNT; event++) {
        if (!(events & event_bit((Event)event)) || !is_news(director->heard[event], world->tick))
            continue;
        Place place = EVENT_SOUNDS[event].place;
        int32_t x = world->spirits[place == AT_UMBRA ? UMBRA : LUMEN].at.x;
        bool upward = event == EVENT_TURN_OVER && world->upside_down;
        add(cues, (SoundCue){.sound = upward ? SOUND_TURN_UP : EVENT_SOUNDS[event].sound,
                             .pan = place == AT_CENTRE ? 0 : pan_at(level, x)});
    }
}

static void follow_feet(Pacing *pacing, const Spirit *spirit, int32_t ticks, SoundCue step,
                        SoundCues *cues)
{
    int32_t walked = min_i32(abs_i32(spirit->at.x - pacing->x), ticks * LONGEST_MOVE);
    pacing->x = spirit->at.x;
    if (!spirit->grounded) {
        pacing->to_step = STRIDE; /* the landing is a step of its own */
        return;
    }
    if (walked == 0 && !(spirit->keys & (KEY_LEFT | KEY_RIGHT)))
        pacing->to_step = FIRST_STRIDE;

    if ((pacing->to_step -= walked) <= 0) {
        pacing->to_step = pacing->to_step % STRIDE + STRIDE;
        step.semitones = pacing->steps++ % 2 ? -1.5f : 1.5f; /* one foot, then the other */
        add(cues, step);
    }
    if (spirit->pushing && (pacing->to_scrape -= walked) < 0) {
        pacing->to_scrape = SCRAPE_LENGTH;
        add(cues, (SoundCue){.sound = SOUND_PUSH, .pan = step.pan});
    }
}

/* The nearest one that can harm patters louder and faster as it comes. */
static void follow_lurkers(Pacing *pacing, const Level *level, const World *world, Point ear,
                           SoundCues *cues)
{
    const Body *nearest = NULL;
    int64_t least = (int64_t)EARSHOT * EARSHOT;
    for (int i = level->block_count; i < level->body_count; i++) {
        const Body *lurker = &world->bodies[i];
        int64_t squared = distance_squared(lurker->at, ear);
        if (!lurker->frozen && squared < least) {
            nearest = lurker;
            least = squared;
        }
    }
    if (!nearest || world->tick < pacing->next_lurker)
        return;

    float distance = sqrtf((float)least) / EARSHOT;
    float side = (float)clamp_i32(nearest->at.x - ear.x, -3 * CELL, 3 * CELL) / (4 * CELL);
    pacing->next_lurker = world->tick + NEAR_LURKER_TICKS +
                          (uint32_t)(distance * (FAR_LURKER_TICKS - NEAR_LURKER_TICKS));
    add(cues, (SoundCue){.sound = SOUND_LURKER_STEP, .pan = side, .distance = distance});
}

static void follow_spirit(Director *director, const Level *level, const World *world, SpiritId id,
                          SoundCues *cues)
{
    Pacing *pacing = &director->spirits[id];
    const Spirit *spirit = &world->spirits[id];
    float pan = pan_at(level, spirit->at.x);
    uint32_t ticks = world->tick - director->newest_tick;

    SoundCue step = {.sound = id == LUMEN ? SOUND_LUMEN_STEP : SOUND_UMBRA_STEP, .pan = pan};
    follow_feet(pacing, spirit, ticks < TICKS_PER_SECOND ? (int32_t)ticks : 0, step, cues);
    follow_lurkers(pacing, level, world, spirit->at, cues);

    if (!spirit_is_safe(world, id) && world->tick >= pacing->next_drain) {
        pacing->next_drain = world->tick + DRAIN_TICKS;
        float lost = 1 - (float)spirit->shield / SHIELD_FULL;
        add(cues, (SoundCue){.sound = id == LUMEN ? SOUND_LUMEN_DRAIN : SOUND_UMBRA_DRAIN,
                             .pan = pan,
                             .semitones = lost * DRAIN_SEMITONES});
    }
}

/* The torch that will go out first sputters, faster toward its end. */
static void follow_torches(Director *director, const Level *level, const World *world,
                           SoundCues *cues)
{
    const Torch *dying = NULL;
    for (const Torch *torch = world->torches; torch < world->torches + MAX_TORCHES; torch++)
        if (torch->kind != TORCH_NONE &&
            torch->ticks_left <= (dying ? dying->ticks_left : TORCH_GUTTER_TICKS))
            dying = torch;
    if (!dying || world->tick < director->next_gutter)
        return;
    director->next_gutter = world->tick + 10 + (uint32_t)dying->ticks_left / 10;
    add(cues, (SoundCue){.sound = SOUND_TORCH_GUTTER,
                         .pan = pan_at(level, dying->flame.x),
                         .semitones = (float)(world->tick % 5) - 2});
}

void director_follow(Director *director, const Level *level, const World *world, Events events,
                     SoundCues *cues)
{
    cues->count = 0;
    if (world->tick < director->last_tick)
        undo_from(director, world->tick);
    director->last_tick = world->tick;
    follow_events(director, level, world, events, cues);

    if (world->tick <= director->newest_tick)
        return;
    if (world->outcome == OUTCOME_PLAYING) {
        follow_spirit(director, level, world, LUMEN, cues);
        follow_spirit(director, level, world, UMBRA, cues);
        follow_torches(director, level, world, cues);
    }
    director->newest_tick = world->tick;
}
