#include <stdio.h>

#include "common/os/arguments.h"
#include "common/os/process.h"
#include "server/server.h"

#define PROGRAM "darkroom-server"

static const char usage[] = "usage: darkroom-server [--bind ADDR] [--port N] [--max-rooms N]\n";

int main(int argc, char **argv)
{
    process_prepare();
    const char *bind = "0.0.0.0";
    int port = DEFAULT_PORT, count = argc - 1;
    ServerOptions settings = {.hub = {.max_rooms = 1000, .dedicated = true}};
    const Option options[] = {
        {"bind", .text = &bind},
        {"port", .number = &port, .max = UINT16_MAX},
        {"max-rooms", .number = &settings.hub.max_rooms, .min = 1, .max = HUB_MAX_ROOMS},
    };
    int status = arguments_read(&(Command){PROGRAM, usage, options, COUNT_OF(options), 0, 0},
                                argv + 1, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (!ip_parse(bind, &settings.bind.ip))
        return wrong_call(PROGRAM, "--bind must be an IPv4 address, not '%s'", bind);
    settings.bind.port = (uint16_t)port;

    Server *server;
    int error = server_start(&server, uv_default_loop(), &settings);
    if (error) {
        fprintf(stderr, PROGRAM ": cannot listen on UDP port %d: %s\n", port, uv_strerror(error));
        return EXIT_NEGATIVE;
    }
    fprintf(stderr, "listening port=%d\n", net_address(server_net(server)).port);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
