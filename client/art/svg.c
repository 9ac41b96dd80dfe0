#include "client/art/svg.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

SDL_Rect svg_view_box(const char *svg)
{
    char *at = strstr(svg, "viewBox=") + strlen("viewBox='");
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = (int)strtol(at, &at, 10);
    return (SDL_Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

/* The size is written into the root element, because SDL_image takes none before version 2.6. */
SDL_Surface *svg_render(const char *svg, int width)
{
    const char *rest = strchr(svg, '>');
    SDL_Rect box = svg_view_box(svg);
    char *sized;
    int size =
        SDL_asprintf(&sized, "%.*s width='%d' height='%d' preserveAspectRatio='xMinYMin meet'%s",
                     (int)(rest - svg), svg, width, (box.h * width + box.w - 1) / box.w, rest);
    if (size < 0)
        return NULL;
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(sized, size), SDL_TRUE, "SVG");
    SDL_free(sized);
    return surface;
}
