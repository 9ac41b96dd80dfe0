#include "client/art/art.h"

#include <stdlib.h>

#include "client/art/svg.h"
#include "common/base/embedded.h"

extern const EmbeddedFolder embedded_art;

enum {
    OVERSAMPLING = 2,         /* keeps art as sharp between two pixels as on one */
    LARGE_PIXELS = 256 * 256, /* past which that would take most of a frame */
};

static const char *const paths[ART_COUNT] = {
    [ART_ICON] = "icon.svg",
    [ART_LUMEN] = "spirits/lumen.svg",
    [ART_UMBRA] = "spirits/umbra.svg",
    [ART_LUMEN_FLAME] = "spirits/lumen-flame.svg",
    [ART_UMBRA_TAIL] = "spirits/umbra-tail.svg",
    [ART_LUMEN_EYES] = "spirits/lumen-eyes.svg",
    [ART_UMBRA_EYES] = "spirits/umbra-eyes.svg",
    [ART_FACE_HAPPY] = "spirits/face-happy.svg",
    [ART_FACE_HURT] = "spirits/face-hurt.svg",
    [ART_SHIELD_PIP] = "spirits/shield-pip.svg",
    [ART_LURKER] = "spirits/lurker.svg",
    [ART_LURKER_EYES] = "spirits/lurker-eyes.svg",
    [ART_LURKER_LEG] = "spirits/lurker-leg.svg",
    [ART_LURKER_FROZEN] = "spirits/lurker-frozen.svg",
    [ART_LUMEN_DOOR] = "devices/lumen-door.svg",
    [ART_UMBRA_DOOR] = "devices/umbra-door.svg",
    [ART_DOOR_LIGHT] = "devices/door-light.svg",
    [ART_LAMP_FIXED] = "devices/lamp-fixed.svg",
    [ART_LAMP_PUSHABLE] = "devices/lamp-pushable.svg",
    [ART_WHEEL] = "devices/wheel.svg",
    [ART_SHADE] = "devices/shade.svg",
    [ART_SHADE_WHEEL] = "devices/shade-wheel.svg",
    [ART_HOURGLASS] = "devices/hourglass.svg",
    [ART_HOURGLASS_SAND] = "devices/hourglass-sand.svg",
    [ART_HOURGLASS_DIAL] = "devices/hourglass-dial.svg",
    [ART_GATE_FIELD] = "devices/gate-field.svg",
    [ART_GATE_FLOW] = "devices/gate-flow.svg",
    [ART_GATE_TRACK] = "devices/gate-track.svg",
    [ART_GATE_POST] = "devices/gate-post.svg",
    [ART_LATCH_BAR] = "devices/latch-bar.svg",
    [ART_LATCH_CLAW] = "devices/latch-claw.svg",
    [ART_HOLD_PAD] = "devices/hold-pad.svg",
    [ART_HOLD_SPRINGS] = "devices/hold-springs.svg",
    [ART_TORCH_WOOD] = "devices/torch-wood.svg",
    [ART_TORCH_SILVER] = "devices/torch-silver.svg",
    [ART_TORCH_GOLD] = "devices/torch-gold.svg",
    [ART_FLAME] = "devices/flame.svg",
    [ART_POLE] = "devices/pole.svg",
    [ART_STAND] = "devices/stand.svg",
    [ART_SYMBOL_A] = "signs/symbol-a.svg",
    [ART_SYMBOL_B] = "signs/symbol-b.svg",
    [ART_SYMBOL_C] = "signs/symbol-c.svg",
    [ART_SYMBOL_D] = "signs/symbol-d.svg",
    [ART_PLAQUE] = "signs/plaque.svg",
    [ART_PLAQUE_LATCH] = "signs/plaque-latch.svg",
    [ART_PLAQUE_HOLD] = "signs/plaque-hold.svg",
    [ART_SUN] = "signs/sun.svg",
    [ART_MOON] = "signs/moon.svg",
    [ART_BARRED] = "signs/barred.svg",
    [ART_PIN] = "signs/pin.svg",
    [ART_ARROW] = "signs/arrow.svg",
    [ART_CHEVRON] = "signs/chevron.svg",
    [ART_BRACKETS] = "signs/brackets.svg",
    [ART_DIAL_MARK] = "signs/dial-mark.svg",
    [ART_REWIND] = "signs/rewind.svg",
    [ART_GLOW] = "effects/glow.svg",
    [ART_MOTE] = "effects/mote.svg",
    [ART_SPARK] = "effects/spark.svg",
    [ART_RING] = "effects/ring.svg",
    [ART_STREAK] = "effects/streak.svg",
    [ART_STONE_1] = "terrain/stone-1.svg",
    [ART_STONE_2] = "terrain/stone-2.svg",
    [ART_STONE_3] = "terrain/stone-3.svg",
    [ART_STONE_4] = "terrain/stone-4.svg",
    [ART_ROCK_1] = "terrain/rock-1.svg",
    [ART_ROCK_2] = "terrain/rock-2.svg",
    [ART_ROCK_3] = "terrain/rock-3.svg",
    [ART_ROCK_4] = "terrain/rock-4.svg",
    [ART_BRICKS] = "terrain/bricks.svg",
    [ART_CAVE] = "terrain/cave.svg",
    [ART_WINDOW] = "terrain/window.svg",
    [ART_COLUMN] = "terrain/column.svg",
    [ART_CAPITAL] = "terrain/capital.svg",
    [ART_TIMBER] = "terrain/timber.svg",
    [ART_BEAM] = "terrain/beam.svg",
    [ART_TOP] = "terrain/top.svg",
    [ART_UNDERSIDE] = "terrain/underside.svg",
    [ART_SIDE] = "terrain/side.svg",
    [ART_SHADOW] = "terrain/shadow.svg",
    [ART_REMEMBERED] = "terrain/remembered.svg",
    [ART_CHAIN] = "terrain/chain.svg",
    [ART_GRASS] = "terrain/grass.svg",
    [ART_FERN] = "terrain/fern.svg",
    [ART_MUSHROOMS] = "terrain/mushrooms.svg",
    [ART_RUBBLE] = "terrain/rubble.svg",
    [ART_IVY] = "terrain/ivy.svg",
    [ART_STALACTITES] = "terrain/stalactites.svg",
    [ART_COBWEB] = "terrain/cobweb.svg",
    [ART_CRYSTAL] = "terrain/crystal.svg",
    [ART_SCREENS] = "theatre/screens.svg",
    [ART_PLANKS_1] = "theatre/planks-1.svg",
    [ART_PLANKS_2] = "theatre/planks-2.svg",
    [ART_PLANKS_3] = "theatre/planks-3.svg",
    [ART_PLANKS_4] = "theatre/planks-4.svg",
    [ART_APRON] = "theatre/apron.svg",
    [ART_EAVES] = "theatre/eaves.svg",
    [ART_PILLAR] = "theatre/pillar.svg",
    [ART_CORBELS] = "theatre/corbels.svg",
    [ART_MOON_BAMBOO] = "theatre/moon-bamboo.svg",
    [ART_MOON_CRANE] = "theatre/moon-crane.svg",
    [ART_MOON_PAGODA] = "theatre/moon-pagoda.svg",
    [ART_PETALS] = "theatre/petals.svg",
    [ART_PINE] = "theatre/pine.svg",
    [ART_DRUM] = "theatre/drum.svg",
    [ART_TASSEL] = "theatre/tassel.svg",
    [ART_BUNTING] = "theatre/bunting.svg",
    [ART_CURTAIN] = "theatre/curtain.svg",
    [ART_STARS] = "tower/stars.svg",
    [ART_ASHLAR_1] = "tower/ashlar-1.svg",
    [ART_ASHLAR_2] = "tower/ashlar-2.svg",
    [ART_ASHLAR_3] = "tower/ashlar-3.svg",
    [ART_ASHLAR_4] = "tower/ashlar-4.svg",
    [ART_RAIL] = "tower/rail.svg",
    [ART_SCALE] = "tower/scale.svg",
    [ART_SOCKET] = "tower/socket.svg",
    [ART_GEARS] = "tower/gears.svg",
    [ART_ASTROLABE] = "tower/astrolabe.svg",
    [ART_ORRERY] = "tower/orrery.svg",
    [ART_DUNE] = "tower/dune.svg",
    [ART_DRIFT] = "tower/drift.svg",
    [ART_COG] = "tower/cog.svg",
    [ART_QUADRANT] = "tower/quadrant.svg",
    [ART_SPIKES] = "terrain/spikes.svg",
};

