/* platform.h for an installed game. */
#include <math.h>

#include "client/platform/platform.h"
#include "common/base/util.h"
#include "common/net/system.h"

static double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static int milliseconds_until(double moment)
{
    return (int)fmax((moment - clock_seconds()) * 1000, 0);
}

/* Keeps to about the display's rate where presenting does not wait for it. */
static void pace_frames(SDL_Window *window, double drawn_at)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    int wait = milliseconds_until(drawn_at + 0.9 / max_i32(mode.refresh_rate, 60));
    if (wait > 0)
        SDL_Delay((Uint32)wait);
}

/* Off a desktop, or with a controller plugged in, SDL waits by polling every millisecond. */
static bool sdl_can_sleep(void)
{
    static const char *const desktops[] = {"x11", "wayland", "windows", "cocoa"};
    for (size_t i = 0; i < COUNT_OF(desktops); i++)
        if (SDL_strcmp(SDL_GetCurrentVideoDriver(), desktops[i]) == 0)
            return SDL_NumJoysticks() <= 0;
    return false;
}

/* In SDL 2.0.20, SDL_PollEvent(NULL) can look at the queue without filling it. */
static bool has_events(void)
{
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1) ||
           SDL_HasEvents(SDL_USEREVENT, SDL_LASTEVENT);
}

static void sleep_until(double until)
{
    enum {
        POLL_MILLISECONDS = 20
    };
    for (int left; (left = milliseconds_until(until)) > 0 && !has_events();) {
        if (!sdl_can_sleep())
            SDL_Delay((Uint32)min_i32(left, POLL_MILLISECONDS));
        else
            SDL_WaitEventTimeout(NULL, left + 1);
    }
}

void platform_run(SDL_Window *window, TurnTaker *take_turn, void *context)
{
    for (Turn turn; !(turn = take_turn(context, clock_seconds())).is_last;) {
        pace_frames(window, turn.drawn_at);
        sleep_until(turn.next_at);
    }
}

void platform_set_full_screen(SDL_Window *window, bool full_screen)
{
    if (full_screen != ((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0))
        SDL_SetWindowFullscreen(window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool platform_left_full_screen(void)
{
    return false;
}

bool platform_is_handheld(void)
{
    return false;
}

bool platform_copy(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

/* As a path, which xdg-open and Windows both take, and which needs no escapes. */
void platform_show_folder(const char *folder)
{
    SDL_OpenURL(folder);
}

const char *platform_edit_text(const TextEntry *entry)
{
    (void)entry;
    return NULL;
}

/* An input method would swallow W, A and D, so it is on in text fields only. */
void platform_steer_typing(const SDL_Rect *caret)
{
    if (caret)
        SDL_SetTextInputRect(&(SDL_Rect){caret->x, caret->y, caret->w, caret->h});
    if (caret && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!caret && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

NetError platform_open_network(Network **opened)
{
    return system_network_open(opened, RUN_ON_THREAD);
}

const BrowserTab *platform_tab(void)
{
    return NULL;
}
