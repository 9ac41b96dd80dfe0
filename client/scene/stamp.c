#include "client/scene/stamp.h"

#include <math.h>
#include <string.h>

#include "client/scene/spans.h"
#include "common/base/random.h"

enum {
    FIXED_ONE = 1 << 16,
};

/* Where a step along each of the art's axes leads on the canvas. */
typedef struct {
    SDL_FPoint origin, across, down;
} Placement;

void stamps_add(Stamps *stamps, Stamp stamp)
{
    if (stamp.fade < 0.995f && stamps->count < MAX_STAMPS)
        stamps->list[stamps->count++] = stamp;
}

static Vec scale_of(const Stamp *stamp)
{
    return stamp->scale.x == 0 && stamp->scale.y == 0 ? evenly(1) : stamp->scale;
}

void stamps_fold(Stamps *stamps, int first, float y, float upright)
{
    if (upright == 1)
        return;
    for (Stamp *stamp = &stamps->list[first]; stamp < &stamps->list[stamps->count]; stamp++) {
        stamp->at.y = y + (stamp->at.y - y) * upright;
        stamp->scale = scale_of(stamp);
        stamp->scale.y *= upright;
        if (upright >= 0)
            continue;
        stamp->turn = -stamp->turn;
        stamp->lean = -stamp->lean;
        stamp->clip.y = 2 * y - stamp->clip.y - stamp->clip.h;
    }
}

void stamps_fade(Stamps *stamps, int first, float fade)
{
    int end = stamps->count;
    stamps->count = first;
    for (int i = first; i < end; i++) {
        Stamp stamp = stamps->list[i];
        stamp.fade = mix(stamp.fade, 1, fade);
        stamps_add(stamps, stamp);
    }
}

void atlas_set_zoom(Atlas *atlas, float zoom)
{
    memset(atlas->used, 0, sizeof atlas->used);
    if (atlas->zoom == zoom)
        return;
    for (int id = 0; id < ART_COUNT; id++)
        art_free(&atlas->images[id]);
    atlas->zoom = zoom;
}

static const ArtImage *image_of(Atlas *atlas, ArtId id)
{
    ArtImage *image = &atlas->images[id];
    atlas->used[id] = true;
    return image->texels || art_load(image, id, atlas->zoom) ? image : NULL;
}

bool atlas_catch_up(Atlas *atlas, const Atlas *model)
{
    for (ArtId id = 0; id < ART_COUNT; id++)
        if (model->used[id] && !atlas->images[id].texels)
            return image_of(atlas, id) != NULL;
    return false;
}

static Placement place(const Stamp *stamp, const View *view)
{
    Vec scale = scale_of(stamp);
    float cosine = cosf(stamp->turn) * view->zoom, sine = sinf(stamp->turn) * view->zoom;
    float slant = -stamp->lean * scale.y;
    return (Placement){
        .origin = view_to_canvas(view, stamp->at),
        .across = {scale.x * cosine, scale.x * sine},
        .down = {slant * cosine - scale.y * sine, slant * sine + scale.y * cosine},
    };
}

static SDL_Rect rect_between(SDL_FPoint low, SDL_FPoint high)
{
    int x = (int)floorf(low.x + 0.01f), y = (int)floorf(low.y + 0.01f);
    return (SDL_Rect){x, y, (int)ceilf(high.x - 0.01f) - x, (int)ceilf(high.y - 0.01f) - y};
}

