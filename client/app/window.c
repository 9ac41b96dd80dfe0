#include "client/app/window.h"

#include <stdio.h>
#include <string.h>

#include "client/art/art.h"
#include "client/ui/theme.h"
#include "common/base/util.h"

static void set_hints(void)
{
    SDL_SetHint("SDL_APP_NAME", "Darkroom");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
}

/* With no display SDL falls back on a driver that shows nothing, which only a test asks for. */
static bool has_display(void)
{
    const char *asked = SDL_getenv("SDL_VIDEODRIVER"), *driver = SDL_GetCurrentVideoDriver();
    if (asked && asked[0])
        return true;
    if (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
        strcmp(driver, "evdev") != 0)
        return true;
    SDL_SetError("none was found");
    return false;
}

static SDL_Window *create_window(void)
{
    int width = 1280, height = 720;
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        width = clamp_i32(min_i32(desktop.w, desktop.h * 16 / 9), UI_MIN_WIDTH, width);
        if (desktop.w >= 2400 && desktop.h >= 1300)
            width = 1920;
        height = max_i32(width * 9 / 16, UI_MIN_HEIGHT);
    }
    return SDL_CreateWindow("Darkroom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                            height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

bool window_open(SDL_Window **window, SDL_Renderer **renderer)
{
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        fprintf(stderr,
                "darkroom: the game needs a display (%s).\n"
                "Start it from a desktop. These need no display:\n"
                "  darkroom flip --text   Gravity Flip in the terminal\n"
                "  darkroom-server        a dedicated server\n"
                "  darkroom-level         checks, solves and plays levels\n"
                "  darkroom-bot           a player without a window\n",
                SDL_GetError());
        return false;
    }
    /* The game is whole without controllers. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);

    *window = create_window();
    *renderer = *window ? SDL_CreateRenderer(*window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (*window && !*renderer)
        *renderer = SDL_CreateRenderer(*window, -1, SDL_RENDERER_SOFTWARE);
    if (!*renderer) {
        fprintf(stderr, "darkroom: cannot open a window: %s\n", SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(*window, UI_MIN_WIDTH, UI_MIN_HEIGHT);
    SDL_Surface *icon = art_surface(ART_ICON, 128);
    if (icon)
        SDL_SetWindowIcon(*window, icon);
    SDL_FreeSurface(icon);
    /* An input method would swallow W, A and D. */
    SDL_StopTextInput();
    return true;
}

void window_close(SDL_Window *window, SDL_Renderer *renderer)
{
    if (renderer)
        SDL_DestroyRenderer(renderer);
    if (window)
        SDL_DestroyWindow(window);
    SDL_Quit();
}
