/* Joins a session to a line. The network's lock is held whenever either is touched. */
#include "client/online/runner.h"

#include <stdlib.h>
#include <string.h>

#include "client/online/line.h"
#include "client/online/server_names.h"
#include "client/online/session.h"
#include "client/online/tickets.h"

struct Runner {
    Network *network;
    Session *session;
    Line *line;
    Timer *timer;
    Bell *bell; /* rung when the game has something to send, or leaves */
    void (*wake)(void *context);
    void *context;
    Invite invite; /* as it was given */
    uint32_t news_told;
    NetTotals traffic;
    TicketKeeper tickets; /* the game's thread's alone */
};

static Session *lock(Runner *runner)
{
    network_lock(runner->network);
    return runner->session;
}

static void unlock(Runner *runner)
{
    network_unlock(runner->network);
}

static Micros now(const Runner *runner)
{
    return network_now(runner->network);
}

static void dial(void *context)
{
    Runner *runner = context;
    line_dial(runner->line, runner->session->has_key ? &runner->session->key : NULL);
}

static void send_packet(void *context, int peer, Channel channel, Bytes packet)
{
    (void)peer;
    line_send(((Runner *)context)->line, channel, packet);
}

static void hang_up(void *context)
{
    line_hang_up(((Runner *)context)->line);
}

static void on_connected(void *context)
{
    session_connected(lock(context), now(context));
    unlock(context);
}

static void on_received(void *context, Channel channel, Bytes packet)
{
    session_receive(lock(context), channel, packet, now(context));
    unlock(context);
}

static void on_disconnected(void *context)
{
    session_disconnected(lock(context), now(context));
    unlock(context);
}

/* A server that knows its public address is taken at its word. */
static Reach reach_of(const Endpoint *public_address, Address found)
{
    uint32_t ip = found.ip;
    if ((public_address && !ip_parse(public_address->host, &ip)) || ip == IP_ANY)
        return REACH_INTERNET;
    return ip_is_loopback(ip)  ? REACH_THIS_COMPUTER
           : ip_is_private(ip) ? REACH_THIS_NETWORK
                               : REACH_INTERNET;
}

static void describe_server(Runner *runner)
{
    const Session *session = runner->session;
    RoomView *view = &runner->session->view;
    LineServer server = line_server(runner->line);
    Endpoint public_address;
    bool is_public =
        endpoint_parse(session->whereabouts.public_address, server.name.port, &public_address);
    view->invite = (Invite){.code = view->room.code, .has_key = true, .key = session->key};
    /* Coming back may take another reply, which goes to the invite's first address. */
    view->invite.takes_reply = runner->invite.takes_reply;
    if (runner->invite.takes_reply)
        invite_add_endpoint(&view->invite, &runner->invite.endpoints[0]);
    server_names_add(&view->invite, &session->whereabouts, &server);
    view->has_page = server_names_page(&view->page, &session->whereabouts, &server,
                                       runner->invite.has_page ? &runner->invite.page : NULL);
    view->reach = reach_of(is_public ? &public_address : NULL, server.address);
    view->is_on_websocket = server.kind == TRANSPORT_WEBSOCKET;
    view->is_in_a_game = !server.is_dedicated;
}

static void describe_upload(Runner *runner)
{
    RoomView *view = &runner->session->view;
    LineProgress upload = line_upload(runner->line);
    int percent = upload.total > LINK_PIECE_SIZE ? 1 + (int)(upload.done * 99 / upload.total) : 0;
    view->news += percent != view->level_going;
    view->level_going = percent;
}

static void free_runner(Runner *runner)
{
    line_close(runner->line);
    timer_close(runner->timer);
    bell_close(runner->bell);
    session_destroy(runner->session);
    free(runner);
}

static void serve(void *context)
{
    Runner *runner = context;
    Session *session = lock(runner);
    Micros due = session_update(session, now(runner));
    line_flush(runner->line);
    describe_upload(runner);
    runner->traffic = line_totals(runner->line);
    bool has_news = session->view.news != runner->news_told && !session->leaving;
    runner->news_told = session->view.news;
    if (has_news && session->view.status == SESSION_IN_ROOM)
        describe_server(runner);
    if (session->view.status != SESSION_ENDED)
        timer_set(runner->timer, due);
    unlock(runner);
    if (has_news && runner->wake)
        runner->wake(runner->context);
}

static void on_failed(void *context, Ending ending)
{
    session_end(lock(context), ending);
    unlock(context);
    serve(context);
}

static void on_replying(void *context, const char *reply)
{
    session_replying(lock(context), reply, now(context));
    unlock(context);
    serve(context);
}

static void on_bell(void *context)
{
    Runner *runner = context;
    bool is_leaving = lock(runner)->leaving;
    unlock(runner);
    serve(runner);
    if (is_leaving)
        free_runner(runner);
}

Runner *runner_open(Network *network, const RunnerOptions *options)
{
    Runner *runner = malloc(sizeof *runner);
    if (!runner)
        return NULL;
    *runner = (Runner){.network = network,
                       .invite = options->invite,
                       .wake = options->wake,
                       .context = options->context};
    const Invite *invite = &options->invite;
    SessionOptions session = {.kind = options->kind,
                              .name = options->name,
                              .password = options->password,
                              .first_unwon = options->first_unwon,
                              .code = invite->code,
                              .key = invite->has_key ? &invite->key : NULL,
                              .advances = options->advances};
    tickets_open(&runner->tickets, options->tickets, invite, &session);
    LineHandlers handlers = {.context = runner,
                             .connected = on_connected,
                             .received = on_received,
                             .disconnected = on_disconnected,
                             .failed = on_failed,
                             .serviced = serve,
                             .replying = on_replying};
    runner->session =
        session_create(&session, &(SessionPorts){runner, dial, send_packet, hang_up}, now(runner));
    runner->line = line_open(network, &(LineOptions){.invite = *invite,
                                                     .websocket_only = options->websocket_only,
                                                     .stun = options->stun,
                                                     .handlers = handlers});
    runner->timer = timer_open(network, serve, runner);
    runner->bell = bell_open(network, on_bell, runner);
    if (!runner->session || !runner->line || !runner->timer || !runner->bell) {
        free_runner(runner);
        return NULL;
    }
    timer_set(runner->timer, now(runner));
    return runner;
}

