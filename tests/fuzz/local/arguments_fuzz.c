/* Any words, a line each, give an answer, a complaint, or values within their limits. */
#include <stdlib.h>
#include <string.h>

#include "common/os/arguments.h"
#include "common/os/process.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size), *words[16];
    int count = 0, port = 1;
    for (char *rest = text; rest && count < (int)COUNT_OF(words);)
        words[count++] = strsep(&rest, "\n");

    const char *name = "";
    bool quiet = false;
    const Option options[] = {
        {"port", .number = &port, 1, 65535}, {"name", .text = &name}, {"quiet", .flag = &quiet}};
    const Command command = {"fuzz", "", options, COUNT_OF(options), 1, 2};
    int status = arguments_read(&command, words, &count);
    if (status == ARGUMENTS_OK ? count < 1 || count > 2
                               : status != EXIT_OK && status != EXIT_WRONG_CALL)
        abort();
    if (port < 1 || port > 65535 || strlen(name) > size)
        abort();
    free(text);
    return 0;
}
