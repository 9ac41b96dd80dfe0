#include "client/ui/font_file.h"

#include <SDL_ttf.h>
#include <stdio.h>

#include "common/base/util.h"

static const char *const beside_program[] = {
    "wqy-microhei.ttc",
    "fonts/wqy-microhei.ttc",
    "../share/darkroom/wqy-microhei.ttc",
};

static const char *const in_system[] = {
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
    "/usr/share/fonts/wqy-microhei-fonts/wqy-microhei.ttc",
    "/usr/share/fonts/wqy-microhei/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/wqy-microhei.ttc",
    "/usr/local/share/fonts/wqy/wqy-microhei.ttc",
};

static bool opens(const char *folder, const char *name, char *path)
{
    if (!folder || !name || snprintf(path, FONT_PATH_SIZE, "%s%s", folder, name) >= FONT_PATH_SIZE)
        return false;
    TTF_Font *font = TTF_OpenFont(path, 12);
    if (font)
        TTF_CloseFont(font);
    return font != NULL;
}

bool font_file_find(char path[FONT_PATH_SIZE])
{
    bool found = opens("", SDL_getenv("DARKROOM_FONT"), path);
    char *folder = SDL_GetBasePath();
    for (size_t i = 0; !found && i < COUNT_OF(beside_program); i++)
        found = opens(folder, beside_program[i], path);
    SDL_free(folder);
    for (size_t i = 0; !found && i < COUNT_OF(in_system); i++)
        found = opens("", in_system[i], path);
    if (!found)
        path[0] = '\0';
    return found;
}
