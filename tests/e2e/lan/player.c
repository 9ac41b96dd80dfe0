/* A player with no window, on the runner and the hosting that the window uses. It prints each thing
 * that the window would show, and like the window it looks only when it is woken. SIGTERM makes it
 * leave. */
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/hosting/hosting.h"
#include "common/load/load.h"
#include "common/net/system.h"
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
    [REACH_SECOND_ROUTER] = "second-router", [REACH_BY_REPLY] = "by-reply",
    [REACH_RANDOM_PORTS] = "random-ports",   [REACH_IPV6_ONLY] = "ipv6-only",
};

typedef struct {
    const char *route, *level, *bind, *let_in, *server, *join, *knock;
} Flags;

typedef struct {
    Flags settings;
    RunnerOptions options;
    HostingOptions hosting_options;
    bool hosts_here;
    Network *network;
    Hosting *hosting;
    Pilot pilot;
    Route route;
    uv_timer_t frame;
    atomic_bool is_woken;
    uint32_t answered_knock;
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
    RoomView *view = &player->pilot.view;
    if (view->status != SESSION_IN_ROOM)
        return;
    char invite[INVITE_TEXT_SIZE], line[sizeof player->shown];
    invite_format(&view->invite, invite);
    snprintf(line, sizeof line, "reach %s %s", reach_names[view->reach], invite);
    if (strcmp(line, player->shown) != 0)
        puts(line);
    memcpy(player->shown, line, sizeof line);
}

static void answer_knock(Player *player)
{
    const RoomState *room = &player->pilot.view.room;
    if (room->knock == 0 || room->knock == player->answered_knock)
        return;
    player->answered_knock = room->knock;
    printf("knock %s\n", room->knocker);
    runner_ask(player->pilot.runner,
               (Request){REQUEST_ANSWER_KNOCK, room->knock,
                         .yes = strcmp(room->knocker, player->settings.let_in) == 0});
}

static void play(Player *player)
{
    pilot_fly(&player->pilot, &player->route, false);
    RunnerFigures figures = runner_figures(player->pilot.runner);
    if (!player->is_under_way && figures.confirmed_tick >= UNDER_WAY_TICK) {
        player->is_under_way = true;
        puts("under way");
    }
    Verdict verdict;
    if (runner_take_verdict(player->pilot.runner, &verdict))
        printf("%s\nreconnections %u\n", verdict.text, (unsigned)figures.reconnections);
}

static void on_frame(uv_timer_t *timer)
{
    Player *player = timer->data;
    RoomView *view = &player->pilot.view;
    bool is_woken = atomic_exchange(&player->is_woken, false);
    pilot_look(&player->pilot);
    if (player->hosting && view->has_entered) {
        view->reach = hosting_describe(player->hosting, &view->invite).reach;
        hosting_take_typed_replies(player->hosting, &view->invite);
    }
    if (is_woken) {
        show_invite(player);
        answer_knock(player);
    }
    play(player);
    if (view->status == SESSION_ENDED) {
        char text[ENDING_TEXT_SIZE];
        ending_describe(&view->ending, &player->options.invite.endpoints[0], text);
        puts(text);
        player->status = EXIT_NEGATIVE;
        uv_stop(timer->loop);
    }
    fflush(stdout);
}

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    uv_stop(signal->loop);
}

static bool choose_way(Player *player)
{
    const Flags *settings = &player->settings;
    RunnerOptions *options = &player->options;
    if (settings->join) {
        options->kind = ENTRY_JOIN;
        return invite_parse(settings->join, &options->invite);
    }
    options->kind = settings->knock ? ENTRY_KNOCK : ENTRY_CREATE;
    options->invite.endpoint_count = 1;
    if (settings->knock || settings->server)
        return endpoint_parse(settings->knock ? settings->knock : settings->server, DEFAULT_PORT,
                              &options->invite.endpoints[0]);
    player->hosts_here = true;
    return ip_parse(settings->bind, &player->hosting_options.bind_ip);
}

static NetError start(Player *player)
{
    NetError error = system_network_open(&player->network, RUN_ON_THREAD);
    player->options.stun = player->hosting_options.stun = stun_list_choose(NULL);
    player->hosting_options.name = player->options.name;
    if (!error && player->hosts_here)
        error = hosting_start(&player->hosting, player->network, &player->hosting_options);
    if (error)
        return error;
    if (player->hosting) {
        player->options.invite.endpoints[0] = hosting_endpoint(player->hosting);
        player->options.password = hosting_password(player->hosting);
    }
    player->pilot.runner = runner_open(player->network, &player->options);
    return player->pilot.runner ? network_start(player->network) : NET_NO_MEMORY;
}

static bool pick_level(Player *player)
{
    LevelSource level;
    Diagnostics report;
    if (!load_level_source(&level, player->settings.level, &report))
        return false;
    bool is_picked =
        runner_ask(player->pilot.runner, request_for_level(level.id[0] ? level.id : level.name,
                                                           (Bytes){level.bytes, level.size}, true));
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

    NetError error = start(player);
    if (error)
        player->status = wrong_call(PROGRAM, "cannot start: %s", net_error_text(error));
    else if (player->settings.level && !pick_level(player))
        player->status = wrong_call(PROGRAM, "cannot pick %s", player->settings.level);
    else
        uv_run(loop, UV_RUN_DEFAULT);
    if (player->pilot.runner)
        runner_leave(player->pilot.runner);
    hosting_stop(player->hosting);
    network_destroy(player->network);

    uv_close((uv_handle_t *)&termination, NULL);
    uv_close((uv_handle_t *)&player->frame, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    return player->status;
}

int main(int count, char **words)
{
    process_prepare();
    Player player = {
        .settings = {.bind = "0.0.0.0", .let_in = ""},
        .options = {.name = "Player", .advances = true, .wake = wake, .context = &player},
        .hosting_options = {.port = HOSTING_DEFAULT_PORTS, .wake = wake, .context = &player}};
    Flags *settings = &player.settings;
    const Option options[] = {
        {"name", .text = &player.options.name},
        {"internet", .flag = &player.hosting_options.for_internet},
        {"route", .text = &settings->route},
        {"level", .text = &settings->level},
        {"bind", .text = &settings->bind},
        {"let-in", .text = &settings->let_in},
        {"server", .text = &settings->server},
        {"join", .text = &settings->join},
        {"knock", .text = &settings->knock},
    };
    count--;
    int status = arguments_read(&(Command){PROGRAM, usage, options, COUNT_OF(options), 0, 0},
                                words + 1, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (!choose_way(&player))
        return wrong_call(PROGRAM, "cannot read that address or invite");
    Diagnostics report;
    if (settings->route && !load_route(&player.route, settings->route, &report))
        return wrong_call(PROGRAM, "cannot read %s", settings->route);
    status = run(&player);
    route_free(&player.route);
    return status;
}
