/* The subcommands. Each takes the words after its name and returns the status to exit with. */
#pragma once

int flip_command(char **words, int count);
int play_command(char **words, int count);
