#include "client/ui/paint.h"

#include "common/base/util.h"

typedef enum {
    DECAL_DISC, /* `size` is its radius and `detail` the thickness of its rim */
    DECAL_HALO, /* `size` is its outer radius and `detail` its spread */
    DECAL_GLOW,
    DECAL_VEIL,
    DECAL_FADE, /* `detail` is a Side */
    DECAL_ICON, /* `size` is its height and `detail` an Icon */
    DECAL_ART,  /* `size` is its width and `detail` an ArtId */
} DecalKind;

enum {
    SOFT_DECAL_RADIUS = 96,
    VEIL_TILE = 256,
};

static float smooth(float amount)
{
    amount = clamp_f(amount, 0, 1);
    return amount * amount * (3 - 2 * amount);
}

/* How opaque a decal is at (x, y) from its middle. */
static float coverage(const Decal *decal, float x, float y)
{
    float size = (float)decal->size, detail = (float)decal->detail;
    float depth = size - sqrtf(x * x + y * y);
    switch (decal->kind) {
    case DECAL_DISC: return clamp_f(depth + 0.5f, 0, 1) - clamp_f(depth - detail + 0.5f, 0, 1);
    case DECAL_HALO:
        return powf(clamp_f(depth / detail, 0, 1), 2.5f) * clamp_f(detail - depth + 1, 0, 1);
    case DECAL_GLOW: return smooth(depth / size) * smooth(depth / size);
    default: {
        float along = decal->detail == SIDE_LEFT ? -x : decal->detail == SIDE_TOP ? -y : y;
        return smooth(0.5f + along / (2 * size));
    }
    }
}

static SDL_Surface *plain_night(int side)
{
    SDL_Color night = COLOR_NIGHT;
    SDL_Surface *tile = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGB888);
    if (tile)
        SDL_FillRect(tile, NULL, SDL_MapRGB(tile->format, night.r, night.g, night.b));
    return tile;
}

static SDL_Surface *rasterise(const Decal *decal)
{
    if (decal->kind == DECAL_VEIL)
        return plain_night(decal->size);
    if (decal->kind == DECAL_ICON)
        return icon_render((Icon)decal->detail, decal->size);
    if (decal->kind == DECAL_ART)
        return art_surface((ArtId)decal->detail, decal->size);

    int side = 2 * decal->size;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < side; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + y * surface->pitch / 4;
        for (int x = 0; x < side; x++) {
            float alpha =
                coverage(decal, (float)(x - decal->size) + 0.5f, (float)(y - decal->size) + 0.5f);
            row[x] = (Uint32)lroundf(alpha * 255) << 24 | 0xFFFFFF;
        }
    }
    return surface;
}

static void forget(Decal *decal)
{
    if (decal->texture)
        SDL_DestroyTexture(decal->texture);
    *decal = (Decal){0};
}

