/* The subcommands of darkroom-bot. Each takes the words after its name and returns an
 * exit status. */
#pragma once

#define BOT_PROGRAM "darkroom-bot"

extern const char bot_usage[];

int bot_host(char **words, int count);
int bot_join(char **words, int count);
int bot_load(char **words, int count);