SDL_Rect stamp_bounds(const Stamp *stamp, Atlas *atlas, const View *view)
{
    const ArtImage *image = image_of(atlas, stamp->art);
    if (!image)
        return (SDL_Rect){0};
    Placement placement = place(stamp, view);
    SDL_FPoint low = {HUGE_VALF, HUGE_VALF}, high = {-HUGE_VALF, -HUGE_VALF};
    for (int corner = 0; corner < 4; corner++) {
        float u = (float)(image->box.x + (corner & 1 ? image->box.w : 0));
        float v = (float)(image->box.y + (corner & 2 ? image->box.h : 0));
        float x = placement.origin.x + u * placement.across.x + v * placement.down.x;
        float y = placement.origin.y + u * placement.across.y + v * placement.down.y;
        low = (SDL_FPoint){SDL_min(low.x, x), SDL_min(low.y, y)};
        high = (SDL_FPoint){SDL_max(high.x, x), SDL_max(high.y, y)};
    }
    SDL_Rect whole = rect_between(low, high), limit = {0, 0, view->width, view->height}, bounds;
    if (stamp->clip.w > 0) {
        Vec corner = {stamp->clip.x, stamp->clip.y};
        SDL_Rect clip =
            rect_between(view_to_canvas(view, corner),
                         view_to_canvas(view, vec_moved(corner, stamp->clip.w, stamp->clip.h)));
        SDL_Rect canvas = limit;
        SDL_IntersectRect(&clip, &canvas, &limit);
    }
    return SDL_IntersectRect(&whole, &limit, &bounds) ? bounds : (SDL_Rect){0};
}

static Brush brush_for(const Stamp *stamp, const ArtImage *image)
{
    uint32_t tint = stamp->tint ? stamp->tint : 0xffffff;
    float opacity = unit_clamp(1 - stamp->fade) * 256.5f;
    return (Brush){
        .texels = image->texels,
        .width = image->width,
        .height = image->height,
        .red = (uint32_t)((float)(tint >> 16 & 0xff) / 255 * opacity),
        .green = (uint32_t)((float)(tint >> 8 & 0xff) / 255 * opacity),
        .blue = (uint32_t)((float)(tint & 0xff) / 255 * opacity),
        .cover = (uint32_t)(unit_clamp(1 - stamp->shine) * opacity),
    };
}

void stamp_paint(const Stamp *stamp, Atlas *atlas, const View *view, uint32_t *pixels,
                 SDL_Rect area)
{
    SDL_Rect bounds = stamp_bounds(stamp, atlas, view), part;
    if (!SDL_IntersectRect(&bounds, &area, &part))
        return;
    const ArtImage *image = &atlas->images[stamp->art];
    Placement to = place(stamp, view);
    float covered = to.across.x * to.down.y - to.across.y * to.down.x;
    /* Too thin to see, and its steps would not fit a brush. */
    if (fabsf(covered) < 0.01f * view->zoom * view->zoom)
        return;
    float per_pixel = image->scale * FIXED_ONE / covered;
    float origin_u = (0.5f - (float)image->box.x * image->scale) * FIXED_ONE;
    float origin_v = (0.5f - (float)image->box.y * image->scale) * FIXED_ONE;
    Brush brush = brush_for(stamp, image);
    brush.step_u = (int32_t)(to.down.y * per_pixel);
    brush.step_v = (int32_t)(-to.across.y * per_pixel);
    /* Counted from the stamp's own left, so that it looks the same however it is cut up. */
    float x = (float)bounds.x + 0.5f - to.origin.x;
    int skipped = part.x - bounds.x;
    for (int row = part.y; row < part.y + part.h; row++) {
        float y = (float)row + 0.5f - to.origin.y;
        brush.u = (int32_t)(origin_u + (x * to.down.y - y * to.down.x) * per_pixel) +
                  skipped * brush.step_u;
        brush.v = (int32_t)(origin_v + (y * to.across.x - x * to.across.y) * per_pixel) +
                  skipped * brush.step_v;
        span_paint(&pixels[row * view->width + part.x], part.w, &brush);
    }
}

uint64_t stamp_hash(const Stamp *stamp)
{
    uint32_t words[sizeof *stamp / sizeof(uint32_t)]; /* its fields leave no padding */
    memcpy(words, stamp, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
        hash = random_mix(hash + words[i]);
    return hash;
}
