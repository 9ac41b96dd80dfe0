/* The steps that most simulated games are made of. */
#include <string.h>

#include "tests/support/netsim/netsim.h"

void netsim_run(NetSim *sim, Micros duration)
{
    for (Micros end = sim->now + duration; sim->now < end;)
        netsim_step(sim);
}

void netsim_settle(NetSim *sim, const SimClient *client)
{
    while (client->session->view.status == SESSION_CONNECTING)
        netsim_step(sim);
}

SimClient *netsim_host(NetSim *sim, Conditions conditions)
{
    SimClient *host =
        netsim_add(sim, &(SessionOptions){.kind = ENTRY_CREATE, .name = "Host"}, conditions);
    netsim_settle(sim, host);
    return host;
}

SimClient *netsim_join(NetSim *sim, const SimClient *host, Conditions conditions)
{
    SessionOptions options = {.kind = ENTRY_JOIN,
                              .name = "Guest",
                              .code = host->session->view.room.code,
                              .key = &sim->hub->fingerprint};
    SimClient *guest = netsim_add(sim, &options, conditions);
    netsim_settle(sim, guest);
    return guest;
}

void netsim_pick_file(SimClient *host, const char *id, Bytes file, bool start)
{
    Request request = request_for_level(id, file, start);
    session_ask(host->session, &request);
}

void netsim_restart(SimClient *client)
{
    const RoomView *view = &client->session->view;
    uint32_t number =
        view->room.phase == PHASE_FLIPPING ? view->flip.revision : view->room.attempt.number;
    session_ask(client->session, &(Request){REQUEST_RESTART, .number = number});
}

void netsim_pick(SimClient *host, const char *level)
{
    CatalogEntry entry;
    if (catalog_find(level, &entry))
        netsim_pick_file(host, level, (Bytes){entry.level->bytes, entry.level->size}, true);
    else
        netsim_pick_file(host, "own", (Bytes){(const uint8_t *)level, strlen(level)}, true);
}

bool netsim_await_verdict(NetSim *sim, SimClient *client, Micros limit, Verdict *verdict)
{
    for (Micros end = sim->now + limit; !session_take_verdict(client->session, verdict);
         netsim_step(sim))
        if (sim->now >= end)
            return false;
    return true;
}

const Room *netsim_room(const NetSim *sim, const SimClient *client)
{
    for (int i = 0; i < sim->hub->room_count; i++)
        if (room_code_equal(&sim->hub->rooms[i]->state.code, &client->session->view.room.code))
            return sim->hub->rooms[i];
    return NULL;
}

Keys steer_at_random(SimClient *client)
{
    const Prediction *prediction = &client->session->prediction;
    return keys_at_random(&client->random, prediction->current.spirits[prediction->own].keys);
}

Keys keys_at_random(Random *random, Keys held)
{
    if (random_chance(random, 3))
        held = (Keys)((held & KEY_JUMP) | (random_chance(random, 50) ? KEY_LEFT : KEY_RIGHT));
    if (random_chance(random, 7))
        held ^= KEY_JUMP;
    return held;
}
