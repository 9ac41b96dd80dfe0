/* The subcommands of darkroom-level. Each takes the words after its name and returns the status to
 * exit with. */
#pragma once

#include "common/level/glyphs.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

#define PROGRAM "darkroom-level"

extern const char usage[];
extern const char *const spirit_names[SPIRIT_COUNT];

/* Says so, and returns false. */
bool out_of_memory(void);

int command_check(char **words, int count);
int command_lightmap(char **words, int count);
int command_solve(char **words, int count);
int command_audit(char **words, int count);
int command_hint(char **words, int count);
int command_measure(char **words, int count);
int command_play(char **words, int count);
int command_share(char **words, int count);
