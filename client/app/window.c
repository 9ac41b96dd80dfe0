#include "client/app/window.h"

#include <stdio.h>
#include <string.h>

#include "client/art/art.h"
#include "client/platform/platform.h"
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

SDL_Point window_size_for(const Settings *settings, SDL_Rect desktop)
{
    /* A frame and a title bar come on top, though the smallest desktops have no room to give. */
    int room_across = max_i32(desktop.w - 32, min_i32(desktop.w, 960));
    int room_down = max_i32(desktop.h - 80, min_i32(desktop.h, 540));
    SDL_Point size = {settings->window_width, settings->window_height};
    if (size.x == 0 || size.y == 0) {
        int usual = desktop.w >= 2400 && desktop.h >= 1300 ? 1920 : 1280;
        size.x = min_i32(usual, min_i32(room_across, room_down * 16 / 9));
        size.y = size.x * 9 / 16;
    } else if (size.x > desktop.w || size.y > desktop.h) {
        size = (SDL_Point){min_i32(size.x, room_across), min_i32(size.y, room_down)};
    }
    return (SDL_Point){max_i32(size.x, UI_MIN_WIDTH), max_i32(size.y, UI_MIN_HEIGHT)};
}

static SDL_Window *create_window(const Settings *settings)
{
    SDL_Rect desktop = {0, 0, 1920, 1080};
    SDL_GetDisplayUsableBounds(0, &desktop);
    SDL_Point size = window_size_for(settings, desktop);
    return SDL_CreateWindow("Darkroom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                            size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

bool window_find_display(void)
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
    return true;
}

bool window_open(const Settings *settings, SDL_Window **window, SDL_Renderer **renderer)
{
    *window = create_window(settings);
    *renderer = *window ? SDL_CreateRenderer(*window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (*window && !*renderer)
        *renderer = SDL_CreateRenderer(*window, -1, SDL_RENDERER_SOFTWARE);
    if (!*renderer) {
        char reason[256];
        SDL_SetError("cannot open a window: %s", SDL_GetErrorMsg(reason, sizeof reason));
        return false;
    }
    platform_steer_typing(NULL);
    /* A page has the size that it is given, and an icon of its own. */
    if (platform_tab())
        return true;
    SDL_SetWindowMinimumSize(*window, UI_MIN_WIDTH, UI_MIN_HEIGHT);
    SDL_Surface *icon = art_surface(ART_ICON, 128);
    if (icon)
        SDL_SetWindowIcon(*window, icon);
    SDL_FreeSurface(icon);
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
