#include "tools/bot/pilot.h"

void pilot_fly(Session *session, const Route *route, uint32_t *asked_at, Micros now)
{
    const RoomState *room = &session->room;
    if (room->phase == PHASE_LOBBY && !room->seats[session->seat].ready &&
        *asked_at != session->news && session_set_ready(session, true))
        *asked_at = session->news;

    while (session_tick_is_due(session, now)) {
        uint32_t tick = prediction_tick(&session->prediction);
        session_play_tick(session,
                          tick < route->ticks ? route->keys[tick][session->prediction.own] : 0);
    }
}
