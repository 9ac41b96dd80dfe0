#include "client/online/prediction.h"

#include "common/base/util.h"
#include "common/sim/collision.h"

static Events verdict_events(void)
{
    return event_bit(EVENT_WIN) | spirit_event_bit(EVENT_DISSOLVE, LUMEN) |
           spirit_event_bit(EVENT_DISSOLVE, UMBRA);
}

static void tally(EventTally *tally, Events events)
{
    for (int event = 0; events != 0; event++, events >>= 1)
        tally->counts[event] += events & 1;
}

void prediction_reset(Prediction *prediction, SpiritId own)
{
    *prediction = (Prediction){.level = prediction->level,
                               .own = own,
                               .is_lost = true,
                               .history = prediction->history,
                               .partner = {.level = prediction->level,
                                           .id = other_spirit(own),
                                           .news_age = prediction->partner.news_age},
                               .stats = prediction->stats};
    prediction->previous = prediction->current = prediction->history.world;
    partner_start(&prediction->partner, &prediction->current, &prediction->current_events);
}

void prediction_start(Prediction *prediction, const Level *level, SpiritId own)
{
    prediction->level = level;
    history_begin(&prediction->history, level, NULL);
    prediction_reset(prediction, own);
    prediction->is_lost = false;
}

static Keys known_or_guessed(const InputLog *log, uint32_t tick)
{
    return log->count == 0 ? 0 : input_at(log, tick < log->count ? tick : log->count - 1);
}

static void keys_at(const Prediction *prediction, uint32_t tick, Keys keys[SPIRIT_COUNT])
{
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        keys[id] = known_or_guessed(&prediction->inputs[id], tick);
}

/* Steps the guess up to the player's tick, and returns how many steps that took. */
static uint32_t catch_up(Prediction *prediction)
{
    World *world = &prediction->current;
    uint32_t from = world->tick, to = prediction_tick(prediction);
    while (world->tick < to && world->outcome == OUTCOME_PLAYING) {
        Keys keys[SPIRIT_COUNT];
        keys_at(prediction, world->tick, keys);
        prediction->previous = *world;
        tally(&prediction->current_events,
              world_step(prediction->level, world, keys) & ~verdict_events());
        partner_note(&prediction->partner, &prediction->previous, world,
                     &prediction->current_events);
    }
    if (world->tick == from || world->outcome != OUTCOME_PLAYING)
        prediction->previous = *world;
    return world->tick - from;
}

bool prediction_can_play(const Prediction *prediction)
{
    return prediction->history.world.outcome == OUTCOME_PLAYING &&
           prediction_tick(prediction) < prediction->history.world.tick + MAX_PREDICTION_TICKS;
}

static Point faded_offset(const Prediction *prediction, int mover, Micros now)
{
    Micros left = prediction->corrected_at + CORRECTION_FADE_TIME - now;
    if (left <= 0 || left > CORRECTION_FADE_TIME)
        return (Point){0};
    Point offset = prediction->offsets[mover];
    return (Point){(int32_t)(offset.x * left / CORRECTION_FADE_TIME),
                   (int32_t)(offset.y * left / CORRECTION_FADE_TIME)};
}

/* Returns whether anything has moved at all. */
static bool count_correction(Corrections *corrections, const Level *level, const World *was,
                             const World *is)
{
    int32_t size = 0;
    for (int i = 0; i < mover_count(level); i++) {
        Point from = mover_place(was, i), to = mover_place(is, i);
        size = max_i32(size, max_i32(abs_i32(from.x - to.x), abs_i32(from.y - to.y)));
    }
    corrections->count += size >= PIXEL;
    corrections->sum += size;
    corrections->largest = max_i32(corrections->largest, size);
    return size > 0;
}

/* The world on show, but for what is still being faded in. */
static World drawn_world(const Prediction *prediction)
{
    World world = prediction->current;
    partner_put(&prediction->partner, prediction->partner.shown, &world);
    return world;
}

/* Sees that the partner fits the present, and fades from the world that `was` drawn. */
static void correct(Prediction *prediction, const World *was, Micros now)
{
    bool has_ended = prediction->history.world.outcome != OUTCOME_PLAYING;
    partner_fit(&prediction->partner, &prediction->current, has_ended || !prediction->is_watched);
    World is = drawn_world(prediction);
    if (!count_correction(&prediction->stats.drawn, prediction->level, was, &is))
        return;
    for (int i = 0; i < mover_count(prediction->level); i++) {
        Point from = mover_place(was, i), to = mover_place(&is, i);
        Point left = faded_offset(prediction, i, now);
        prediction->offsets[i] = (Point){left.x + from.x - to.x, left.y + from.y - to.y};
    }
    prediction->corrected_at = now;
}

