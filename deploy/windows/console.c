/* darkroom.com: runs darkroom.exe and waits for it. A shell does not wait for a windowed program,
 * and so would lose its exit status and compete with it for the keyboard; but given `darkroom`, it
 * prefers the .com. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768,
};

/* Ctrl+C is for the game to answer. */
static BOOL WINAPI keep_waiting(DWORD event)
{
    return event == CTRL_C_EVENT;
}

static BOOL start_game(PROCESS_INFORMATION *game)
{
    wchar_t path[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    if (length < 3 || length == LONGEST_PATH)
        return FALSE;
    wmemcpy(path + length - 3, L"exe", 3);

    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    return CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, game);
}

int main(void)
{
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    PROCESS_INFORMATION game;
    if (!start_game(&game)) {
        fputs("darkroom: cannot start darkroom.exe, which belongs in the same folder\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
