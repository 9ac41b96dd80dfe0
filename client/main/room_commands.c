/* `host` and `join`, and an invite alone, which is what a clicked link runs. */
#include <stdio.h>
#include <uv.h>

#include "client/app/notice.h"
#include "client/main/commands.h"
#include "client/main/launch.h"
#include "client/room/room_screen.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

static const char host_usage[] =
    "Usage: darkroom host [--server HOST[:PORT]] [--bind ADDR] [--port N] [--level LEVEL]\n"
    "\n"
    "Opens a room and prints its invite, and later the verdict on each attempt.\n"
    "\n"
    "  --level LEVEL          start on this level or file as soon as a friend is in\n"
    "  --name NAME            in place of the name in the settings\n"
    "\n"
    "On this computer:\n"
    "  --bind ADDR            listen on this IPv4 address only\n"
    "  --port N               this UDP port (0 for any), not the first free one from 28417\n"
    "  --lan                  for this network only: do not ask the router to forward the port\n"
    "\n"
    "On a dedicated server:\n"
    "  --server HOST[:PORT]   its address\n"
    "  --password TEXT        its password, if it has one\n";

static const char join_usage[] =
    "Usage: darkroom join INVITE [--name NAME]\n"
    "       darkroom join HOST[:PORT] CODE [--name NAME]\n"
    "\n"
    "Joins a friend's room, or returns to your seat in it, and prints the verdict on each\n"
    "attempt.\n"
    "\n"
    "  --name NAME   in place of the name in the settings\n";

static int refuse_invite(InviteProblem problem)
{
    fprintf(stderr, "darkroom: that is not an invite: %s\n", invite_problem_text(problem));
    return EXIT_NEGATIVE;
}

static int open_room(App *app, void *context)
{
    const RoomRequest *request = context;
    const PartyOptions *party = &request->party;
    int error = room_screen_open(app, request);
    if (!error)
        return EXIT_OK;
    if (party->kind != PARTY_HOST_HERE)
        fprintf(stderr, "darkroom: cannot connect: %s\n", uv_strerror(error));
    else if (party->port == PARTY_DEFAULT_PORTS)
        fprintf(stderr, "darkroom: cannot listen on UDP ports %d to %d: %s; %s\n", DEFAULT_PORT,
                DEFAULT_PORT + DEFAULT_PORT_COUNT - 1, uv_strerror(error),
                error == UV_EADDRINUSE ? "pick another with --port" : "check --bind");
    else
        fprintf(stderr, "darkroom: cannot listen on UDP port %d: %s; %s\n", party->port,
                uv_strerror(error),
                error == UV_EADDRNOTAVAIL ? "check --bind" : "pick another with --port");
    return EXIT_NEGATIVE;
}

static int read_place(PartyOptions *party, const char *server, const char *bind, bool lan)
{
    const char *program = "darkroom host";
    if (!server) {
        party->kind = PARTY_HOST_HERE;
        party->for_internet = !lan;
        if (party->password)
            return wrong_call(program, "--password is a server's, and needs --server");
        if (bind && !ip_parse(bind, &party->bind_ip))
            return wrong_call(program, "--bind must be an IPv4 address, not '%s'", bind);
        return ARGUMENTS_OK;
    }
    party->kind = PARTY_HOST_ON_SERVER;
    party->invite.endpoint_count = 1;
    if (bind || lan || party->port != PARTY_DEFAULT_PORTS)
        return wrong_call(program, "--bind, --port and --lan do not go with --server");
    if (!endpoint_parse(server, DEFAULT_PORT, &party->invite.endpoints[0]))
        return wrong_call(program, "--server must be HOST[:PORT], not '%s'", server);
    return ARGUMENTS_OK;
}

int host_command(char **words, int count)
{
    RoomRequest request = {.party.port = PARTY_DEFAULT_PORTS, .prints = true, .exits = true};
    const char *server = NULL, *bind = NULL, *level_name = NULL;
    bool lan = false;
    const Option options[] = {
        {"server", .text = &server},
        {"password", .text = &request.party.password},
        {"bind", .text = &bind},
        {"port", .number = &request.party.port, .min = 0, .max = UINT16_MAX},
        {"lan", .flag = &lan},
        {"level", .text = &level_name},
        {"name", .text = &request.party.name},
    };
    Command command = {"darkroom host", host_usage, options, COUNT_OF(options), .max_operands = 0};
    int status = arguments_read(&command, words, &count);
    if (status == ARGUMENTS_OK)
        status = read_place(&request.party, server, bind, lan);
    if (status != ARGUMENTS_OK)
        return status;

    LevelSource source = {0};
    if (level_name) {
        Level level;
        Diagnostics report;
        if (!load_level(&level, &source, level_name, &report)) {
            diagnostics_print_error(&report, level_name, stderr);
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
    RoomRequest request = {.party.kind = PARTY_JOIN, .prints = true, .exits = true};
    const Option options[] = {{"name", .text = &request.party.name}};
    Command command = {"darkroom join", join_usage, options, COUNT_OF(options), 1, 2};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    char typed[INVITE_TEXT_SIZE];
    if (count == 2)
        snprintf(typed, sizeof typed, "%s %s", words[0], words[1]);
    InviteProblem problem = invite_read(count == 2 ? typed : words[0], &request.party.invite);
    return problem == INVITE_OK ? launch(open_room, &request) : refuse_invite(problem);
}

/* A desktop sends what its programs print to nowhere, to a socket, or to a log already in use. */
static bool errors_are_read(void)
{
    uv_fs_t request;
    bool is_known = uv_fs_fstat(NULL, &request, fileno(stderr), NULL) == 0;
    uv_stat_t status = request.statbuf;
    uv_fs_req_cleanup(&request);
    uint64_t type = is_known ? status.st_mode & S_IFMT : 0;
    return uv_guess_handle(fileno(stderr)) == UV_TTY || type == S_IFIFO ||
           (type == S_IFREG && status.st_size == 0);
}

static int show_bad_link(App *app, void *context)
{
    (void)context;
    notice_open(app, ui_tr(&app->ui, "join.bad_link"), ui_tr(&app->ui, "join.bad_link.advice"));
    app->failed = true;
    return EXIT_OK;
}

int invite_command(const char *text)
{
    RoomRequest request = {.party.kind = PARTY_JOIN, .prints = true, .exits = errors_are_read()};
    InviteProblem problem = invite_read(text, &request.party.invite);
    if (problem == INVITE_OK)
        return launch(open_room, &request);
    refuse_invite(problem);
    return request.exits ? EXIT_NEGATIVE : launch(show_bad_link, NULL);
}
