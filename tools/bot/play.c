/* `host` and `join`: one player, one route, one verdict. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/load/load.h"
#include "common/net/system.h"
#include "common/os/arguments.h"
#include "common/os/process.h"
#include "tools/bot/commands.h"
#include "tools/bot/follower.h"

#define FRAME_TIME (3 * MILLISECOND)
/* Leaving closes the room, so the partner is given time to hear the end. */
#define LINGER_TIME (400 * MILLISECOND)

typedef struct {
    const char *route, *name, *password, *server, *level;
    bool stats, tcp;
} BotSettings;

typedef struct {
    Pilot pilot;
    Follower follower;
    Endpoint server;
    Timer *timer;
    bool prints_invite, prints_stats, has_printed_reply, is_done;
    int status;
} Bot;

static void print_stats(const Pilot *pilot)
{
    RunnerFigures figures = runner_figures(pilot->runner);
    fprintf(stderr,
            "ping_ms=%d waited_ms=%" PRId64 " rollbacks=%" PRIu32 " mismatches=%" PRIu32
            " reconnections=%" PRIu32 " line=%s\n",
            pilot->view.pings_ms[pilot->view.seat], figures.waited / MILLISECOND,
            figures.prediction.rollbacks, figures.prediction.mismatches, figures.reconnections,
            pilot->view.is_on_websocket ? "tcp" : "udp");
}

static void print_invite(Bot *bot)
{
    char invite[INVITE_TEXT_SIZE];
    invite_format(&bot->pilot.view.invite, invite);
    puts(invite);
    fflush(stdout);
    bot->prints_invite = false;
}

/* False if nothing stands in the route's way. */
static bool find_obstacle(const Bot *bot, char text[ENDING_TEXT_SIZE])
{
    const RoomView *view = &bot->pilot.view;
    Laggard for_level = room_laggard(&view->room, view->room.level_features);
    Laggard for_rewind = room_laggard(&view->room, FEATURE_SECOND_CHANCES);
    if (view->status == SESSION_ENDED)
        ending_describe(&view->ending, &bot->server, text);
    else if (view->refused_picks > 0)
        snprintf(text, ENDING_TEXT_SIZE, "%s", pick_problem_text(view->pick_problem));
    else if (view->has_entered && for_level != LAGGARD_NONE)
        snprintf(text, ENDING_TEXT_SIZE, "%s must update to play this level",
                 laggard_name(for_level));
    else if (view->has_entered && for_rewind != LAGGARD_NONE && bot->follower.script.leg_count > 1)
        snprintf(text, ENDING_TEXT_SIZE, "%s must update to rewind", laggard_name(for_rewind));
    else
        return false;
    return true;
}

static void on_frame(void *context)
{
    Bot *bot = context;
    if (bot->is_done) {
        runner_leave(bot->pilot.runner);
        return;
    }
    pilot_look(&bot->pilot);
    if (bot->prints_invite && bot->pilot.view.has_entered)
        print_invite(bot);
    if (bot->pilot.view.reply[0] && !bot->has_printed_reply) {
        reply_print(bot->pilot.view.reply, BOT_PROGRAM);
        bot->has_printed_reply = true;
    }

    Verdict verdict;
    char obstacle[ENDING_TEXT_SIZE];
    if (follower_play(&bot->follower, &bot->pilot, &verdict)) {
        puts(verdict.text);
        fflush(stdout);
        bot->status = verdict.outcome == OUTCOME_WON ? EXIT_OK : EXIT_NEGATIVE;
    } else if (find_obstacle(bot, obstacle)) {
        fprintf(stderr, BOT_PROGRAM ": %s\n", obstacle);
    } else {
        timer_set(bot->timer, system_now() + FRAME_TIME);
        return;
    }
    if (bot->prints_stats)
        print_stats(&bot->pilot);
    bot->is_done = true;
    timer_set(bot->timer,
              system_now() + (bot->pilot.view.status == SESSION_ENDED ? 0 : LINGER_TIME));
}