static SDL_Texture *decal_for(Painter *painter, DecalKind kind, int size, int detail)
{
    Decal *oldest = painter->decals;
    for (Decal *decal = painter->decals; decal < painter->decals + PAINT_MAX_DECALS; decal++) {
        if (decal->texture && decal->kind == (int)kind && decal->size == size &&
            decal->detail == detail) {
            decal->last_use = ++painter->uses;
            return decal->texture;
        }
        if (decal->last_use < oldest->last_use)
            oldest = decal;
    }

    forget(oldest);
    *oldest = (Decal){NULL, (int)kind, size, detail, ++painter->uses};
    SDL_Surface *surface = rasterise(oldest);
    if (!surface)
        return NULL;
    oldest->texture = SDL_CreateTextureFromSurface(painter->renderer, surface);
    SDL_FreeSurface(surface);
    bool soft = kind == DECAL_GLOW || kind == DECAL_FADE;
    SDL_SetTextureScaleMode(oldest->texture, soft ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return oldest->texture;
}

void paint_forget(Painter *painter)
{
    for (int i = 0; i < PAINT_MAX_DECALS; i++)
        forget(&painter->decals[i]);
    forget(&painter->backdrop);
}

static int pixels(const Painter *painter, float points)
{
    return (int)lroundf(points * painter->scale);
}

SDL_Rect paint_pixels(const Painter *painter, Rect rect)
{
    int x = pixels(painter, rect.x), y = pixels(painter, rect.y);
    return (SDL_Rect){x, y, pixels(painter, rect.x + rect.w) - x,
                      pixels(painter, rect.y + rect.h) - y};
}

void paint_texture(Painter *painter, SDL_Texture *texture, const SDL_Rect *part, SDL_Rect to,
                   SDL_Color color)
{
    color = color_faded(color, painter->opacity);
    if (!texture || color.a == 0 || SDL_RectEmpty(&to))
        return;
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
    SDL_RenderCopy(painter->renderer, texture, part, &to);
}

static void fill_pixels(Painter *painter, SDL_Rect rect, SDL_Color color)
{
    color = color_faded(color, painter->opacity);
    if (color.a == 0 || SDL_RectEmpty(&rect))
        return;
    SDL_SetRenderDrawBlendMode(painter->renderer,
                               color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(painter->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(painter->renderer, &rect);
}

/* Puts the quarters of a round decal in the corners of `box`. */
static void draw_corners(Painter *painter, SDL_Rect box, DecalKind kind, int radius, int detail,
                         SDL_Color color)
{
    if (radius <= 0)
        return;
    SDL_Texture *texture = decal_for(painter, kind, radius, detail);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        SDL_Rect part = {right * radius, low * radius, radius, radius};
        SDL_Rect to = {box.x + right * (box.w - radius), box.y + low * (box.h - radius), radius,
                       radius};
        paint_texture(painter, texture, &part, to, color);
    }
}

static int corner_radius(const Painter *painter, SDL_Rect box, float radius)
{
    return clamp_i32(min_i32(box.w, box.h) / 2, 0, pixels(painter, radius));
}

void paint_fill(Painter *painter, Rect rect, float radius, SDL_Color color)
{
    SDL_Rect box = paint_pixels(painter, rect);
    int r = corner_radius(painter, box, radius);
    draw_corners(painter, box, DECAL_DISC, r, r + 1, color);
    fill_pixels(painter, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, r}, color);
    fill_pixels(painter, (SDL_Rect){box.x, box.y + r, box.w, box.h - 2 * r}, color);
    fill_pixels(painter, (SDL_Rect){box.x + r, box.y + box.h - r, box.w - 2 * r, r}, color);
}

/* The software renderer blends a faded texture three times as fast as it does a fill. */
void paint_veil(Painter *painter, Rect rect, float amount)
{
    SDL_Rect box = paint_pixels(painter, rect);
    SDL_Color faded = color_faded(COLOR_WHITE, amount);
    if (faded.a == SDL_ALPHA_OPAQUE) {
        fill_pixels(painter, box, COLOR_NIGHT);
        return;
    }
    SDL_Texture *tile = decal_for(painter, DECAL_VEIL, VEIL_TILE, 0);
    for (int y = 0; y < box.h; y += VEIL_TILE) {
        for (int x = 0; x < box.w; x += VEIL_TILE) {
            SDL_Rect part = {0, 0, min_i32(box.w - x, VEIL_TILE), min_i32(box.h - y, VEIL_TILE)};
            paint_texture(painter, tile, &part, (SDL_Rect){box.x + x, box.y + y, part.w, part.h},
                          faded);
        }
    }
}

void paint_outline(Painter *painter, Rect rect, float radius, float thickness, SDL_Color color)
{
    SDL_Rect box = paint_pixels(painter, rect);
    int r = corner_radius(painter, box, radius), rim = max_i32(pixels(painter, thickness), 1);
    draw_corners(painter, box, DECAL_DISC, r, rim, color);
    for (int end = 0; end < 2; end++) {
        fill_pixels(painter, (SDL_Rect){box.x + r, box.y + end * (box.h - rim), box.w - 2 * r, rim},
                    color);
        fill_pixels(painter, (SDL_Rect){box.x + end * (box.w - rim), box.y + r, rim, box.h - 2 * r},
                    color);
    }
}

void paint_halo(Painter *painter, Rect rect, float radius, float spread, SDL_Color color)
{
    SDL_Rect box = paint_pixels(painter, rect);
    int reach = max_i32(pixels(painter, spread), 1);
    int r = corner_radius(painter, box, radius) + reach;
    box = (SDL_Rect){box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach};
    draw_corners(painter, box, DECAL_HALO, r, reach, color);

    SDL_Texture *texture = decal_for(painter, DECAL_HALO, r, reach);
    for (int end = 0; end < 2; end++) {
        paint_texture(painter, texture, &(SDL_Rect){r, end * r, 1, r},
                      (SDL_Rect){box.x + r, box.y + end * (box.h - r), box.w - 2 * r, r}, color);
        paint_texture(painter, texture, &(SDL_Rect){end * r, r, r, 1},
                      (SDL_Rect){box.x + end * (box.w - r), box.y + r, r, box.h - 2 * r}, color);
    }
}

void paint_glow(Painter *painter, Rect rect, SDL_Color color)
{
    paint_texture(painter, decal_for(painter, DECAL_GLOW, SOFT_DECAL_RADIUS, 0), NULL,
                  paint_pixels(painter, rect), color);
}

void paint_fade(Painter *painter, Rect rect, Side from, SDL_Color color)
{
    paint_texture(painter, decal_for(painter, DECAL_FADE, SOFT_DECAL_RADIUS, (int)from), NULL,
                  paint_pixels(painter, rect), color);
}

static float falloff(float x, float y)
{
    float left = 1 / (1 + x * x + y * y);
    return left * left * left;
}

/* Dithered, since so slow a gradient would otherwise show as bands. */
static void shade_backdrop(SDL_Surface *surface)
{
    float reach = 0.6f * (float)max_i32(surface->w, surface->h);
    for (int y = 0; y < surface->h; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + y * surface->pitch / 4;
        float sky = smooth(1 - (float)y / (float)surface->h);
        for (int x = 0; x < surface->w; x++) {
            float warm = falloff(1.4f * (float)x / reach - 0.2f, 1.4f * (float)y / reach + 0.1f);
            float cold = falloff((float)(surface->w - x) / reach, (float)(surface->h - y) / reach);
            float grain = (float)((x * 5 + y * 3) % 8) / 8;
            row[x] = (Uint32)(6 + 8 * sky + 40 * warm + 16 * cold + grain) << 16 |
                     (Uint32)(9 + 12 * sky + 18 * warm + 13 * cold + grain) << 8 |
                     (Uint32)(26 + 30 * sky + 44 * cold + grain);
        }
    }
}

void paint_backdrop(Painter *painter, Rect rect)
{
    SDL_Rect box = paint_pixels(painter, rect);
    Decal *kept = &painter->backdrop;
    if (kept->size != box.w || kept->detail != box.h) {
        forget(kept);
        SDL_Surface *surface =
            SDL_CreateRGBSurfaceWithFormat(0, box.w, box.h, 32, SDL_PIXELFORMAT_RGB888);
        if (!surface)
            return;
        shade_backdrop(surface);
        *kept = (Decal){SDL_CreateTextureFromSurface(painter->renderer, surface), .size = box.w,
                        .detail = box.h};
        SDL_FreeSurface(surface);
    }
    SDL_RenderCopy(painter->renderer, kept->texture, NULL, &box);
}

void paint_icon(Painter *painter, Rect rect, Icon icon, SDL_Color color)
{
    int height = pixels(painter, fminf(rect.h, rect.w / icon_aspect(icon)));
    if (icon == ICON_NONE || height <= 0)
        return;
    SDL_Texture *texture = decal_for(painter, DECAL_ICON, height, (int)icon);
    SDL_Rect box = paint_pixels(painter, rect), to = {0};
    SDL_QueryTexture(texture, NULL, NULL, &to.w, &to.h);
    to.x = box.x + (box.w - to.w) / 2;
    to.y = box.y + (box.h - to.h) / 2;
    paint_texture(painter, texture, NULL, to, color);
}

void paint_art(Painter *painter, Rect rect, ArtId art, SDL_RendererFlip flip, SDL_Color color)
{
    SDL_Rect to = paint_pixels(painter, rect);
    SDL_Texture *texture =
        decal_for(painter, DECAL_ART, max_i32(pixels(painter, rect.w), 1), (int)art);
    if (SDL_QueryTexture(texture, NULL, NULL, &to.w, &to.h) != 0)
        return;
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color_faded(color, painter->opacity).a);
    SDL_RenderCopyEx(painter->renderer, texture, NULL, &to, 0, NULL, flip);
}
