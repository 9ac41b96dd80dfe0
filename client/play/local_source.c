#include "client/play/local_source.h"

#include "client/play/campaign.h"
#include "common/base/text.h"
#include "common/match/sequel.h"

static void open_attempt(LocalSource *local)
{
    local->previous = *match_world(&local->match);
    local->events = 0;
    rewinder_stop(&local->rewinder);
}

static void turn_rewinder(LocalSource *local, bool key_is_down)
{
    Match *match = &local->match;
    Rewinder *rewinder = &local->rewinder;
    if (match_world(match)->outcome == OUTCOME_WON)
        return;
    RewindCall call = rewinder_key(rewinder, key_is_down, match->attempt.can_undo_restart);
    rewinder_turn(rewinder, &match->history, false, local->real_now);
    if ((call == REWIND_UNDO_RESTART && match_undo_restart(match, local->now)) ||
        (call == REWIND_RELEASE && match_rewind(match, rewinder->tick, local->now)))
        open_attempt(local);
}

static void pass_time(WorldSource *source, Intent intent, Micros elapsed)
{
    LocalSource *local = (LocalSource *)source;
    local->real_now += elapsed;
    local->is_paused = intent.paused;
    local->match.restarts_after_death = intent.restarts_after_death;
    turn_rewinder(local, intent.rewinds);
    if (local->is_paused || local->rewinder.is_on)
        return;
    local->now += elapsed;
    if (match_recover(&local->match, local->now))
        open_attempt(local);
}

static bool tick_is_due(WorldSource *source)
{
    const LocalSource *local = (LocalSource *)source;
    const World *world = match_world(&local->match);
    return world->outcome == OUTCOME_PLAYING &&
           world->tick < match_clock(&local->match, local->now);
}

static void play_tick(WorldSource *source, const Keys keys[SPIRIT_COUNT])
{
    LocalSource *local = (LocalSource *)source;
    local->previous = *match_world(&local->match);
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        match_add_keys(&local->match, spirit,
                       !local->is_alone || spirit == local->steered ? keys[spirit] : 0);
    local->events |= match_advance(&local->match, local->now);
}

static PlayStatus status_of(const LocalSource *local)
{
    if (local->rewinder.is_on)
        return PLAY_REWINDING;
    if (match_world(&local->match)->outcome != OUTCOME_PLAYING)
        return PLAY_ENDED;
    if (local->is_paused)
        return PLAY_PAUSED;
    return local->now < local->match.starts_at ? PLAY_RESUMING : PLAY_RUNNING;
}

static Events show(WorldSource *source)
{
    LocalSource *local = (LocalSource *)source;
    const Match *match = &local->match;
    const World *world = match_world(match);
    source->view = (PlayView){
        .status = status_of(local),
        .level_serial = local->level.serial,
        .attempt = match->attempt,
        .own = local->is_alone ? (int)local->steered : BOTH_SPIRITS,
        .previous = local->previous,
        .current = *world,
        .fraction = tick_fraction(match_time(match, local->now) - duration_of(world->tick)),
        .settled_tick = world->tick,
        .starts_in = match->starts_at - local->now};
    if (local->rewinder.is_on)
        source->view.previous = source->view.current =
            history_world_at(&match->history, local->rewinder.tick);
    Events events = local->events;
    local->events = 0;
    return events;
}

static void go_onward(LocalSource *local)
{
    CatalogEntry next;
    Level level;
    local->is_over =
        sequel_of(local->level.id, &next) != SEQUEL_LEVEL || !campaign_load(&next, &level);
    if (!local->is_over)
        local_source_begin(local, next.id, &level);
}

static bool ask(WorldSource *source, Request request)
{
    LocalSource *local = (LocalSource *)source;
    Match *match = &local->match;
    switch (request.type) {
    case REQUEST_RESTART: match_restart(match, local->now); break;
    case REQUEST_REWIND: match_rewind(match, request.tick, local->now); break;
    case REQUEST_HINT:
        attempt_note_hint(&match->attempt, (HintDepth)request.depth, request.tick);
        break;
    case REQUEST_AGAIN: match_begin(match, &local->level.level, local->now); break;
    case REQUEST_ONWARD: go_onward(local); break;
    default: return false;
    }
    if (match->attempt.number != request.number)
        open_attempt(local);
    return true;
}

static bool copy_history(WorldSource *source, History *history)
{
    history_copy(history, &((LocalSource *)source)->match.history);
    return true;
}

void local_source_begin(LocalSource *local, const char *id, const Level *level)
{
    static const SourceType type = {pass_time, tick_is_due, play_tick, show, ask, copy_history};
    local->source.type = &type;
    local->source.level = &local->level;
    local->level.serial++;
    local->level.level = *level;
    text_copy_plain(local->level.id, sizeof local->level.id, id);
    match_begin(&local->match, &local->level.level, local->now);
    open_attempt(local);
    show(&local->source);
}

void local_source_close(LocalSource *local)
{
    match_free(&local->match);
}

void local_source_set_speed(LocalSource *local, int percent)
{
    Match *match = &local->match;
    if (match->slowdown == FULL_SPEED - percent)
        return;
    match->slowdown = FULL_SPEED - percent;
    match_resume(match, match->starts_at > local->now ? match->starts_at : local->now);
}
