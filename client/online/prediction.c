#include "client/online/prediction.h"

#include "common/base/util.h"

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
                               .stats = prediction->stats};
    prediction->previous = prediction->current = prediction->history.world;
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

static Events step(const Prediction *prediction, World *world)
{
    Keys keys[SPIRIT_COUNT] = {known_or_guessed(&prediction->inputs[LUMEN], world->tick),
                               known_or_guessed(&prediction->inputs[UMBRA], world->tick)};
    return world_step(prediction->level, world, keys);
}

/* Steps the guess up to the player's tick, and returns how many steps that took. */
static uint32_t catch_up(Prediction *prediction)
{
    World *world = &prediction->current;
    uint32_t from = world->tick, to = prediction_tick(prediction);
    while (world->tick < to && world->outcome == OUTCOME_PLAYING) {
        if (world->tick + 1 == to)
            prediction->previous = *world;
        tally(&prediction->current_events, step(prediction, world) & ~verdict_events());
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

void prediction_play(Prediction *prediction, Keys keys)
{
    input_add(&prediction->inputs[prediction->own], keys & KEYS_ALL);
    catch_up(prediction);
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

static void note_correction(Prediction *prediction, const World *before, Micros now)
{
    PredictionStats *stats = &prediction->stats;
    int32_t largest = 0;
    for (int i = 0; i < mover_count(prediction->level); i++) {
        Point was = mover_place(before, i), is = mover_place(&prediction->current, i);
        Point miss = {was.x - is.x, was.y - is.y};
        Point shown = faded_offset(prediction, i, now);
        prediction->offsets[i] = (Point){shown.x + miss.x, shown.y + miss.y};
        int32_t size = max_i32(abs_i32(miss.x), abs_i32(miss.y));
        stats->own_corrections += i == (int)prediction->own && size > 0;
        largest = max_i32(largest, size);
    }
    prediction->corrected_at = now;
    stats->corrections += largest > 0;
    stats->correction_sum += largest;
    stats->largest_correction = max_i32(stats->largest_correction, largest);
}

static void roll_back(Prediction *prediction, Micros now)
{
    World before = prediction->current;
    prediction->current = prediction->history.world;
    prediction->current_events = prediction->confirmed_events;
    prediction->stats.rollbacks++;
    prediction->stats.replayed_ticks += catch_up(prediction);
    note_correction(prediction, &before, now);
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
        tally(&events, history_step(history, keys) & ~verdict_events());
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
    bool missed = learn_keys(prediction, other_spirit(prediction->own), &pulse->partner_keys);
    if (!prediction->is_lost && pulse->confirmed > prediction->history.world.tick)
        advance_confirmed(prediction, pulse);
    if (missed)
        roll_back(prediction, now);
}

static void go_on_from(Prediction *prediction, const World *world, const WorldNotice *notice,
                       Micros now)
{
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
    roll_back(prediction, now);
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
 * past doubt. */
Events prediction_take_events(Prediction *prediction)
{
    Events events = 0;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        uint32_t happened = prediction->current_events.counts[event];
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

static void show(const Prediction *prediction, Micros now, World *world)
{
    world->outcome = prediction->history.world.outcome;
    for (int i = 0; i < mover_count(prediction->level); i++) {
        Point offset = faded_offset(prediction, i, now);
        Box box = mover_box(prediction->level, world, i);
        offset.x = clamp_i32(offset.x, -box.left, prediction->level->width * CELL - box.right);
        offset.y = clamp_i32(offset.y, -box.top, prediction->level->height * CELL - box.bottom);
        mover_put(world, i, (Point){box.left + offset.x, box.top + offset.y});
    }
}

void prediction_show(const Prediction *prediction, Micros now, World *previous, World *current)
{
    *previous = prediction->previous;
    *current = prediction->current;
    show(prediction, now, previous);
    show(prediction, now, current);
}
