#include "tests/bench/level/level_tool.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_ARGUMENTS = 8,
    CANNOT_RUN = 127,
};

static _Noreturn void become_tool(Release release, const char *const arguments[], int output)
{
    char path[PROGRAM_PATH_SIZE];
    release_program(release, "darkroom-level", path);
    char *words[MAX_ARGUMENTS + 2] = {path};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++)
        words[i + 1] = (char *)arguments[i];
    if (dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
        execvp(path, words);
    _exit(CANNOT_RUN);
}

ToolRun level_tool_run(Release release, const char *const arguments[], const char *looked_for)
{
    fflush(stdout);
    FILE *output = tmpfile();
    pid_t pid = output ? fork() : -1;
    if (pid == 0)
        become_tool(release, arguments, fileno(output));
    int status;
    struct rusage usage;
    if (pid < 0 || wait4(pid, &status, 0, &usage) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) > 1) {
        fprintf(stderr, "cannot run darkroom-level of %s\n", release.name);
        exit(EXIT_FAILURE);
    }
    ToolRun run = {.cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                  (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                   .peak_megabytes = (double)usage.ru_maxrss * 1024 / 1e6};
    fseek(output, 0, SEEK_SET);
    for (char line[1024]; fgets(line, sizeof line, output);)
        run.matches += strstr(line, looked_for) != NULL;
    fclose(output);
    return run;
}
