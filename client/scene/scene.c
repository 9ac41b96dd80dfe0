#include "client/scene/scene.h"

#include <stdlib.h>

#include "client/scene/picture.h"
#include "client/scene/sprites.h"

struct Scene {
    SDL_Renderer *renderer;
    Picture *picture;
    Picture *thumbnails;  /* kept for its art */
    SDL_Texture *texture; /* a copy of the canvas's window */
    View view;            /* these two as last drawn */
    SDL_Rect area;
    SpriteCache sprites;
};

Scene *scene_create(SDL_Renderer *renderer)
{
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->renderer = renderer;
    scene->view.zoom = 1;
    scene->picture = picture_create();
    scene->thumbnails = picture_create();
    if (scene->picture && scene->thumbnails)
        return scene;
    scene_destroy(scene);
    return NULL;
}

static void drop_texture(Scene *scene)
{
    if (scene->texture)
        SDL_DestroyTexture(scene->texture);
    scene->texture = NULL;
}

void scene_device_reset(Scene *scene)
{
    drop_texture(scene);
    sprites_clear(&scene->sprites);
}

void scene_destroy(Scene *scene)
{
    if (!scene)
        return;
    scene_device_reset(scene);
    picture_destroy(scene->thumbnails);
    picture_destroy(scene->picture);
    free(scene);
}

void scene_set_level(Scene *scene, const Level *level)
{
    picture_set_level(scene->picture, level, true);
}

void scene_set_options(Scene *scene, SceneOptions options)
{
    scene->picture->stage.options = options;
}

void scene_add_events(Scene *scene, Events events)
{
    scene->picture->stage.events |= events;
}

void scene_ping(Scene *scene, SpiritId from, Point at)
{
    picture_ping(scene->picture, from, at);
}

static void upload(Scene *scene, SDL_Rect pixels)
{
    const Canvas *canvas = scene->picture->canvas;
    const View *view = &canvas->view;
    SDL_Rect part;
    if (!SDL_IntersectRect(&pixels, &view->window, &part))
        return;
    SDL_Rect target = {part.x - view->window.x, part.y - view->window.y, part.w, part.h};
    SDL_UpdateTexture(scene->texture, &target, &canvas->pixels[part.y * view->width + part.x],
                      view->width * (int)sizeof *canvas->pixels);
}

bool scene_draw(Scene *scene, const SceneFrame *frame, SDL_Rect area)
{
    if (!scene->picture->stage.level || SDL_RectEmpty(&area)) {
        SDL_SetError("there is no level to draw, or no room for it");
        return false;
    }
    if (!picture_paint(scene->picture, frame, area.w, area.h)) {
        SDL_OutOfMemory();
        return false;
    }
    const Canvas *canvas = scene->picture->canvas;
    if (area.w != scene->area.w || area.h != scene->area.h)
        drop_texture(scene);
    scene->view = canvas->view;
    scene->area = area;
    if (scene->texture) {
        for (SDL_Rect run = {0}; cells_next_run(&canvas->painted, &run);)
            upload(scene, run);
    } else {
        scene->texture = SDL_CreateTexture(scene->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, area.w, area.h);
        if (!scene->texture)
            return false;
        upload(scene, canvas->view.window);
    }
    return SDL_RenderCopy(scene->renderer, scene->texture, NULL, &area) == 0;
}

/* From the canvas to the screen. */
static SDL_FPoint shift_of(const Scene *scene)
{
    return (SDL_FPoint){(float)(scene->area.x - scene->view.window.x),
                        (float)(scene->area.y - scene->view.window.y)};
}

SDL_FPoint scene_to_screen(const Scene *scene, Point at)
{
    SDL_FPoint on_canvas = view_to_canvas(&scene->view, vec_of(at)), shift = shift_of(scene);
    return (SDL_FPoint){on_canvas.x + shift.x, on_canvas.y + shift.y};
}

Point scene_to_world(const Scene *scene, SDL_FPoint at)
{
    SDL_FPoint shift = shift_of(scene);
    return point_of(view_from_canvas(&scene->view, (SDL_FPoint){at.x - shift.x, at.y - shift.y}));
}

/* Painted at twice the size, where whole pixels to a cell waste less of it. */
SDL_Texture *scene_thumbnail(Scene *scene, const Level *level, int width, int height)
{
    World world;
    world_start(level, &world);
    picture_set_level(scene->thumbnails, level, false);
    SceneFrame frame = {.previous = &world, .current = &world};
    if (width <= 0 || height <= 0 ||
        !picture_paint(scene->thumbnails, &frame, 2 * width, 2 * height))
        return NULL;
    SDL_Surface *large = picture_surface(scene->thumbnails);
    SDL_Surface *halved =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Texture *texture = NULL;
    if (large && halved && SDL_SoftStretchLinear(large, NULL, halved, NULL) == 0)
        texture = SDL_CreateTextureFromSurface(scene->renderer, halved);
    SDL_FreeSurface(halved);
    SDL_FreeSurface(large);
    return texture;
}

void scene_draw_sprite(Scene *scene, Sprite sprite, SDL_FRect box, SpriteStyle style)
{
    SDL_Texture *texture =
        sprites_get(&scene->sprites, scene->renderer, sprite, (int)ceilf(greater(box.w, box.h)));
    if (!texture)
        return;
    SDL_Color tint = style.tint.a ? style.tint : (SDL_Color){255, 255, 255, 255};
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, (Uint8)(unit_clamp(1 - style.fade) * 255));
    SDL_RenderCopyExF(scene->renderer, texture, NULL, &box, style.degrees, NULL, style.flip);
}
