/* `host` and `join`, and an invite alone, which is what a clicked link runs. */
#include <stdio.h>

#include "client/app/alert.h"
#include "client/main/commands.h"
#include "client/main/launch.h"
#include "client/screens/room.h"
#include "common/os/arguments.h"
#include "common/os/process.h"
#include "common/os/system.h"

static const char host_usage[] =
    "Usage: darkroom host [--server HOST[:PORT]] [--bind ADDR] [--port N] [--level LEVEL]\n"
    "\n"
    "Opens a room and prints its invite, and later the verdict on each attempt.\n"
    "If your friend sends back a darkroom-reply: line, paste it here or in the window.\n"
    "\n"
    "  --level LEVEL          start on this level or file as soon as a friend is in\n"
    "  --name NAME            in place of the name in the settings\n"
    "\n"
    "On this computer:\n"
    "  --bind ADDR            listen on this IPv4 address only\n"
    "  --port N               this UDP port (0 for any), not the first free one from 28417\n"
    "  --lan                  for this network only: ask neither the router nor STUN servers\n"
    "\n"
    "On a dedicated server:\n"
    "  --server HOST[:PORT]   its address\n"
    "  --password TEXT        its password, if it has one\n";

static const char join_usage[] =
    "Usage: darkroom join INVITE [--name NAME]\n"
    "       darkroom join HOST[:PORT] CODE [--name NAME]\n"
    "\n"
    "Joins a friend's room, or returns to your seat in it, and prints the verdict on each\n"
    "attempt. INVITE may be a browser's link. If the friend's router needs a reply, that\n"
    "is printed on standard error, for you to send back.\n"
    "\n"
    "  --name NAME   in place of the name in the settings\n";

static int refuse_invite(InviteProblem problem)
{
    fprintf(stderr, "darkroom: that is not an invite: %s\n", invite_problem_text(problem));
    return EXIT_NEGATIVE;
}

static int open_room(App *app, void *context)
{
    const RoomOptions *request = context;
    int port = request->hosting.port;
    NetError error = room_screen_open(app, request);
    if (!error)
        return EXIT_OK;
    if (request->way != ROOM_HOST_HERE || error == NET_UNSUPPORTED)
        fprintf(stderr, "darkroom: cannot connect: %s\n", net_error_text(error));
    else if (port == HOSTING_DEFAULT_PORTS)
        fprintf(stderr, "darkroom: cannot listen on UDP ports %d to %d: %s; %s\n", DEFAULT_PORT,
                DEFAULT_PORT + DEFAULT_PORT_COUNT - 1, net_error_text(error),
                error == NET_PORT_TAKEN ? "pick another with --port" : "check --bind");
    else
        fprintf(stderr, "darkroom: cannot listen on UDP port %d: %s; %s\n", port,
                net_error_text(error),
                error == NET_NO_SUCH_ADDRESS ? "check --bind" : "pick another with --port");
    return EXIT_NEGATIVE;
}

static int read_place(RoomOptions *room, const char *server, const char *bind, bool lan)
{
    const char *program = "darkroom host";
    if (!server) {
        room->way = ROOM_HOST_HERE;
        room->hosting.for_internet = !lan;
        if (room->password)
            return wrong_call(program, "--password is a server's, and needs --server");
        if (bind && !ip_parse(bind, &room->hosting.bind_ip))
            return wrong_call(program, "--bind must be an IPv4 address, not '%s'", bind);
        return ARGUMENTS_OK;
    }
    room->way = ROOM_HOST_ON_SERVER;
    room->invite.endpoint_count = 1;
    if (bind || lan || room->hosting.port != HOSTING_DEFAULT_PORTS)
        return wrong_call(program, "--bind, --port and --lan do not go with --server");
    if (!endpoint_parse(server, DEFAULT_PORT, &room->invite.endpoints[0]))
        return wrong_call(program, "--server must be HOST[:PORT], not '%s'", server);
    return ARGUMENTS_OK;
}

int host_command(char **words, int count)
{
    RoomOptions request = {.hosting.port = HOSTING_DEFAULT_PORTS, .prints = true, .exits = true};
    const char *server = NULL, *bind = NULL, *level_name = NULL;
    bool lan = false;
    const Option options[] = {
        {"server", .text = &server},
        {"password", .text = &request.password},
        {"bind", .text = &bind},
        {"port", .number = &request.hosting.port, .min = 0, .max = UINT16_MAX},
        {"lan", .flag = &lan},
        {"level", .text = &level_name},
        {"name", .text = &request.name},
    };
    Command command = {"darkroom host", host_usage, options, COUNT_OF(options), .max_operands = 0};
    int status = arguments_read(&command, words, &count);
    if (status == ARGUMENTS_OK)
        status = read_place(&request, server, bind, lan);
    if (status != ARGUMENTS_OK)
        return status;

    LevelSource source = {0};
    if (level_name) {
        Level level;
        Diagnostics report;
        if (!load_level(&level, &source, level_name, &report)) {
            diagnostics_print_error(&report, load_label(level_name), stderr);
            return EXIT_NEGATIVE;
        }
        request.level = &source;
    }
    status = launch(open_room, &request);
    level_source_free(&source);
    return status;
}

int join_command(char **words, int count)
{
    RoomOptions request = {.way = ROOM_JOIN, .prints = true, .exits = true};
    const Option options[] = {{"name", .text = &request.name}};
    Command command = {"darkroom join", join_usage, options, COUNT_OF(options), 1, 2};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    char typed[INVITE_TEXT_SIZE];
    if (count == 2)
        snprintf(typed, sizeof typed, "%s %s", words[0], words[1]);
    InviteProblem problem = invite_read(count == 2 ? typed : words[0], &request.invite);
    return problem == INVITE_OK ? launch(open_room, &request) : refuse_invite(problem);
}

static int show_bad_link(App *app, void *context)
{
    Ui *ui = &app->ui;
    const char *name = invite_problem_name(*(InviteProblem *)context);
    alert_open(app, ui_tr(ui, "join.bad_link"),
               ui_format(ui, "%s %s", ui_tr(ui, ui_format(ui, "join.problem.%s", name)),
                         ui_tr(ui, "join.bad_link.advice")));
    app->failed = true;
    return EXIT_OK;
}

int invite_command(const char *text)
{
    RoomOptions request = {.way = ROOM_JOIN, .prints = true, .exits = system_errors_are_read()};
    InviteProblem problem = invite_read(text, &request.invite);
    if (problem == INVITE_OK)
        return launch(open_room, &request);
    refuse_invite(problem);
    return request.exits ? EXIT_NEGATIVE : launch(show_bad_link, &problem);
}
