#include "client/play/replay_source.h"

#include "common/base/text.h"

static void pass_time(WorldSource *source, Intent intent, Micros elapsed)
{
    ReplaySource *replay = (ReplaySource *)source;
    replay->is_paused = intent.paused;
    if (!intent.paused)
        replay->time += elapsed * replay->speed / FULL_SPEED;
}

static bool tick_is_due(WorldSource *source)
{
    const ReplaySource *replay = (ReplaySource *)source;
    uint32_t tick = source->view.current.tick;
    return tick < replay->history.world.tick && tick < ticks_in(replay->time);
}

static void play_tick(WorldSource *source, const Keys keys[SPIRIT_COUNT])
{
    (void)keys;
    ReplaySource *replay = (ReplaySource *)source;
    source->view.previous = source->view.current;
    replay->events |= history_replay_tick(&replay->history, &source->view.current);
}

static Events show(WorldSource *source)
{
    ReplaySource *replay = (ReplaySource *)source;
    PlayView *view = &source->view;
    view->status = view->current.tick == replay->history.world.tick ? PLAY_ENDED
                   : replay->is_paused                              ? PLAY_PAUSED
                                                                    : PLAY_RUNNING;
    view->fraction = tick_fraction(replay->time - duration_of(view->current.tick));
    view->settled_tick = view->current.tick;
    Events events = replay->events;
    replay->events = 0;
    return events;
}

static bool ask(WorldSource *source, Request request)
{
    if (request.type == REQUEST_RESTART)
        replay_source_seek((ReplaySource *)source, 0);
    return request.type == REQUEST_RESTART;
}

static bool copy_history(WorldSource *source, History *history)
{
    history_copy(history, &((ReplaySource *)source)->history);
    history_go_back(history, source->view.current.tick);
    return true;
}

void replay_source_seek(ReplaySource *replay, uint32_t tick)
{
    PlayView *view = &replay->source.view;
    World world = history_world_at(&replay->history, tick);
    /* What is seen again is heard again. */
    if (world.tick < view->current.tick) {
        view->attempt.number++;
        view->attempt.began = BEGAN_BY_UNDO;
    }
    view->previous = view->current = world;
    replay->time = duration_of(world.tick);
}

void replay_source_begin(ReplaySource *replay, const char *id, const Level *level,
                         const World *start, const Route *route, Micros delay)
{
    static const SourceType type = {pass_time, tick_is_due, play_tick, show, ask, copy_history};
    LevelInPlay *played = &replay->level;
    played->serial++;
    played->level = *level;
    text_copy_plain(played->id, sizeof played->id, id);
    history_begin(&replay->history, &played->level, start);
    for (uint32_t tick = 0; tick < route->ticks; tick++)
        history_step(&replay->history, route->keys[tick]);

    replay->source = (WorldSource){
        &type, played, {.level_serial = played->serial, .attempt.number = 1, .own = BOTH_SPIRITS}};
    replay->speed = FULL_SPEED;
    replay_source_seek(replay, 0);
    replay->time -= delay;
}

void replay_source_close(ReplaySource *replay)
{
    history_free(&replay->history);
}

Micros replay_source_time_past_end(const ReplaySource *replay)
{
    return replay->time - duration_of(replay->history.world.tick);
}