void runner_leave(Runner *runner)
{
    RoomView view;
    runner_look(runner, &view);
    Network *network = runner->network;
    bool is_heard = now(runner) - lock(runner)->heard_at < 3 * LOBBY_PULSE_INTERVAL;
    unlock(runner);
    if (view.status == SESSION_IN_ROOM && is_heard)
        tickets_close(&runner->tickets, view_is_host(&view));

    /* From the ring on, the runner may be gone. */
    lock(runner)->leaving = true;
    bell_ring(runner->bell);
    network_unlock(network);
}

bool runner_ask(Runner *runner, Request request)
{
    bool is_taken = session_ask(lock(runner), &request);
    unlock(runner);
    bell_ring(runner->bell);
    return is_taken;
}

void runner_look(Runner *runner, RoomView *view)
{
    Session *session = lock(runner);
    session->attentive_at = now(runner);
    *view = session->view;
    view->away_for = session->attentive_at - session->heard_at;
    /* Until it has been served, news lacks what the line has to add. */
    if (view->invite.endpoint_count == 0 && view->status == SESSION_IN_ROOM) {
        view->status = SESSION_CONNECTING;
        view->has_entered = false;
    }
    SeatToken token = session->entry.token, old_token = session->entry.old_token;
    bool spent_old_token = session->spent_old_token;
    unlock(runner);
    tickets_follow(&runner->tickets, view, &token, spent_old_token ? &old_token : NULL);
}

bool runner_take_verdict(Runner *runner, Verdict *verdict)
{
    bool has_one = session_take_verdict(lock(runner), verdict);
    unlock(runner);
    return has_one;
}

bool runner_take_chat(Runner *runner, ChatNotice *chat)
{
    bool has_one = session_take_chat(lock(runner), chat);
    unlock(runner);
    return has_one;
}

void runner_copy_level(Runner *runner, LevelInPlay *level)
{
    const Session *session = lock(runner);
    if (session->level.serial != level->serial && session->level.serial != 0)
        *level = session->level;
    unlock(runner);
}

uint8_t *runner_copy_level_file(Runner *runner, const LevelInPlay *level, size_t *size)
{
    const Session *session = lock(runner);
    bool has_it = session->level_file && session->level.serial == level->serial;
    *size = session->level_file_size;
    uint8_t *file = has_it ? malloc(*size) : NULL;
    if (file)
        memcpy(file, session->level_file, *size);
    unlock(runner);
    return file;
}

void runner_intend(Runner *runner, Intent intent)
{
    Session *session = lock(runner);
    bool has_changed = memcmp(&session->intent, &intent, sizeof intent) != 0;
    session_intend(session, intent, now(runner));
    unlock(runner);
    if (has_changed)
        bell_ring(runner->bell);
}

bool runner_tick_is_due(Runner *runner, uint32_t *tick)
{
    Session *session = lock(runner);
    bool is_due = session_tick_is_due(session, now(runner));
    *tick = prediction_tick(&session->prediction);
    unlock(runner);
    return is_due;
}

void runner_play_tick(Runner *runner, Keys keys)
{
    Session *session = lock(runner);
    /* The room may have stopped since the game asked. */
    if (session_tick_is_due(session, now(runner)))
        session_play_tick(session, keys);
    bool keys_changed = session->keys_changed;
    unlock(runner);
    if (keys_changed)
        bell_ring(runner->bell);
}

Events runner_show(Runner *runner, PlayView *play)
{
    Events events = session_show(lock(runner), now(runner), play);
    unlock(runner);
    return events;
}

bool runner_copy_history(Runner *runner, const LevelInPlay *level, History *history)
{
    const Session *session = lock(runner);
    bool is_same = session->attempt != 0 && session->level.serial == level->serial;
    if (is_same) {
        history_copy(history, &session->prediction.history);
        history->level = &level->level;
    }
    unlock(runner);
    return is_same;
}

RunnerFigures runner_figures(Runner *runner)
{
    const Session *session = lock(runner);
    const Prediction *prediction = &session->prediction;
    const World *world = &prediction->history.world;
    RunnerFigures figures = {
        .attempt = session->awaits_world ? 0 : session->attempt,
        .played_tick = prediction_tick(prediction),
        .confirmed_tick = world->tick,
        .confirmed = {spirit_box(&world->spirits[LUMEN]), spirit_box(&world->spirits[UMBRA])},
        .partner_moves = world->spirits[other_spirit(prediction->own)].keys != 0,
        .prediction = prediction->stats,
        .round_trip = session->round_trip,
        .ran = session->pace.ran,
        .waited = session->pace.waited,
        .reconnections = session->reconnections,
        .bytes_sent = session->bytes_sent,
        .bytes_received = session->bytes_received,
        .traffic = runner->traffic};
    unlock(runner);
    return figures;
}

void runner_cut_line(Runner *runner, bool for_good)
{
    Session *session = lock(runner);
    if (for_good)
        session_end(session, (Ending){.kind = ENDING_LEFT});
    else if (session->view.status == SESSION_IN_ROOM)
        session_disconnected(session, now(runner));
    unlock(runner);
}
