#include "client/scene/camera.h"

#include "common/base/util.h"

enum {
    SMALLEST_SPIRIT = 22, /* logical pixels tall */
    /* Where the screen has room for so many cells, a followed spirit is drawn a little larger. */
    ROOMY_COLUMNS = 30,
    ROOMY_ROWS = 18,
    HELD_OVERHANG = 2, /* cells */
};

static const float GLIDE_RATE = 9, AHEAD_SECONDS = 1.2f, SIZE_STEP = 1.25f;
/* In cells, on every side of two spirits. It takes more to zoom in than to stay. */
static const float ROOM_TO_STAY = 2.5f, ROOM_TO_ZOOM_IN = 4;

void camera_frame(Camera *camera, const Level *level, Framing framing)
{
    const SDL_Rect *clear = &framing.clear;
    int whole = view_fit(level, clear->w, clear->h).cell;
    int least = (int)ceilf(SMALLEST_SPIRIT * framing.density * CELL / SPIRIT_HEIGHT);
    int roomy = min_i32(min_i32(clear->w / ROOMY_COLUMNS, clear->h / ROOMY_ROWS),
                        (int)(CELL_PIXELS * framing.density));
    *camera = (Camera){
        .framing = framing,
        .extent = {(float)level->width * CELL_PIXELS, (float)level->height * CELL_PIXELS},
        .whole = whole,
        .close = whole >= least ? whole : max_i32(least, roomy),
    };
}

/* Of the clear part, in the level's pixels. */
static Vec half_of_view(const Camera *camera, float size)
{
    const SDL_Rect *clear = &camera->framing.clear;
    return (Vec){(float)clear->w / 2 / size * CELL_PIXELS,
                 (float)clear->h / 2 / size * CELL_PIXELS};
}

