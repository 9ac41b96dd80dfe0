/* The subcommands. Each takes the words after its name and returns the status to exit with. */
#pragma once

int flip_command(char **words, int count);
int host_command(char **words, int count);
int join_command(char **words, int count);
int play_command(char **words, int count);
int edit_command(char **words, int count);

/* `darkroom INVITE`. */
int invite_command(const char *text);

/* `darkroom FILE` and `darkroom CODE`. */
int level_command(const char *argument);
