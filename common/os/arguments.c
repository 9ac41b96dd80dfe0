#include "common/os/arguments.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/version.h"
#include "common/os/process.h"

int wrong_call(const char *program, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    fprintf(stderr, "%s: ", program);
    vfprintf(stderr, format, args);
    fprintf(stderr, "\nTry '%s --help'.\n", program);
    va_end(args);
    return EXIT_WRONG_CALL;
}

bool option_assign(const Command *command, const Option *option, const char *source,
                   const char *value)
{
    if (option->text) {
        *option->text = value;
        return true;
    }
    char *end;
    long long number = strtoll(value, &end, 10);
    if (end == value || *end != '\0' || number < option->min || number > option->max) {
        wrong_call(command->program, "%s must be a whole number from %d to %d, not '%s'", source,
                   option->min, option->max, value);
        return false;
    }
    *option->number = (int)number;
    return true;
}

static const Option *find_option(const Command *command, const char *word)
{
    if (strncmp(word, "--", 2) != 0)
        return NULL;
    const char *name = word + 2;
    size_t length = strcspn(name, "=");
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (strlen(option->name) == length && strncmp(option->name, name, length) == 0)
            return option;
    }
    return NULL;
}

/* Reads the option at `words[*at]`, and moves `at` onto its value if that is a word of its own. */
static int read_option(const Command *command, char **words, int count, int *at)
{
    const char *word = words[*at];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        fputs(command->usage, stdout);
        return EXIT_OK;
    }
    if (strcmp(word, "--version") == 0) {
        printf("%s %s\n", command->program, darkroom_version());
        return EXIT_OK;
    }

    const Option *option = find_option(command, word);
    if (!option)
        return wrong_call(command->program, "unknown option '%.*s'", (int)strcspn(word, "="), word);
    const char *equals = strchr(word, '=');
    if (option->flag) {
        *option->flag = true;
        return equals ? wrong_call(command->program, "--%s takes no value", option->name)
                      : ARGUMENTS_OK;
    }
    if (!equals && *at + 1 == count)
        return wrong_call(command->program, "--%s needs a value", option->name);

    char source[64];
    snprintf(source, sizeof source, "--%s", option->name);
    const char *value = equals ? equals + 1 : words[++*at];
    return option_assign(command, option, source, value) ? ARGUMENTS_OK : EXIT_WRONG_CALL;
}

int arguments_read(const Command *command, char **words, int *count)
{
    int operands = 0;
    bool only_operands = false;
    for (int at = 0; at < *count; at++) {
        if (only_operands || words[at][0] != '-' || words[at][1] == '\0') {
            words[operands++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            only_operands = true;
        } else {
            int status = read_option(command, words, *count, &at);
            if (status != ARGUMENTS_OK)
                return status;
        }
    }
    *count = operands;
    if (operands < command->min_operands)
        return wrong_call(command->program, "an argument is missing");
    if (operands > command->max_operands)
        return wrong_call(command->program, "unexpected argument '%s'",
                          words[command->max_operands]);
    return ARGUMENTS_OK;
}
