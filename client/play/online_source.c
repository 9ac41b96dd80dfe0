#include "client/play/online_source.h"

static Runner *runner_of(const WorldSource *source)
{
    return ((const OnlineSource *)source)->runner;
}

/* The time is the room's. */
static void pass_time(WorldSource *source, Intent intent, Micros elapsed)
{
    (void)elapsed;
    runner_intend(runner_of(source), intent);
}

static bool tick_is_due(WorldSource *source)
{
    uint32_t tick;
    return runner_tick_is_due(runner_of(source), &tick);
}

static void play_tick(WorldSource *source, const Keys keys[SPIRIT_COUNT])
{
    runner_play_tick(runner_of(source), keys[source->view.own]);
}

static Events show(WorldSource *source)
{
    return runner_show(runner_of(source), &source->view);
}

static bool ask(WorldSource *source, Request request)
{
    return runner_ask(runner_of(source), request);
}

static bool copy_history(WorldSource *source, History *history)
{
    return runner_copy_history(runner_of(source), source->level, history);
}

void online_source_open(OnlineSource *online, Runner *runner, const LevelInPlay *level)
{
    static const SourceType type = {pass_time, tick_is_due, play_tick, show, ask, copy_history};
    *online = (OnlineSource){{.type = &type, .level = level}, runner};
}
