#include "tools/bot/pilot.h"

void pilot_look(Pilot *pilot)
{
    const RoomView *view = &pilot->view;
    runner_look(pilot->runner, &pilot->view);
    if (view->room.phase == PHASE_LOBBY && !view->room.seats[view->seat].ready &&
        pilot->ready_at != view->news &&
        runner_ask(pilot->runner, (Request){REQUEST_READY, .yes = true}))
        pilot->ready_at = view->news;
}

bool pilot_fly(Pilot *pilot, const Route *route, bool stops)
{
    for (uint32_t tick; runner_tick_is_due(pilot->runner, &tick);) {
        if (tick >= route->ticks && stops)
            return true;
        runner_play_tick(pilot->runner,
                         tick < route->ticks ? route->keys[tick][view_spirit(&pilot->view)] : 0);
    }
    return false;
}
