/* `host` and `join`: one player, one route, one verdict. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/online/connection.h"
#include "client/online/tickets.h"
#include "common/load/load.h"
#include "common/net/system.h"
#include "common/os/arguments.h"
#include "common/os/process.h"
#include "tools/bot/commands.h"
#include "tools/bot/pilot.h"

#define FRAME_TIME (3 * MILLISECOND)
/* Leaving closes the room, so the partner is given time to hear the end. */
#define LINGER_TIME (400 * MILLISECOND)

enum {
    /* Past its route a bot stands still, for as long as a partner seems to be playing on. */
    PATIENCE_TICKS = 10 * TICKS_PER_SECOND,
};

typedef struct {
    const char *route, *name, *password, *server, *level;
    bool stats;
} BotSettings;

typedef struct {
    Connection *connection;
    Session *session;
    Endpoint server;
    Route route;
    Store *store;
    SavedTicket ticket;
    Timer *timer;
    bool has_finished, prints_invite, prints_stats;
    uint32_t asked_at;
    uint32_t confirmed, partner_moved; /* ticks of the latest attempt */
    int status;
} Bot;

static void print_stats(const Session *session)
{
    const PredictionStats *stats = &session->prediction.stats;
    fprintf(stderr,
            "ping_ms=%d waited_ms=%" PRId64 " rollbacks=%" PRIu32 " mismatches=%" PRIu32
            " reconnections=%" PRIu32 "\n",
            session->ping_ms, session->pace.waited / MILLISECOND, stats->rollbacks,
            stats->mismatches, session->reconnections);
}

static void leave(Bot *bot)
{
    connection_close(bot->connection);
    ticket_discard(bot->store, &bot->ticket);
}

static void finish(Bot *bot, int status)
{
    fflush(stdout);
    if (bot->prints_stats)
        print_stats(bot->session);
    bot->status = status;
    bot->has_finished = true;
    timer_set(bot->timer, system_now() + (bot->session->status == SESSION_ENDED ? 0 : LINGER_TIME));
}

static void on_news(void *context)
{
    Bot *bot = context;
    Ticket ticket;
    if (!connection_ticket(bot->connection, &ticket))
        return;
    ticket_keep(bot->store, &bot->ticket, &ticket);
    if (bot->prints_invite) {
        char invite[INVITE_TEXT_SIZE];
        invite_format(&ticket.invite, invite);
        puts(invite);
        fflush(stdout);
        bot->prints_invite = false;
    }
}

static bool route_ran_out(Bot *bot)
{
    const Session *session = bot->session;
    const World *world = &session->prediction.confirmed;
    if (session->attempt == 0 || session->status == SESSION_ENDED)
        return bot->confirmed > bot->route.ticks;
    bot->confirmed = world->tick;
    if (world->tick <= bot->route.ticks ||
        world->spirits[other_spirit(session->prediction.own)].keys)
        bot->partner_moved = world->tick;
    return world->tick >= bot->partner_moved + PATIENCE_TICKS;
}

static void on_frame(void *context)
{
    Bot *bot = context;
    if (bot->has_finished) {
        leave(bot);
        return;
    }
    timer_set(bot->timer, system_now() + FRAME_TIME);
    pilot_fly(bot->session, &bot->route, &bot->asked_at, system_now());
    connection_flush(bot->connection);

    Verdict verdict;
    if (session_take_verdict(bot->session, &verdict)) {
        puts(verdict.text);
        finish(bot, verdict.world.outcome == OUTCOME_WON ? EXIT_OK : EXIT_NEGATIVE);
    } else if (route_ran_out(bot)) {
        world_verdict_text(&bot->session->level, &(World){.tick = bot->route.ticks}, verdict.text);
        puts(verdict.text);
        finish(bot, EXIT_NEGATIVE);
    } else if (bot->session->status == SESSION_ENDED) {
        char text[ENDING_TEXT_SIZE];
        ending_describe(&bot->session->ending, &bot->server, text);
        fprintf(stderr, BOT_PROGRAM ": %s\n", text);
        finish(bot, EXIT_NEGATIVE);
    }
}

/* `level` is NULL for a guest. */
static void run(Bot *bot, ConnectionOptions options, const LevelSource *level)
{
    Ticket ticket;
    if (!level && ticket_find(bot->store, &options.invite, &ticket))
        options.ticket = &ticket;
    options.context = bot;
    options.on_news = on_news;

    Network *network;
    NetError error = system_network_open(&network, RUN_BY_CALLER);
    if (error) {
        fprintf(stderr, BOT_PROGRAM ": cannot start: %s\n", net_error_text(error));
        return;
    }
    if ((bot->timer = timer_open(network, on_frame, bot)) &&
        (bot->connection = connection_open(network, &options))) {
        bot->session = connection_session(bot->connection);
        if (level)
            session_pick_level(bot->session, level->id[0] ? level->id : level->name,
                               (Bytes){level->bytes, level->size}, true);
        timer_set(bot->timer, system_now());
        system_network_run(network);
    }
    timer_close(bot->timer);
    network_destroy(network);
}

static int play(const BotSettings *settings, ConnectionOptions *options, const LevelSource *level)
{
    Bot bot = {.server = options->invite.endpoints[0],
               .prints_invite = level != NULL,
               .prints_stats = settings->stats,
               .status = EXIT_NEGATIVE};
    Diagnostics report;
    if (!load_route(&bot.route, settings->route, &report)) {
        diagnostics_print_error(&report, settings->route, stderr);
        return EXIT_NEGATIVE;
    }
    options->name = settings->name;
    options->password = settings->password;
    if ((bot.store = store_open(NULL))) {
        run(&bot, *options, level);
        store_close(bot.store);
    }
    route_free(&bot.route);
    return bot.status;
}

static int read_settings(BotSettings *settings, bool hosts, char **words, int count)
{
    enum {
        HOST_ONLY = 3
    };
    *settings = (BotSettings){.name = "Bot"};
    const Option options[] = {
        {"route", .text = &settings->route}, {"name", .text = &settings->name},
        {"stats", .flag = &settings->stats}, {"server", .text = &settings->server},
        {"level", .text = &settings->level}, {"password", .text = &settings->password},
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
    ConnectionOptions options = {.kind = ENTRY_CREATE, .invite.endpoint_count = 1};
    if (!endpoint_parse(settings.server, DEFAULT_PORT, &options.invite.endpoints[0]))
        return wrong_call(BOT_PROGRAM, "--server must be HOST[:PORT], not '%s'", settings.server);

    Level level;
    LevelSource source;
    Diagnostics report;
    if (!load_level(&level, &source, settings.level, &report)) {
        diagnostics_print_error(&report, settings.level, stderr);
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
    ConnectionOptions options = {.kind = ENTRY_JOIN};
    InviteProblem problem = invite_read(words[0], &options.invite);
    if (problem != INVITE_OK) {
        fprintf(stderr, BOT_PROGRAM ": that is not an invite: %s\n", invite_problem_text(problem));
        return EXIT_NEGATIVE;
    }
    return play(&settings, &options, NULL);
}