/* `level` is NULL for a guest. */
static void run(Bot *bot, const RunnerOptions *options, const LevelSource *level)
{
    Network *network;
    NetError error = system_network_open(&network, RUN_BY_CALLER);
    if (error) {
        fprintf(stderr, BOT_PROGRAM ": cannot start: %s\n", net_error_text(error));
        return;
    }
    if ((bot->timer = timer_open(network, on_frame, bot)) &&
        (bot->pilot.runner = runner_open(network, options))) {
        if (level)
            runner_ask(bot->pilot.runner,
                       request_for_level(level->id[0] ? level->id : level->name,
                                         (Bytes){level->bytes, level->size}, true));
        timer_set(bot->timer, system_now());
        system_network_run(network);
    }
    timer_close(bot->timer);
    network_destroy(network);
}

static int play(const BotSettings *settings, RunnerOptions *options, const LevelSource *level)
{
    Bot bot = {.server = options->invite.endpoints[0],
               .prints_invite = level != NULL,
               .prints_stats = settings->stats,
               .status = EXIT_NEGATIVE};
    Diagnostics report;
    if (!load_script(&bot.follower.script, settings->route, &report)) {
        diagnostics_print_error(&report, load_label(settings->route), stderr);
        return EXIT_NEGATIVE;
    }
    options->name = settings->name;
    options->password = settings->password;
    options->websocket_only = settings->tcp;
    if ((options->tickets = store_open(NULL))) {
        options->stun = stun_list_choose(store_settings(options->tickets)->stun);
        run(&bot, options, level);
        store_close(options->tickets);
    }
    follower_free(&bot.follower);
    return bot.status;
}

static int read_settings(BotSettings *settings, bool hosts, char **words, int count)
{
    enum {
        HOST_ONLY = 3
    };
    *settings = (BotSettings){.name = "Bot"};
    const Option options[] = {
        {"route", .text = &settings->route},       {"name", .text = &settings->name},
        {"stats", .flag = &settings->stats},       {"tcp", .flag = &settings->tcp},
        {"server", .text = &settings->server},     {"level", .text = &settings->level},
        {"password", .text = &settings->password},
    };
    Command command = {BOT_PROGRAM, bot_usage, options, COUNT_OF(options) - (hosts ? 0 : HOST_ONLY),
                       !hosts,      !hosts};
    int status = arguments_read(&command, words, &count);
    if (status == ARGUMENTS_OK && !settings->route)
        return wrong_call(BOT_PROGRAM, "--route is missing");
    return status;
}

int bot_host(char **words, int count)
{
    BotSettings settings;
    int status = read_settings(&settings, true, words, count);
    if (status != ARGUMENTS_OK)
        return status;
    if (!settings.server || !settings.level)
        return wrong_call(BOT_PROGRAM, "--%s is missing", settings.server ? "level" : "server");
    RunnerOptions options = {.kind = ENTRY_CREATE, .invite.endpoint_count = 1};
    if (!endpoint_parse(settings.server, DEFAULT_PORT, &options.invite.endpoints[0]))
        return wrong_call(BOT_PROGRAM, "--server must be HOST[:PORT], not '%s'", settings.server);

    Level level;
    LevelSource source;
    Diagnostics report;
    if (!load_level(&level, &source, settings.level, &report)) {
        diagnostics_print_error(&report, load_label(settings.level), stderr);
        return EXIT_NEGATIVE;
    }
    status = play(&settings, &options, &source);
    level_source_free(&source);
    return status;
}

int bot_join(char **words, int count)
{
    BotSettings settings;
    int status = read_settings(&settings, false, words, count);
    if (status != ARGUMENTS_OK)
        return status;
    RunnerOptions options = {.kind = ENTRY_JOIN};
    InviteProblem problem = invite_read(words[0], &options.invite);
    if (problem != INVITE_OK) {
        fprintf(stderr, BOT_PROGRAM ": that is not an invite: %s\n", invite_problem_text(problem));
        return EXIT_NEGATIVE;
    }
    return play(&settings, &options, NULL);
}