void prediction_play(Prediction *prediction, Keys keys, Micros now)
{
    input_add(&prediction->inputs[prediction->own], keys & KEYS_ALL);
    catch_up(prediction);
    if (!prediction->is_watched) {
        partner_fit(&prediction->partner, &prediction->current, true);
        return;
    }
    Keys held[SPIRIT_COUNT];
    keys_at(prediction, prediction_tick(prediction), held);
    partner_advance(&prediction->partner, &prediction->current, prediction_tick(prediction), held);
    World was = drawn_world(prediction);
    correct(prediction, &was, now);
}

/* `drawn` is where the partner was on show. */
static void roll_back(Prediction *prediction, Point drawn)
{
    PredictionStats *stats = &prediction->stats;
    World before = prediction->current, *after = &prediction->current;
    *after = prediction->history.world;
    prediction->current_events = prediction->confirmed_events;
    stats->rollbacks++;
    stats->replayed_ticks += catch_up(prediction);
    count_correction(&stats->guessed, prediction->level, &before, after);
    stats->own_corrections += distance_squared(before.spirits[prediction->own].at,
                                               after->spirits[prediction->own].at) > 0;
    partner_rejoin(&prediction->partner, after, drawn);
}

/* Returns whether the guess at any tick that has been played was wrong. */
static bool learn_keys(Prediction *prediction, SpiritId spirit, const KeySpan *span)
{
    InputLog *log = &prediction->inputs[spirit];
    Keys guess = known_or_guessed(log, log->count), keys;
    bool missed = false;
    /* The log must go on reaching back to the confirmed tick. */
    while (log->count < prediction->history.world.tick + INPUT_LOG_SIZE / 2 &&
           key_span_at(span, log->count, &keys)) {
        missed |= keys != guess && log->count < prediction_tick(prediction);
        input_add(log, keys);
    }
    return missed;
}

static void advance_confirmed(Prediction *prediction, const ServerPulse *pulse)
{
    History *history = &prediction->history;
    const World *world = &history->world;
    const InputLog *lumen = &prediction->inputs[LUMEN], *umbra = &prediction->inputs[UMBRA];
    uint32_t from = world->tick;
    EventTally events = prediction->confirmed_events;
    while (world->tick < pulse->confirmed && world->outcome == OUTCOME_PLAYING &&
           world->tick < lumen->count && world->tick < umbra->count) {
        Keys keys[SPIRIT_COUNT] = {input_at(lumen, world->tick), input_at(umbra, world->tick)};
        World before = *world;
        tally(&events, history_step(history, keys) & ~verdict_events());
        partner_note(&prediction->partner, &before, world, &events);
    }

    if (world->tick == pulse->confirmed &&
        (uint32_t)world_checksum(prediction->level, world) == pulse->checksum) {
        prediction->confirmed_events = events;
    } else {
        history_go_back(history, from);
        prediction->is_lost = true;
        prediction->stats.mismatches++;
    }
}

void prediction_confirm(Prediction *prediction, const ServerPulse *pulse, Micros now)
{
    World was = drawn_world(prediction);
    SpiritId partner = prediction->partner.id;
    const InputLog *log = &prediction->inputs[partner];
    uint32_t known = log->count;
    bool missed = learn_keys(prediction, partner, &pulse->partner_keys);
    if (log->count > known)
        partner_hear(&prediction->partner, (int32_t)(prediction_tick(prediction) - log->count));
    if (!prediction->is_lost && pulse->confirmed > prediction->history.world.tick)
        advance_confirmed(prediction, pulse);
    if (missed)
        roll_back(prediction, was.spirits[partner].at);
    correct(prediction, &was, now);
}

static void go_on_from(Prediction *prediction, const World *world, const WorldNotice *notice,
                       Micros now)
{
    World was = drawn_world(prediction);
    prediction->is_lost = false;
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++) {
        InputLog *log = &prediction->inputs[id];
        /* A client that has only just come holds no keys, and one far ahead has none of use. */
        if (log->count < world->tick || log->count - world->tick >= INPUT_LOG_SIZE) {
            log->count = world->tick > 0 ? world->tick - 1 : 0;
            if (world->tick > 0)
                input_add(log, world->spirits[id].keys);
        }
        learn_keys(prediction, id, &notice->keys[id]);
    }
    partner_start(&prediction->partner, world, &prediction->confirmed_events);
    roll_back(prediction, world->spirits[prediction->partner.id].at);
    partner_fit(&prediction->partner, &prediction->current, true);
    correct(prediction, &was, now);
    /* What happened in the ticks that were skipped is not known, so the count starts from here. */
    prediction->announced_events = prediction->current_events;
}

