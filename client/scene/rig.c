#include "client/scene/rig.h"

#include "common/base/util.h"

/* A canvas is shown at no less than this share of its size, which bounds a frame's work. */
static const float LEAST_STRETCH = 0.75f;
/* From the start of a frame's picture. */
static const double PREPARING_SECONDS = 0.006, PREPARING_SECONDS_A_PIXEL = 3e-9;

enum {
    BARE_SHARE = 6,  /* a frame paints the backdrop of at most a sixth of the screen */
    DRAFT_SHARE = 3, /* a draft's cell is at most a third of the size */
};

void rig_drop_canvases(Rig *rig)
{
    canvas_destroy(rig->canvas);
    canvas_destroy(rig->spare);
    rig->canvas = rig->spare = NULL;
    rig->is_spare_ready = false;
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

/* One of few sizes, so that its art is seldom rasterised anew. */
static int draft_cell(const Camera *camera)
{
    int cell = 1;
    while ((float)(2 * cell * DRAFT_SHARE) <= camera->size.value)
        cell *= 2;
    return cell;
}

static Vec overhang_for(const Camera *camera, int cell)
{
    return camera_overhang(camera, smallest_size(camera, cell));
}

static bool is_wanted(const Camera *camera, const Canvas *canvas)
{
    Vec overhang = overhang_for(camera, camera->wanted);
    return canvas && canvas->view.cell == camera->wanted &&
           (float)canvas->view.margin_x > overhang.x && (float)canvas->view.margin_y > overhang.y;
}

bool rig_is_sharp(const Rig *rig)
{
    return is_wanted(&rig->camera, rig->canvas);
}

/* In place of the spare, with the atlas that the canvas does not use. */
static bool make_spare(Rig *rig, const Level *level, int cell)
{
    canvas_destroy(rig->spare);
    View view = view_of_size(level, cell, overhang_for(&rig->camera, cell));
    bool second =
        rig->canvas ? rig->canvas->atlas == rig->atlases : rig->atlases[1].zoom == view.zoom;
    rig->spare = canvas_create(level, &rig->atlases[second], &view);
    rig->is_spare_ready = false;
    return rig->spare != NULL;
}

static void swap_canvases(Rig *rig)
{
    Canvas *next = rig->spare;
    rig->spare = rig->canvas;
    rig->canvas = next;
    rig->is_spare_ready = false;
    rig->lens.step = 0; /* so that it counts as moved */
}

static SDL_Rect window_on(const Rig *rig, const Canvas *canvas, Vec corner, float size)
{
    SDL_FPoint origin = view_to_canvas(&canvas->view, corner);
    float step = (float)canvas->view.cell / size;
    return (SDL_Rect){(int)origin.x, (int)origin.y, (int)((float)rig->lens.width * step),
                      (int)((float)rig->lens.height * step)};
}

/* Whether it can show what the camera sees now, within one frame. */
static bool can_serve(const Rig *rig, const Canvas *canvas)
{
    const Camera *camera = &rig->camera;
    if (!canvas || camera->size.value < (float)canvas->view.cell * LEAST_STRETCH)
        return false;
    SDL_Rect window = window_on(rig, canvas, camera_corner(camera), camera->size.value);
    return !rig->may_draft || canvas->view.cell <= draft_cell(camera) ||
           canvas_bare_pixels(canvas, window) <= rig->lens.width * rig->lens.height / BARE_SHARE;
}

static bool choose_canvas(Rig *rig, const Level *level, bool has_jumped)
{
    const Camera *camera = &rig->camera;
    bool at_once = has_jumped && !rig->may_draft;
    if (!rig_is_sharp(rig) && (rig->is_spare_ready || at_once)) {
        if (!is_wanted(camera, rig->spare) && !make_spare(rig, level, camera->wanted))
            return false;
        if (can_serve(rig, rig->spare))
            swap_canvases(rig);
    }
    if (!can_serve(rig, rig->canvas)) {
        if (!make_spare(rig, level, draft_cell(camera)))
            return false;
        swap_canvases(rig);
        rig->deadline = 0;
    }
    return rig_is_sharp(rig) || is_wanted(camera, rig->spare) ||
           make_spare(rig, level, camera->wanted);
}

/* A larger window has longer frames in any case. */
static Uint64 deadline_for(int width, int height)
{
    double seconds = fmax(PREPARING_SECONDS, PREPARING_SECONDS_A_PIXEL * width * height);
    return SDL_GetPerformanceCounter() + (Uint64)(seconds * (double)SDL_GetPerformanceFrequency());
}

bool rig_follow(Rig *rig, const Stage *stage, SceneCamera options, int width, int height)
{
    Camera *camera = &rig->camera;
    Framing framing = framing_for(options, width, height);
    bool is_reframed = !rig->canvas || !framings_equal(&framing, &camera->framing);
    rig->deadline = is_reframed ? 0 : deadline_for(width, height);
    if (is_reframed) {
        camera_frame(camera, stage->level, framing);
        if (!lens_resize(&rig->lens, width, height))
            return false;
    }
    if (framing.is_held)
        camera_hold(camera, options.cell, options.origin);
    else
        camera_aim(camera, stage, options.follow);
    bool jumps = is_reframed || framing.is_held || (stage->cut && stage->options.reduced_motion) ||
                 (stage->seconds == 0 && camera->size.value != (float)camera->wanted);
    if (jumps)
        camera_jump(camera);
    else if (stage->seconds > 0)
        camera_glide(camera, stage->seconds, smallest_size(camera, rig->canvas->view.cell));
    if (!choose_canvas(rig, stage->level, jumps))
        return false;
    View *view = &rig->canvas->view;
    view->window = lens_point(&rig->lens, view, camera_corner(camera), camera->size.value);
    return true;
}

void rig_paint(Rig *rig, const Stage *stage, const CirclePool *circles)
{
    canvas_paint(rig->canvas, &stage->world, circles, &stage->layers);
    if (rig_is_sharp(rig) || rig->deadline == 0)
        return;
    /* It takes over as soon as it may be shown, which can be before the camera has arrived. */
    const Camera *camera = &rig->camera;
    Canvas *spare = rig->spare;
    SDL_Rect window =
        camera->size.value >= (float)camera->wanted * LEAST_STRETCH
            ? window_on(rig, spare, camera_corner(camera), camera->size.value)
            : window_on(rig, spare, camera_last_corner(camera), (float)camera->wanted);
    do
        rig->is_spare_ready =
            !atlas_catch_up(spare->atlas, rig->canvas->atlas) &&
            !canvas_prepare(spare, window, &stage->world, circles, &stage->layers);
    while (!rig->is_spare_ready && SDL_GetPerformanceCounter() < rig->deadline);
}
