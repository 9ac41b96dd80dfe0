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
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "C:/Windows/Fonts/msyh.ttc",
    "/System/Library/Fonts/PingFang.ttc",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
};

typedef enum {
    COVERS_NOTHING,
    COVERS_LATIN,
    COVERS_CHINESE,
} Coverage;

static Coverage coverage_of(const char *path)
{
    enum {
        SIMPLIFIED_LAMP = 0x706F,
        TRADITIONAL_LAMP = 0x71C8
    };
    TTF_Font *font = TTF_OpenFont(path, 12);
    if (!font)
        return COVERS_NOTHING;
    bool chinese =
        TTF_GlyphIsProvided(font, SIMPLIFIED_LAMP) && TTF_GlyphIsProvided(font, TRADITIONAL_LAMP);
    TTF_CloseFont(font);
    return chinese ? COVERS_CHINESE : COVERS_LATIN;
}

static void consider(const char *folder, const char *name, char *best, Coverage *best_coverage)
{
    char path[FONT_PATH_SIZE];
    if (*best_coverage == COVERS_CHINESE || !folder || !name ||
        snprintf(path, sizeof path, "%s%s", folder, name) >= (int)sizeof path)
        return;
    Coverage coverage = coverage_of(path);
    if (coverage > *best_coverage) {
        *best_coverage = coverage;
        SDL_strlcpy(best, path, FONT_PATH_SIZE);
    }
}

bool font_file_find(char path[FONT_PATH_SIZE])
{
    Coverage coverage = COVERS_NOTHING;
    consider("", SDL_getenv("DARKROOM_FONT"), path, &coverage);
    char *folder = SDL_GetBasePath();
    for (size_t i = 0; i < COUNT_OF(beside_program); i++)
        consider(folder, beside_program[i], path, &coverage);
    SDL_free(folder);
    for (size_t i = 0; i < COUNT_OF(in_system); i++)
        consider("", in_system[i], path, &coverage);
    return coverage != COVERS_NOTHING;
}
