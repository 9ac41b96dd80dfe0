/* Command lines, read the same way by every program: `--name VALUE`, `--name=VALUE`, switches and
 * operands in any order, `--` before operands that start with a dash, `--help` and `--version`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "common/base/util.h"

/* Exactly one of `text`, `number` and `flag` says where the value goes. */
typedef struct {
    const char *name; /* without the dashes */
    const char **text;
    int *number;
    int min, max;
    bool *flag;
} Option;

typedef struct {
    const char *program;
    const char *usage; /* printed for --help */
    const Option *options;
    size_t option_count;
    int min_operands, max_operands;
} Command;

enum {
    ARGUMENTS_OK = -1,
};

/* Reads `words`, which leave out the program and subcommand, then moves the operands to their front
 * and sets `count` to their number. Returns ARGUMENTS_OK, or has printed an answer or a complaint
 * and returns the status to exit with. */
int arguments_read(const Command *command, char **words, int *count);

/* Stores `value`, or complains about the setting called `source` and returns false. */
bool option_assign(const Command *command, const Option *option, const char *source,
                   const char *value);

/* Complains on standard error, points to --help and returns EXIT_WRONG_CALL. */
int wrong_call(const char *program, const char *format, ...) PRINTF_LIKE(2, 3);
