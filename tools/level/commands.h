/* The subcommands of darkroom-level. Each takes the words after its name and returns the status to
 * exit with. */
#pragma once

#include "common/os/arguments.h"
#include "common/os/process.h"

#define PROGRAM "darkroom-level"

extern const char usage[];

int command_check(char **words, int count);
int command_lightmap(char **words, int count);
int command_solve(char **words, int count);
int command_audit(char **words, int count);
int command_play(char **words, int count);
