/* darkroom: the game. */
#include <string.h>

#include "client/main/commands.h"
#include "client/main/launch.h"
#include "common/os/arguments.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/share/level_code.h"
#include "common/wire/invite.h"

static const struct {
    const char *name;
    int (*run)(char **words, int count);
} commands[] = {
    {"play", play_command}, {"edit", edit_command}, {"host", host_command},
    {"join", join_command}, {"flip", flip_command},
};

static const char usage[] =
    "Darkroom, a puzzle game for two.\n"
    "\n"
    "Usage:\n"
    "  darkroom                  the title screen\n"
    "  darkroom play [LEVEL]     two players on one screen\n"
    "  darkroom FILE, or CODE    the same, on a level's file or a friend's code\n"
    "  darkroom edit [LEVEL]     the level editor\n"
    "  darkroom host             open a room, and print its invite\n"
    "  darkroom join INVITE      join a friend's room; so does darkroom INVITE\n"
    "  darkroom flip [--text]    Gravity Flip, in the window or the terminal\n"
    "\n"
    "Each command has its own --help. Settings and progress are kept in\n"
    "DARKROOM_HOME if that is set.\n";

/* Whole or not. */
static bool is_invite(const char *text)
{
    Invite invite;
    return invite_read(text, &invite) != INVITE_MISSING || strstr(text, "darkroom:");
}

/* A file that is there, one that was meant to be, or a code, whole or not. */
static bool is_level(const char *text)
{
    FileStatus file;
    if (file_status(text, &file) == 0)
        return file.type != FILE_FOLDER;
    return level_code_is_in(text) || (strstr(text, ".level") && !is_invite(text));
}

int main(int argc, char **argv)
{
    process_prepare();
    int count = argc - 1;
    for (size_t i = 0; count > 0 && i < COUNT_OF(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argv + 2, count - 1);

    Command command = {.program = "darkroom", .usage = usage, .max_operands = count};
    int status = arguments_read(&command, argv + 1, &count);
    if (status != ARGUMENTS_OK)
        return status;
    if (count == 1 && is_level(argv[1]))
        return level_command(argv[1]);
    if (count == 1 && is_invite(argv[1]))
        return invite_command(argv[1]);
    if (count > 0)
        return wrong_call("darkroom", "there is no command called '%s'", argv[1]);
    return launch(NULL, NULL);
}