static float between(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

/* The view stops at the level's edges, and has a level that is smaller than itself in its middle.
 */
static Vec within_level(const Camera *camera, Vec middle, float size)
{
    if (camera->framing.is_held)
        return middle;
    Vec half = half_of_view(camera, size), extent = camera->extent;
    half = (Vec){lesser(half.x, extent.x / 2), lesser(half.y, extent.y / 2)};
    return (Vec){between(middle.x, half.x, extent.x - half.x),
                 between(middle.y, half.y, extent.y - half.y)};
}

static void aim_at_one(Camera *camera, const Stage *stage, const Spirit *spirit)
{
    Vec at = middle_of(spirit_box(spirit)), half = half_of_view(camera, (float)camera->close);
    int heading = (spirit->speed_x > 0) - (spirit->speed_x < 0);
    if (stage->cut || stage->options.reduced_motion)
        camera->ahead = 0;
    else if (heading != 0)
        camera->ahead = approach(camera->ahead, (float)heading, stage->seconds * 2 / AHEAD_SECONDS);

    /* A jump leaves the view where it is. A fall is led by as much as the glide lags. */
    float slack = lesser(3.2f * CELL_PIXELS, half.y * 0.6f), lead = 0;
    float level_y = spirit->grounded || stage->cut ? at.y : camera->level_y;
    camera->level_y = between(level_y, at.y - slack, at.y + slack);
    if (camera->level_y != level_y && stage->world.outcome == OUTCOME_PLAYING)
        lead =
            copysignf((float)spirit->speed_y / PIXEL_PER_SECOND, at.y - level_y) * 2 / GLIDE_RATE;

    camera->wanted = camera->close;
    camera->aim = (Vec){at.x + camera->ahead * lesser(4 * CELL_PIXELS, half.x * 0.45f),
                        camera->level_y + lead};
}

static void aim_at_both(Camera *camera, const Stage *stage)
{
    Vec one = middle_of(spirit_box(&stage->world.spirits[LUMEN]));
    Vec other = middle_of(spirit_box(&stage->world.spirits[UMBRA]));
    int size = camera->close;
    for (; size > camera->whole; size = (int)((float)size / SIZE_STEP)) {
        float room = CELL_PIXELS * (size > camera->wanted ? ROOM_TO_ZOOM_IN : ROOM_TO_STAY);
        Vec half = half_of_view(camera, (float)size);
        if (lesser(fabsf(one.x - other.x) / 2 + room, camera->extent.x / 2) <= half.x &&
            lesser(fabsf(one.y - other.y) / 2 + room, camera->extent.y / 2) <= half.y)
            break;
    }
    camera->wanted = max_i32(size, camera->whole);
    camera->aim = (Vec){(one.x + other.x) / 2, (one.y + other.y) / 2};
}

void camera_aim(Camera *camera, const Stage *stage, Follow follow)
{
    const World *world = &stage->world;
    if (follow == FOLLOW_NOBODY)
        camera->wanted = camera->whole;
    else if (follow == FOLLOW_BOTH)
        aim_at_both(camera, stage);
    else if (stage_shows_death(stage) && !stage->options.reduced_motion)
        aim_at_one(camera, stage, &world->spirits[world->victim]);
    else
        aim_at_one(camera, stage, &world->spirits[follow == FOLLOW_LUMEN ? LUMEN : UMBRA]);
    camera->aim = within_level(camera, camera->aim, (float)camera->wanted);
}

void camera_hold(Camera *camera, int cell, SDL_Point origin)
{
    const SDL_Rect *clear = &camera->framing.clear;
    float zoom = (float)cell / CELL_PIXELS;
    camera->wanted = cell;
    camera->aim = vec_moved(half_of_view(camera, (float)cell), (float)(clear->x - origin.x) / zoom,
                            (float)(clear->y - origin.y) / zoom);
}

/* A spring that is damped just enough not to overshoot, alike at any rate of frames. It ends
 * exactly, once it is `near`. */
static void glide(Glide *glide, float target, float seconds, float near)
{
    float away = glide->value - target, pull = (glide->speed + GLIDE_RATE * away) * seconds;
    float decay = expf(-GLIDE_RATE * seconds);
    *glide = (Glide){target + (away + pull) * decay, (glide->speed - GLIDE_RATE * pull) * decay};
    if (fabsf(glide->value - target) < near && fabsf(glide->speed) < near * GLIDE_RATE * 2)
        *glide = (Glide){target, 0};
}

void camera_glide(Camera *camera, float seconds, float smallest)
{
    glide(&camera->size, greater((float)camera->wanted, smallest), seconds * 1.5f, 0.02f);
    if (camera->size.value < smallest)
        camera->size = (Glide){smallest, 0};
    glide(&camera->x, camera->aim.x, seconds, 0.3f);
    glide(&camera->y, camera->aim.y, seconds, 0.3f);
}

void camera_jump(Camera *camera)
{
    camera->size = (Glide){(float)camera->wanted, 0};
    camera->x = (Glide){camera->aim.x, 0};
    camera->y = (Glide){camera->aim.y, 0};
}

static Vec corner_for(const Camera *camera, Vec middle, float size)
{
    const SDL_Rect *clear = &camera->framing.clear;
    Vec half = half_of_view(camera, size);
    return vec_moved(within_level(camera, middle, size),
                     -half.x - (float)clear->x / size * CELL_PIXELS,
                     -half.y - (float)clear->y / size * CELL_PIXELS);
}

Vec camera_corner(const Camera *camera)
{
    return corner_for(camera, (Vec){camera->x.value, camera->y.value}, camera->size.value);
}

Vec camera_last_corner(const Camera *camera)
{
    return corner_for(camera, camera->aim, (float)camera->wanted);
}

Vec camera_overhang(const Camera *camera, float size)
{
    const Framing *framing = &camera->framing;
    if (framing->is_held)
        return (Vec){HELD_OVERHANG, HELD_OVERHANG};
    const SDL_Rect *clear = &framing->clear;
    Vec half = half_of_view(camera, size);
    int beside = max_i32(clear->x, framing->width - clear->x - clear->w);
    int over = max_i32(clear->y, framing->height - clear->y - clear->h);
    return (Vec){greater(half.x - camera->extent.x / 2, 0) / CELL_PIXELS + (float)beside / size,
                 greater(half.y - camera->extent.y / 2, 0) / CELL_PIXELS + (float)over / size};
}