static const char *svg_of(ArtId id)
{
    return (const char *)embedded_find(&embedded_art, paths[id])->bytes;
}

SDL_Surface *art_surface(ArtId id, int width)
{
    return svg_render(svg_of(id), width);
}

static void premultiply(uint32_t *texels, int stride, const SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *bytes = (const uint8_t *)surface->pixels + y * surface->pitch;
        for (int x = 0; x < surface->w; x++, bytes += 4) {
            uint32_t alpha = bytes[3];
            texels[y * stride + x] = alpha << 24 | bytes[0] * alpha / 255 << 16 |
                                     bytes[1] * alpha / 255 << 8 | bytes[2] * alpha / 255;
        }
    }
}

bool art_load(ArtImage *image, ArtId id, float zoom)
{
    *image = (ArtImage){0};
    SDL_Rect box = svg_view_box(svg_of(id));
    bool is_large = (float)(box.w * box.h) * zoom * zoom > LARGE_PIXELS;
    float scale = is_large ? zoom : zoom * OVERSAMPLING;
    int width = SDL_max((int)((float)box.w * scale + 0.5f), 1);
    SDL_Surface *surface = art_surface(id, width);
    if (!surface)
        return false;
    int stride = surface->w + 2, rows = surface->h + 2;
    uint32_t *texels = calloc((size_t)stride * (size_t)rows, sizeof *texels);
    if (texels) {
        premultiply(texels + stride + 1, stride, surface);
        *image = (ArtImage){texels, stride, rows, (float)width / (float)box.w, box};
    } else {
        SDL_OutOfMemory();
    }
    SDL_FreeSurface(surface);
    return texels != NULL;
}

void art_free(ArtImage *image)
{
    free(image->texels);
    *image = (ArtImage){0};
}
