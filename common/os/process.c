#include "common/os/process.h"

#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>
#endif

void process_prepare(void)
{
#ifndef _WIN32
    /* `open` takes the lowest free descriptor, which is the one just found closed. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            _exit(EXIT_NEGATIVE);
    signal(SIGPIPE, SIG_IGN);
#endif
}
