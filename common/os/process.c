#include "common/os/process.h"

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* The console is the shell's, and gets its own code page back at the end. */
static UINT shell_input_page, shell_output_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleCP(shell_input_page);
    SetConsoleOutputCP(shell_output_page);
}

/* Leaves a pipe or a file as it is. Bytes pass unchanged, so output is the same as elsewhere. */
static void prepare_stream(FILE *stream, const char *device, const char *mode)
{
    bool is_open = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
    /* After a double click there is no console, and what is printed goes nowhere. */
    if (!is_open && GetConsoleCP() != 0)
        is_open = freopen(device, mode, stream) != NULL;
    if (is_open && stream != stdin)
        _setmode(_fileno(stream), _O_BINARY);
}

void process_prepare(void)
{
    /* A windowed program has no console until it asks for that of whoever started it. */
    AttachConsole(ATTACH_PARENT_PROCESS);
    prepare_stream(stdin, "CONIN$", "r");
    prepare_stream(stdout, "CONOUT$", "w");
    prepare_stream(stderr, "CONOUT$", "w");
    setvbuf(stderr, NULL, _IONBF, 0);
    if (_isatty(_fileno(stdout)))
        setvbuf(stdout, NULL, _IONBF, 0);

    shell_input_page = GetConsoleCP();
    shell_output_page = GetConsoleOutputCP();
    if (SetConsoleCP(CP_UTF8) && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

int process_set_file_limit(int wanted)
{
    return wanted;
}

#else
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

void process_prepare(void)
{
    /* `open` takes the lowest free descriptor, which is the one just found closed. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            _exit(EXIT_NEGATIVE);
    signal(SIGPIPE, SIG_IGN);
}

int process_set_file_limit(int wanted)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return wanted;
    rlim_t before = limit.rlim_cur;
    limit.rlim_cur = (rlim_t)wanted < limit.rlim_max ? (rlim_t)wanted : limit.rlim_max;
    rlim_t granted = setrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : before;
    return granted < (rlim_t)wanted ? (int)granted : wanted;
}
#endif
