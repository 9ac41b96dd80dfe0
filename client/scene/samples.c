#include "client/scene/samples.h"

#include "client/scene/devices.h"
#include "client/scene/figures.h"
#include "client/scene/mine.h"
#include "common/base/util.h"

static void add_sign(Stamps *stamps, ArtId plaque, int group, Vec at, float size)
{
    Stamp sign = {.art = plaque, .at = at, .scale = evenly(size), .tint = group_colours[group]};
    stamps_add(stamps, sign);
    sign.art = (ArtId)(ART_SYMBOL_A + group);
    stamps_add(stamps, sign);
}

static void add_gate(Stamps *stamps, int group)
{
    Vec middle = cell_middle(0, 0);
    stamps_add(stamps, (Stamp){.art = ART_GATE_FIELD, .at = middle, .tint = group_colours[group]});
    for (int end = -1; end <= 1; end += 2)
        stamps_add(stamps, (Stamp){.art = ART_GATE_POST,
                                   .at = vec_moved(middle, 0, (float)end * CELL_PIXELS / 2),
                                   .scale = {1, (float)-end},
                                   .tint = group_colours[group]});
    add_sign(stamps, ART_PLAQUE, group, middle, 0.9f);
}

static void add_plate(Stamps *stamps, bool latches, int group)
{
    Vec floor = cell_floor(0, 0);
    if (!latches)
        stamps_add(stamps, (Stamp){.art = ART_HOLD_SPRINGS, .at = floor});
    stamps_add(stamps, (Stamp){.art = latches ? ART_LATCH_BAR : ART_HOLD_PAD,
                               .at = vec_moved(floor, 0, latches ? 0 : -8),
                               .tint = group_colours[group]});
    add_sign(stamps, latches ? ART_PLAQUE_LATCH : ART_PLAQUE_HOLD, group, vec_moved(floor, 0, -20),
             0.8f);
}

static void add_body(Stamps *stamps, BodyKind kind)
{
    Vec middle = cell_middle(0, 0);
    if (kind == BODY_FIXED_LAMP)
        stamps_add(stamps, (Stamp){.art = ART_LAMP_FIXED, .at = middle});
    else if (kind == BODY_LURKER)
        figure_lurker(stamps, vec_moved(middle, 0, 9), 1, 0, 0);
    else
        figure_pushable(stamps, kind, middle);
}

static void add_torch(Stamps *stamps, TorchKind kind)
{
    Vec middle = cell_middle(0, 0);
    stamps_add(stamps, glow_at(middle, 18, torch_colours[kind], 0.7f));
    figure_torch(stamps, kind, vec_moved(middle, 0, -3), 1, 0);
}

void sample_describe(Stamps *stamps, char glyph)
{
    static const ArtId hourglass[] = {ART_HOURGLASS_DIAL, ART_HOURGLASS_SAND, ART_HOURGLASS};
    int which = glyph_info(glyph)->which;
    Vec floor = cell_floor(0, 0);
    switch (glyph_role(glyph)) {
    case GLYPH_DOOR:
        stamps_add(stamps, (Stamp){.art = which == LUMEN ? ART_LUMEN_DOOR : ART_UMBRA_DOOR,
                                   .at = floor,
                                   .scale = evenly(0.6f)});
        break;
    case GLYPH_BODY: add_body(stamps, (BodyKind)which); break;
    case GLYPH_LATCH:
    case GLYPH_HOLD: add_plate(stamps, glyph_role(glyph) == GLYPH_LATCH, which); break;
    case GLYPH_GATE: add_gate(stamps, which); break;
    case GLYPH_STAND: add_torch(stamps, (TorchKind)which); break;
    case GLYPH_CRYSTAL:
        stamps_add(stamps, (Stamp){.art = ART_CRYSTAL, .at = vec_moved(floor, 0, -4)});
        break;
    case GLYPH_HOURGLASS:
        for (size_t i = 0; i < COUNT_OF(hourglass); i++)
            stamps_add(
                stamps,
                (Stamp){.art = hourglass[i], .at = cell_middle(0, 0), .scale = evenly(0.75f)});
        break;
    default: break;
    }
}
