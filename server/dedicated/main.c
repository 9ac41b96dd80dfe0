#include <string.h>

#include "common/os/arguments.h"
#include "common/os/process.h"
#include "server/dedicated/service.h"
#include "server/dedicated/status.h"

int main(int argc, char **argv)
{
    process_prepare();
    if (argc > 1 && strcmp(argv[1], "status") == 0) {
        Endpoint target;
        int status = settings_read_target(&target, argv + 2, argc - 2);
        return status == ARGUMENTS_OK ? status_ask(&target) : status;
    }
    ServerSettings settings;
    int status = settings_read(&settings, argv + 1, argc - 1);
    return status == ARGUMENTS_OK ? service_run(&settings) : status;
}