bool prediction_adopt(Prediction *prediction, const WorldNotice *notice, Micros now)
{
    History *history = &prediction->history;
    World world;
    Route past = {0};
    bool fits = snapshot_restore(prediction->level, &world, &notice->snapshot) &&
                past_read(notice->past, &past) && past.ticks <= world.tick;
    if (fits && (prediction->is_lost || world.tick > history->world.tick)) {
        history_lead_to(history, &world, &past);
        go_on_from(prediction, &world, notice, now);
    }
    if (fits && past.ticks == world.tick)
        history_complete(history, &past);
    route_free(&past);
    return fits;
}

/* An event is announced when the guess holds more of its kind than have been announced. So one
 * that a rollback moves in time fires once, and one that it undoes is forgotten once it is
 * past doubt. What the partner does with her own body waits until she is drawn doing it. */
Events prediction_take_events(Prediction *prediction)
{
    const Partner *partner = &prediction->partner;
    Events events = 0, hers = spirit_event_bit(EVENT_JUMP, partner->id) |
                              spirit_event_bit(EVENT_LAND, partner->id) |
                              spirit_event_bit(EVENT_ENTER_DOOR, partner->id);
    for (Event event = 0; event < EVENT_COUNT; event++) {
        const EventTally *tally =
            hers & event_bit(event) ? partner_events(partner) : &prediction->current_events;
        uint32_t happened = tally->counts[event];
        uint32_t *announced = &prediction->announced_events.counts[event];
        if (happened > *announced) {
            events |= event_bit(event);
            prediction->announced_tick[event] = prediction_tick(prediction);
        }
        if (happened > *announced || prediction->history.world.tick >
                                         prediction->announced_tick[event] + MAX_PREDICTION_TICKS)
            *announced = happened;
    }

    const World *world = &prediction->history.world;
    if (world->outcome != OUTCOME_PLAYING && !prediction->verdict_announced) {
        prediction->verdict_announced = true;
        events |= world->outcome == OUTCOME_WON ? event_bit(EVENT_WIN)
                                                : spirit_event_bit(EVENT_DISSOLVE, world->victim);
    }
    return events;
}

static int32_t room_for(const Level *level, const World *world, int mover, Axis axis, int32_t step)
{
    int body = mover - SPIRIT_COUNT;
    if (body < 0 || body >= level->block_count)
        return solids_allow(level, world, mover_box(level, world, mover), axis, step);
    return block_can_move(level, world, UINT64_MAX >> (LEVEL_MAX_BODIES - level->body_count),
                          &world->bodies[body], axis, step);
}

/* Moves it as far as there is room, and takes that from `distance`. */
static void slide(const Level *level, World *world, int mover, Axis axis, int32_t *distance)
{
    for (int32_t moved = 1; *distance != 0 && moved != 0; *distance -= moved) {
        moved = room_for(level, world, mover, axis, clamp_i32(*distance, -CELL / 2, CELL / 2));
        Point at = mover_place(world, mover);
        *(axis == AXIS_X ? &at.x : &at.y) += moved;
        mover_put(world, mover, at);
    }
}

/* Nothing is faded through a solid. A second round takes things round corners, and into the room
 * that others have made. */
static void show(const Prediction *prediction, int32_t partner_time, Micros now, World *world)
{
    const Level *level = prediction->level;
    world->outcome = prediction->history.world.outcome;
    partner_put(&prediction->partner, partner_time, world);
    Point offsets[MAX_MOVERS];
    for (int i = 0; i < mover_count(level); i++)
        offsets[i] = faded_offset(prediction, i, now);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < mover_count(level); i++) {
            slide(level, world, i, AXIS_X, &offsets[i].x);
            slide(level, world, i, AXIS_Y, &offsets[i].y);
        }
    }
}

void prediction_show(Prediction *prediction, Micros now, World *previous, World *current)
{
    prediction->is_watched = true;
    *previous = prediction->previous;
    *current = prediction->current;
    show(prediction, prediction->partner.shown_before, now, previous);
    show(prediction, prediction->partner.shown, now, current);
    partner_feel_light(&prediction->partner, &prediction->current, current);
}
