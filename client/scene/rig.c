#include "client/scene/rig.h"

#include "common/base/util.h"

/* A canvas is shown at no less than this share of its size, which bounds a frame's work. */
static const float LEAST_STRETCH = 0.75f;
static const double PREPARING_SECONDS = 0.003; /* of a frame */

void rig_drop_canvases(Rig *rig)
{
    canvas_destroy(rig->canvas);
    canvas_destroy(rig->spare);
    rig->canvas = rig->spare = NULL;
}

void rig_expect_edit(Rig *rig, const Level *edited)
{
    if (rig->canvas)
        canvas_expect_edit(rig->canvas, edited);
    if (rig->spare)
        canvas_expect_edit(rig->spare, edited);
}

void rig_free(Rig *rig)
{
    rig_drop_canvases(rig);
    lens_free(&rig->lens);
    for (size_t i = 0; i < COUNT_OF(rig->atlases); i++)
        atlas_set_zoom(&rig->atlases[i], 0);
}

static Framing framing_for(SceneCamera options, int width, int height)
{
    SDL_Rect all = {0, 0, width, height}, clear;
    return (Framing){width, height, SDL_IntersectRect(&options.clear, &all, &clear) ? clear : all,
                     options.density, options.cell > 0};
}

static bool framings_equal(const Framing *a, const Framing *b)
{
    return a->width == b->width && a->height == b->height && a->density == b->density &&
           a->is_held == b->is_held && SDL_RectEquals(&a->clear, &b->clear);
}

static float smallest_size(const Camera *camera, int cell)
{
    return greater((float)cell * LEAST_STRETCH, (float)camera->whole);
}

/* Sees that the spare is of the size that the camera wants. */
static bool order_spare(Rig *rig, const Level *level)
{
    int cell = rig->camera.wanted;
    if (rig->spare && rig->spare->view.cell == cell)
        return true;
    canvas_destroy(rig->spare);
    View view =
        view_of_size(level, cell, camera_overhang(&rig->camera, smallest_size(&rig->camera, cell)));
    bool second =
        rig->canvas ? rig->canvas->atlas == rig->atlases : rig->atlases[1].zoom == view.zoom;
    rig->spare = canvas_create(level, &rig->atlases[second], &view);
    return rig->spare != NULL;
}

/* True once there is nothing left to do. */
static bool prepare_spare(Rig *rig)
{
    Canvas *spare = rig->spare;
    SDL_FPoint corner = view_to_canvas(&spare->view, camera_last_corner(&rig->camera));
    SDL_Rect window = {(int)corner.x, (int)corner.y, rig->lens.width, rig->lens.height};
    Uint64 deadline = SDL_GetPerformanceCounter() +
                      (Uint64)(PREPARING_SECONDS * (double)SDL_GetPerformanceFrequency());
    while (atlas_catch_up(spare->atlas, rig->canvas->atlas) || canvas_prepare(spare, window))
        if (SDL_GetPerformanceCounter() >= deadline)
            return false;
    return true;
}

static void swap_canvases(Rig *rig)
{
    Canvas *next = rig->spare;
    rig->spare = rig->canvas;
    rig->canvas = next;
    rig->lens.step = 0; /* so that it counts as moved */
}

bool rig_follow(Rig *rig, const Stage *stage, SceneCamera options, int width, int height)
{
    Camera *camera = &rig->camera;
    Framing framing = framing_for(options, width, height);
    if (!rig->canvas || !framings_equal(&framing, &camera->framing)) {
        rig_drop_canvases(rig);
        camera_frame(camera, stage->level, framing);
        if (!lens_resize(&rig->lens, width, height))
            return false;
    }
    if (framing.is_held)
        camera_hold(camera, options.cell, options.origin);
    else
        camera_aim(camera, stage, options.follow);
    /* A picture that is held still gets no more frames in which to finish a zoom. */
    bool jump = !rig->canvas || framing.is_held || (stage->cut && stage->options.reduced_motion) ||
                (stage->seconds == 0 && camera->size.value != (float)camera->wanted);
    if (jump)
        camera_jump(camera);
    if (!rig->canvas || rig->canvas->view.cell != camera->wanted) {
        if (!order_spare(rig, stage->level))
            return false;
        if (jump ||
            (prepare_spare(rig) && camera->size.value >= smallest_size(camera, camera->wanted)))
            swap_canvases(rig);
    }
    View *view = &rig->canvas->view;
    if (stage->seconds > 0 && !framing.is_held)
        camera_glide(camera, stage->seconds, smallest_size(camera, view->cell));
    view->window = lens_point(&rig->lens, view, camera_corner(camera), camera->size.value);
    return true;
}
