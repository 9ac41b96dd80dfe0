#include "client/scene/scene.h"

#include <stdlib.h>

#include "client/scene/picture.h"
#include "client/scene/sprites.h"

struct Scene {
    SDL_Renderer *renderer;
    Picture *picture;
    Picture *thumbnails;  /* kept for its art */
    SDL_Texture *texture; /* what the lens shows */
    View view;            /* these three as last drawn */
    Lens lens;
    SDL_Rect area;
    SpriteCache sprites;
};

Scene *scene_create(SDL_Renderer *renderer)
{
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->renderer = renderer;
    scene->view.zoom = scene->lens.step = 1;
    scene->picture = picture_create();
    scene->thumbnails = picture_create();
    if (!scene->picture || !scene->thumbnails) {
        scene_destroy(scene);
        return NULL;
    }
    scene->picture->rig.may_draft = true;
    return scene;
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
    scene->picture->camera = (SceneCamera){0};
}

void scene_edit_level(Scene *scene, const Level *level)
{
    picture_edit_level(scene->picture, level);
}

void scene_set_options(Scene *scene, SceneOptions options)
{
    scene->picture->stage.options = options;
}

void scene_set_camera(Scene *scene, SceneCamera camera)
{
    scene->picture->camera = camera;
}

void scene_add_events(Scene *scene, Events events)
{
    scene->picture->stage.events |= events;
}

void scene_ping(Scene *scene, SpiritId from, Point at)
{
    picture_ping(scene->picture, from, at);
}

static void upload_all(Scene *scene)
{
    const Rig *rig = &scene->picture->rig;
    void *pixels;
    int pitch;
    if (SDL_LockTexture(scene->texture, NULL, &pixels, &pitch) != 0)
        return;
    lens_project(&rig->lens, &rig->canvas->view, rig->canvas->pixels,
                 (SDL_Rect){0, 0, scene->area.w, scene->area.h}, pixels, pitch);
    SDL_UnlockTexture(scene->texture);
}

/* Not by locking, after which OpenGL ES would send the whole texture for each run. */
static void upload_painted(Scene *scene)
{
    const Rig *rig = &scene->picture->rig;
    const Canvas *canvas = rig->canvas;
    SDL_Rect window = canvas->view.window;
    uint32_t *strip = malloc((size_t)window.w * (size_t)canvas->view.cell * sizeof *strip);
    for (SDL_Rect run = {0}; strip && cells_next_run(&canvas->painted, &run);) {
        SDL_Rect part = overlap_of(run, window);
        part.x -= (int)rig->lens.origin.x;
        part.y -= (int)rig->lens.origin.y;
        int pitch = part.w * (int)sizeof *strip;
        lens_project(&rig->lens, &canvas->view, canvas->pixels, part, strip, pitch);
        SDL_UpdateTexture(scene->texture, &part, strip, pitch);
    }
    free(strip);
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
    const Rig *rig = &scene->picture->rig;
    if (area.w != scene->area.w || area.h != scene->area.h)
        drop_texture(scene);
    scene->view = rig->canvas->view;
    scene->lens = (Lens){.origin = rig->lens.origin, .step = rig->lens.step};
    scene->area = area;
    if (scene->texture && !rig->lens.moved && rig->lens.step == 1) {
        upload_painted(scene);
    } else {
        if (!scene->texture)
            scene->texture = SDL_CreateTexture(scene->renderer, SDL_PIXELFORMAT_RGB888,
                                               SDL_TEXTUREACCESS_STREAMING, area.w, area.h);
        if (!scene->texture)
            return false;
        upload_all(scene);
    }
    return SDL_RenderCopy(scene->renderer, scene->texture, NULL, &area) == 0;
}

bool scene_is_sharp(const Scene *scene)
{
    const Rig *rig = &scene->picture->rig;
    return !rig->canvas || rig_is_sharp(rig);
}

bool scene_can_follow(const Scene *scene)
{
    const Camera *camera = &scene->picture->rig.camera;
    return camera->close != camera->whole;
}

SDL_FPoint scene_to_screen(const Scene *scene, Point at)
{
    SDL_FPoint point = lens_to_screen(&scene->lens, &scene->view, vec_of(at));
    return (SDL_FPoint){point.x + (float)scene->area.x, point.y + (float)scene->area.y};
}

Point scene_to_world(const Scene *scene, SDL_FPoint at)
{
    SDL_FPoint point = {at.x - (float)scene->area.x, at.y - (float)scene->area.y};
    return point_of(lens_from_screen(&scene->lens, &scene->view, point));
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
