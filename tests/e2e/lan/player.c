/* A player with no window, on the party that the window uses. It prints each thing that the window
 * would show, and like the window it looks only when it is woken. SIGTERM makes it leave. */
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/party/party.h"
#include "common/load/load.h"
#include "common/os/arguments.h"
#include "common/os/process.h"
#include "tools/bot/pilot.h"

#define PROGRAM "test-player"

enum {
    FRAME_MS = 10,
    UNDER_WAY_TICK = 30,
};

static const char usage[] =
    "usage: " PROGRAM " [--name NAME] [--route ROUTE] HOW\n"
    "HOW:   --level LEVEL [--bind IP] [--internet] [--let-in NAME]   hosts here\n"
    "       --level LEVEL --server ADDRESS\n"
    "       --join INVITE\n"
    "       --knock ADDRESS\n";

static const char *const reach_names[] = {
    [REACH_ASKING_ROUTER] = "asking-router", [REACH_INTERNET] = "internet",
    [REACH_THIS_COMPUTER] = "this-computer", [REACH_THIS_NETWORK] = "this-network",
    [REACH_ROUTER_SILENT] = "router-silent", [REACH_ROUTER_REFUSED] = "router-refused",
    [REACH_SECOND_ROUTER] = "second-router",
};

typedef struct {
    const char *route, *level, *bind, *let_in, *server, *join, *knock;
} Settings;

typedef struct {
    Settings settings;
    PartyOptions options;
    Party *party;
    Route route;
    uv_timer_t frame;
    atomic_bool is_woken;
    uint32_t asked_at, answered_knock;
    bool is_under_way;
    char shown[INVITE_TEXT_SIZE + 64];
    int status;
} Player;

static void wake(void *context)
{
    ((Player *)context)->is_woken = true;
}

static void show_invite(Player *player)
{
    Ticket ticket;
    if (!party_ticket(player->party, &ticket))
        return;
    char invite[INVITE_TEXT_SIZE], line[sizeof player->shown];
    invite_format(&ticket.invite, invite);
    snprintf(line, sizeof line, "reach %s %s", reach_names[party_reach(player->party)], invite);
    if (strcmp(line, player->shown) != 0)
        puts(line);
    memcpy(player->shown, line, sizeof line);
}

static void answer_knock(Player *player, Session *session)
{
    const RoomState *room = &session->room;
    if (room->knock == 0 || room->knock == player->answered_knock)
        return;
    player->answered_knock = room->knock;
    printf("knock %s\n", room->knocker);
    session_answer_knock(session, strcmp(room->knocker, player->settings.let_in) == 0);
}

static void play(Player *player, Session *session)
{
    pilot_fly(session, &player->route, &player->asked_at, party_now());
    if (!player->is_under_way && session->prediction.confirmed.tick >= UNDER_WAY_TICK) {
        player->is_under_way = true;
        puts("under way");
    }
    Verdict verdict;
    if (session_take_verdict(session, &verdict))
        printf("%s\nreconnections %u\n", verdict.text, (unsigned)session->reconnections);
}

static void on_frame(uv_timer_t *timer)
{
    Player *player = timer->data;
    Session *session = party_lock(player->party);
    if (atomic_exchange(&player->is_woken, false)) {
        show_invite(player);
        answer_knock(player, session);
    }
    play(player, session);
    if (session->status == SESSION_ENDED) {
        char text[ENDING_TEXT_SIZE];
        ending_describe(&session->ending, &player->options.invite.endpoints[0], text);
        puts(text);
        player->status = EXIT_NEGATIVE;
        uv_stop(timer->loop);
    }
    party_unlock(player->party);
    fflush(stdout);
}

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    uv_stop(signal->loop);
}

static bool choose_party(const Settings *settings, PartyOptions *options)
{
    if (settings->join) {
        options->kind = PARTY_JOIN;
        return invite_parse(settings->join, &options->invite);
    }
    if (settings->knock || settings->server) {
        options->kind = settings->knock ? PARTY_KNOCK : PARTY_HOST_ON_SERVER;
        options->invite.endpoint_count = 1;
        return endpoint_parse(settings->knock ? settings->knock : settings->server, DEFAULT_PORT,
                              &options->invite.endpoints[0]);
    }
    options->kind = PARTY_HOST_HERE;
    options->port = PARTY_DEFAULT_PORTS;
    return ip_parse(settings->bind, &options->bind_ip);
}

static bool pick_level(Player *player)
{
    LevelSource level;
    Diagnostics report;
    if (!load_level_source(&level, player->settings.level, &report))
        return false;
    bool is_picked =
        session_pick_level(party_lock(player->party), level.id[0] ? level.id : level.name,
                           (Bytes){level.bytes, level.size}, true);
    party_unlock(player->party);
    level_source_free(&level);
    return is_picked;
}

static int run(Player *player)
{
    uv_loop_t *loop = uv_default_loop();
    uv_signal_t termination;
    uv_signal_init(loop, &termination);
    uv_signal_start(&termination, on_signal, SIGTERM);
    uv_timer_init(loop, &player->frame);
    player->frame.data = player;
    uv_timer_start(&player->frame, on_frame, FRAME_MS, FRAME_MS);

    int error = party_start(&player->party, &player->options);
    if (error)
        player->status = wrong_call(PROGRAM, "cannot start: %s", uv_strerror(error));
    else if (player->settings.level && !pick_level(player))
        player->status = wrong_call(PROGRAM, "cannot pick %s", player->settings.level);
    else
        uv_run(loop, UV_RUN_DEFAULT);
    party_destroy(player->party);

    uv_close((uv_handle_t *)&termination, NULL);
    uv_close((uv_handle_t *)&player->frame, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    return player->status;
}

int main(int count, char **words)
{
    process_prepare();
    Player player = {.settings = {.bind = "0.0.0.0", .let_in = ""},
                     .options = {.name = "Player", .wake = wake, .context = &player}};
    Settings *settings = &player.settings;
    const Option options[] = {
        {"name", .text = &player.options.name}, {"internet", .flag = &player.options.for_internet},
        {"route", .text = &settings->route},    {"level", .text = &settings->level},
        {"bind", .text = &settings->bind},      {"let-in", .text = &settings->let_in},
        {"server", .text = &settings->server},  {"join", .text = &settings->join},
        {"knock", .text = &settings->knock},
    };
    count--;
    int status = arguments_read(&(Command){PROGRAM, usage, options, COUNT_OF(options), 0, 0},
                                words + 1, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (!choose_party(settings, &player.options))
        return wrong_call(PROGRAM, "cannot read that address or invite");
    Diagnostics report;
    if (settings->route && !load_route(&player.route, settings->route, &report))
        return wrong_call(PROGRAM, "cannot read %s", settings->route);
    status = run(&player);
    route_free(&player.route);
    return status;
}
