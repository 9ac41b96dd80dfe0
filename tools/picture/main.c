/* darkroom-picture: a level at some tick of a route, as a PNG file, or a film of it as many. It
 * needs no display. */

#include <SDL_image.h>
#include <stdio.h>

#include "client/scene/picture.h"
#include "common/load/load.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

static const char PROGRAM[] = "darkroom-picture";
static const char USAGE[] = "Usage: darkroom-picture LEVEL OUT.png [OPTION...]\n"
                            "\n"
                            "Draws a level file, or a built-in level such as light-and-shadow/03.\n"
                            "\n"
                            "  --tick N       after N ticks of the route (default 0)\n"
                            "  --frames N     that many, 20 to the second, as OUT-001.png and on\n"
                            "  --route ROUTE  a route file; a built-in level has its own\n"
                            "  --width N      in pixels (default 1280)\n"
                            "  --height N     in pixels (default 720)\n"
                            "  --outline      with the outline along the deadly boundary\n"
                            "  --unmasked     a dark level without its mask\n";

enum {
    SMALLEST_SIDE = 16,
    LARGEST_SIDE = 8192,
    WARM_UP_TICKS = 90, /* are drawn before the one that is saved, so that its effects are in it */
    TICKS_PER_FRAME = 3,
    MOST_FRAMES = 999,
};

typedef struct {
    const char *route;
    int tick, frames, width, height;
    bool outline, unmasked;
} Request;

static bool save(const Picture *picture, const char *path, int frame, const Request *request)
{
    char numbered[FILENAME_MAX];
    if (request->frames > 0) {
        const char *extension = SDL_strrchr(path, '.');
        int stem = extension ? (int)(extension - path) : (int)SDL_strlen(path);
        SDL_snprintf(numbered, sizeof numbered, "%.*s-%03d.png", stem, path, frame + 1);
        path = numbered;
    }
    SDL_Surface *surface = picture_surface(picture);
    bool saved = surface && IMG_SavePNG(surface, path) == 0;
    SDL_FreeSurface(surface);
    return saved;
}

/* Ticks before the first show the start, and those past the route's end have no keys. */
static bool play(Picture *picture, const Level *level, const Route *route, const Request *request,
                 const char *path)
{
    static const Keys no_keys[SPIRIT_COUNT];
    World world;
    world_start(level, &world);
    picture_set_level(picture, level, false);
    picture->stage.options.outline = request->outline;
    SceneFrame frame = {&world, &world, .seconds = 1.0f / TICKS_PER_SECOND};
    for (int tick = -WARM_UP_TICKS, saved = 0; saved < SDL_max(request->frames, 1); tick++) {
        if (tick >= 0)
            picture->stage.events =
                world_step(level, &world, tick < (int)route->ticks ? route->keys[tick] : no_keys);
        if (tick >= request->tick - WARM_UP_TICKS &&
            !picture_paint(picture, &frame, request->width, request->height)) {
            SDL_OutOfMemory();
            return false;
        }
        if (tick + 1 == request->tick + saved * TICKS_PER_FRAME &&
            !save(picture, path, saved++, request))
            return false;
    }
    return true;
}

static int film(const Level *level, const Route *route, const Request *request, const char *path)
{
    Picture *picture = picture_create();
    if (!picture)
        SDL_OutOfMemory();
    bool saved = picture && play(picture, level, route, request, path);
    if (!saved)
        fprintf(stderr, "%s: %s: %s\n", PROGRAM, path, SDL_GetError());
    picture_destroy(picture);
    return saved ? EXIT_OK : EXIT_NEGATIVE;
}

static int draw(const char *argument, const char *path, const Request *request)
{
    Level level;
    LevelSource source;
    Diagnostics report = {0};
    if (!load_level(&level, &source, argument, &report)) {
        diagnostics_print_error(&report, argument, stderr);
        return EXIT_NEGATIVE;
    }
    const char *route_name = request->route ? request->route : argument;
    bool needs_route =
        request->route || ((request->tick > 0 || request->frames > 0) && source.id[0]);
    level_source_free(&source);
    Route route = {0};
    if (needs_route && !load_route(&route, route_name, &report)) {
        diagnostics_print_error(&report, route_name, stderr);
        return EXIT_NEGATIVE;
    }
    level.dark &= !request->unmasked;
    int status = film(&level, &route, request, path);
    route_free(&route);
    return status;
}

int main(int argc, char **argv)
{
    process_prepare();
    Request request = {.width = 1280, .height = 720};
    const Option options[] = {
        {"tick", .number = &request.tick, .max = ROUTE_MAX_TICKS},
        {"frames", .number = &request.frames, .min = 1, .max = MOST_FRAMES},
        {"route", .text = &request.route},
        {"width", .number = &request.width, .min = SMALLEST_SIDE, .max = LARGEST_SIDE},
        {"height", .number = &request.height, .min = SMALLEST_SIDE, .max = LARGEST_SIDE},
        {"outline", .flag = &request.outline},
        {"unmasked", .flag = &request.unmasked},
    };
    const Command command = {PROGRAM, USAGE, options, COUNT_OF(options), 2, 2};
    int count = argc - 1;
    int status = arguments_read(&command, argv + 1, &count);
    return status == ARGUMENTS_OK ? draw(argv[1], argv[2], &request) : status;
}
