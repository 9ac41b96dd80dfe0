#include "client/scene/lightmap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/scene/shadows.h"
#include "client/scene/spans.h"
#include "common/base/util.h"

enum {
    SOURCES = LEVEL_MAX_BLOCKS + MAX_TORCHES,
    WIDEST_BLUR = 12, /* pixels along a row, at a shadow's edge that is nearly level */
    MAX_RIMS = 256,   /* in one row; any more are left unsmoothed */
    NEIGHBOURS = 9,   /* of a cell, itself included */
};

typedef struct {
    Light light; /* all zeros while it is out */
    Fan fan;
    SDL_FPoint centre; /* these are on the canvas */
    float reach, per_pixel;
    SDL_Rect bounds;
} Source;

/* Where a shadow's edge crosses a row. */
typedef struct {
    const Source *source;
    float x, slope;
    int lit_side; /* -1 or 1 */
} Rim;

/* The part of a row that is being summed. */
typedef struct {
    int y, from, to;
    Rim rims[MAX_RIMS];
    int rim_count;
} Row;

struct LightMap {
    const Level *level;
    View view;
    uint8_t *tones;
    float *sums;            /* of one row */
    uint8_t *spill_weights; /* for each neighbour, a cell of them */
    float steepness;
    CellSet stale, due, near_due; /* `due` is what is stale and watched */
    bool built;
    uint64_t open_gates;
    Edges edges;
    Source sources[SOURCES]; /* the lamps, then the torches' slots */
    Source recast;
};

/* Pixels from `at` to the neighbour that lies `step` cells along, in cells. */
static float gap_to(int step, int at, int cell)
{
    return step == 0 ? 0 : (float)(step < 0 ? at : cell - 1 - at) / (float)cell;
}

/* A bright rim on the face, and a faint tail that shows the whole stone in a dark level. */
static void weigh_spill(uint8_t *weights, int cell)
{
    for (int neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
        for (int i = 0; i < cell * cell; i++) {
            float x = gap_to(neighbour % 3 - 1, i % cell, cell);
            float y = gap_to(neighbour / 3 - 1, i / cell, cell);
            float depth = sqrtf(x * x + y * y), rim = unit_clamp(1 - depth * 1.7f);
            *weights++ = (uint8_t)(110 * rim * rim * rim + 42 * unit_clamp(1 - depth));
        }
    }
}

LightMap *lightmap_create(const Level *level, const View *view)
{
    LightMap *map = calloc(1, sizeof *map);
    if (!map)
        return NULL;
    map->level = level;
    map->view = *view;
    map->tones = calloc((size_t)view->width, (size_t)view->height);
    map->sums = calloc((size_t)view->width, sizeof *map->sums);
    map->spill_weights = calloc(NEIGHBOURS, (size_t)view->cell * (size_t)view->cell);
    if (!map->tones || !map->sums || !map->spill_weights || !cells_create(&map->stale, view) ||
        !cells_create(&map->due, view) || !cells_create(&map->near_due, view)) {
        lightmap_destroy(map);
        return NULL;
    }
    weigh_spill(map->spill_weights, view->cell);
    /* The drop is two pixels wide around a lamp, and narrower around a torch. */
    map->steepness = (float)LAMP_FADE / PIXEL * view->zoom / 2;
    return map;
}

void lightmap_destroy(LightMap *map)
{
    if (!map)
        return;
    cells_free(&map->stale);
    cells_free(&map->due);
    cells_free(&map->near_due);
    free(map->spill_weights);
    free(map->sums);
    free(map->tones);
    free(map);
}

const uint8_t *lightmap_tones(const LightMap *map)
{
    return map->tones;
}

/* Marks, for each row of cells, what the wedge covers between its near and its far side. */
static void mark_wedge(LightMap *map, const Source *source, Wedge wedge, int side)
{
    int cell = map->view.cell, row = (int)source->centre.y / cell;
    float size = (float)cell, reach = source->reach / size;
    float first = (float)(row + (side > 0)) - source->centre.y / size;
    for (int step = 0; (float)step < reach + 1; step++, row += side) {
        float outer = fabsf(first) + (float)step, inner = greater(outer - 1, 0);
        if (inner >= wedge.depth - 1e-3f)
            return;
        float chord = sqrtf(greater(reach * reach - inner * inner, 0));
        float left = greater(lesser(wedge.left * inner, wedge.left * outer), wedge.min_x);
        float right = lesser(greater(wedge.right * inner, wedge.right * outer), wedge.max_x);
        left = greater(left, -chord);
        right = lesser(right, chord);
        if (left < right)
            cells_mark(&map->stale,
                       (SDL_Rect){(int)(source->centre.x + left * size) - WIDEST_BLUR, row * cell,
                                  (int)((right - left) * size) + 2 * WIDEST_BLUR, 1});
    }
}

static void mark_source(LightMap *map, const Source *source)
{
    if (source->light.fade == 0)
        return;
    for (int i = 0; i < source->fan.above.count; i++)
        mark_wedge(map, source, source->fan.above.wedges[i], -1);
    for (int i = 0; i < source->fan.below.count; i++)
        mark_wedge(map, source, source->fan.below.wedges[i], 1);
}

/* For a light that has stayed where it is: marks only between the rays where its reach differs. */
static void mark_difference(LightMap *map, const Source *source, const HalfFan *was,
                            const HalfFan *is, int side)
{
    for (int i = 0, j = 0; i < was->count && j < is->count;) {
        const Wedge *a = &was->wedges[i], *b = &is->wedges[j];
        Wedge both = {greater(a->left, b->left), lesser(a->right, b->right),
                      greater(a->depth, b->depth), lesser(a->min_x, b->min_x),
                      greater(a->max_x, b->max_x)};
        if (!wedges_end_alike(a, b))
            mark_wedge(map, source, both, side);
        i += a->right == both.right;
        j += b->right == both.right;
    }
}

static Light light_in_slot(const Level *level, const World *world, int slot)
{
    Light light = {0};
    if (slot < level->block_count && !block_is_shade(level, slot))
        light = lamp_light(&world->bodies[slot]);
    else if (slot >= LEVEL_MAX_BLOCKS && world->torches[slot - LEVEL_MAX_BLOCKS].kind != TORCH_NONE)
        light = torch_light(&world->torches[slot - LEVEL_MAX_BLOCKS]);
    bool buried = cell_is_solid(level, world, cell_of(light.centre.x), cell_of(light.centre.y));
    for (int i = 0; i < level->block_count; i++)
        buried |= block_is_shade(level, i) &&
                  boxes_overlap(shade_cover(&world->bodies[i]), box_at(light.centre, 1, 1));
    return buried ? (Light){0} : light;
}

static void refresh_source(LightMap *map, Source *source, Light light, bool edges_changed)
{
    bool same = light.centre.x == source->light.centre.x &&
                light.centre.y == source->light.centre.y && light.radius == source->light.radius &&
                light.fade == source->light.fade;
    if (same && (!edges_changed || light.fade == 0))
        return;
    Source *recast = &map->recast;
    recast->light = light;
    recast->bounds = (SDL_Rect){0};
    if (light.fade != 0) {
        fan_cast(&recast->fan, &map->edges, &light);
        recast->centre = view_to_canvas(&map->view, vec_of(light.centre));
        recast->reach = (float)(light.radius + light.fade) / PIXEL * map->view.zoom;
        recast->per_pixel = PIXEL / ((float)light.fade * map->view.zoom);
        recast->bounds = view_around(&map->view, recast->centre, recast->reach);
    }
    if (same) {
        mark_difference(map, source, &source->fan.above, &recast->fan.above, -1);
        mark_difference(map, source, &source->fan.below, &recast->fan.below, 1);
    } else {
        mark_source(map, source);
        mark_source(map, recast);
    }
    *source = *recast;
}

static Falloff falloff_from(const Source *source, int x, int y)
{
    return (Falloff){(float)x + 0.5f - source->centre.x, (float)y + 0.5f - source->centre.y,
                     source->reach, source->per_pixel};
}

/* The first pixel whose middle is not left of `x`. */
static int pixel_after(float x)
{
    return (int)(x + 0.5f);
}

static void add_stretch(LightMap *map, Row *row, const Rim ends[2])
{
    int from = max_i32(pixel_after(ends[0].x), row->from);
    int to = min_i32(pixel_after(ends[1].x), row->to);
    if (from < to)
        span_add_light(&map->sums[from], to - from, falloff_from(ends[0].source, from, row->y));
    for (int i = 0; i < 2; i++)
        if (ends[i].slope != 0 && row->rim_count < MAX_RIMS)
            row->rims[row->rim_count++] = ends[i];
}

/* Joins the wedges that touch in this row into stretches, and adds those. */
static void add_source(LightMap *map, Row *row, const Source *source)
{
    float cell = (float)map->view.cell, reach = source->reach / cell;
    float below = ((float)row->y + 0.5f - source->centre.y) / cell;
    float away = greater(fabsf(below), 1e-4f);
    float chord = sqrtf(greater(reach * reach - away * away, 0));
    const HalfFan *half = below < 0 ? &source->fan.above : &source->fan.below;
    Rim ends[2];
    bool open = false;
    for (const Wedge *wedge = half->wedges; wedge < half->wedges + half->count; wedge++) {
        float left_ray = wedge->left * away, right_ray = wedge->right * away;
        float left = greater(left_ray, greater(wedge->min_x, -chord));
        float right = lesser(right_ray, lesser(wedge->max_x, chord));
        if (away >= wedge->depth || left >= right)
            continue;
        float x = source->centre.x + left * cell;
        if (open && x > ends[1].x + 0.01f) {
            add_stretch(map, row, ends);
            open = false;
        }
        if (!open)
            ends[0] = (Rim){source, x, left == left_ray ? wedge->left : 0, 1};
        ends[1] = (Rim){source, source->centre.x + right * cell,
                        right == right_ray ? wedge->right : 0, -1};
        open = true;
    }
    if (open)
        add_stretch(map, row, ends);
}

/* The curve would sharpen a blurred sum again, so a pixel on a shadow's edge blends the tone that
 * it has with this light and the one that it has without. */
static void smooth_rim(LightMap *map, const Row *row, const Rim *rim)
{
    float blur = lesser(0.7f * sqrtf(1 + rim->slope * rim->slope), WIDEST_BLUR - 1);
    int to = min_i32(pixel_after(rim->x + blur), row->to);
    for (int x = max_i32(pixel_after(rim->x - blur), row->from); x < to; x++) {
        float own = light_of(falloff_from(rim->source, x, row->y), 0);
        bool counted = (x >= pixel_after(rim->x)) == (rim->lit_side > 0);
        float others = map->sums[x] - (counted ? own : 0);
        float cover =
            unit_clamp(0.5f + ((float)x + 0.5f - rim->x) * (float)rim->lit_side / blur / 2);
        /* In a sliver narrower than the blur, this light was never added. */
        if (others > -1e-3f)
            map->tones[row->y * map->view.width + x] =
                (uint8_t)(tone_of(others, map->steepness) * (1 - cover) +
                          tone_of(others + own, map->steepness) * cover);
    }
}

static void sum_run(LightMap *map, SDL_Rect run)
{
    const Source *nearby[SOURCES];
    int count = 0;
    for (int i = 0; i < SOURCES; i++)
        if (SDL_HasIntersection(&map->sources[i].bounds, &run))
            nearby[count++] = &map->sources[i];
    Row row;
    row.from = run.x;
    row.to = run.x + run.w;
    for (row.y = run.y; row.y < run.y + run.h; row.y++) {
        row.rim_count = 0;
        memset(&map->sums[run.x], 0, (size_t)run.w * sizeof *map->sums);
        for (int i = 0; i < count; i++)
            add_source(map, &row, nearby[i]);
        span_curve(&map->tones[row.y * map->view.width + run.x], &map->sums[run.x], run.w,
                   map->steepness);
        for (int i = 0; i < row.rim_count; i++)
            smooth_rim(map, &row, &row.rims[i]);
    }
}

/* Carries the light at the border of one open neighbour into the solid cell at `tones`. */
static void spill_from(const LightMap *map, uint8_t *tones, int step_x, int step_y)
{
    int cell = map->view.cell, width = map->view.width;
    const uint8_t *weights = &map->spill_weights[((step_y + 1) * 3 + step_x + 1) * cell * cell];
    const uint8_t *border =
        tones + (step_x < 0 ? -1 : step_x * cell) + (step_y < 0 ? -1 : step_y * cell) * width;
    for (int y = 0; y < cell; y++, tones += width, weights += cell) {
        if (step_x == 0)
            span_spill(tones, weights, border, cell);
        else if (border[step_y == 0 ? y * width : 0] != 0)
            span_spill_one(tones, weights, border[step_y == 0 ? y * width : 0], cell);
    }
}

static void spill_into(LightMap *map, const World *world, int column, int row)
{
    const View *view = &map->view;
    int x = column - view->margin_x, y = row - view->margin_y;
    if (!cell_is_solid(map->level, world, x, y))
        return;
    uint8_t *tones = &map->tones[(row * view->width + column) * view->cell];
    for (int i = 0; i < view->cell; i++)
        memset(&tones[i * view->width], 0, (size_t)view->cell);
    for (int neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
        int step_x = neighbour % 3 - 1, step_y = neighbour / 3 - 1;
        bool hidden = step_x != 0 && step_y != 0 &&
                      !(cell_is_solid(map->level, world, x + step_x, y) &&
                        cell_is_solid(map->level, world, x, y + step_y));
        if (!hidden && !cell_is_solid(map->level, world, x + step_x, y + step_y))
            spill_from(map, tones, step_x, step_y);
    }
}

static void mark_gates(LightMap *map, uint64_t gates)
{
    const Level *level = map->level;
    for (int i = 0; i < level->width * level->height; i++) {
        int gate = level->tiles[i] - TILE_FIRST_GATE;
        if (gate >= 0 && gates >> gate & 1)
            cells_mark(&map->stale, view_cell(&map->view, i % level->width, i / level->width));
    }
}

void lightmap_expect_edit(LightMap *map, const Level *edited)
{
    for (int y = 0; y < edited->height; y++)
        for (int x = 0; x < edited->width; x++)
            if (level_tile(map->level, x, y) != level_tile(edited, x, y))
                cells_mark(&map->stale, view_cell(&map->view, x, y));
    map->built = false;
}

static bool rebuild(LightMap *map, const World *world, CellSet *changed)
{
    int cell = map->view.cell;
    bool any = false;
    cells_take(&map->due, &map->stale, map->view.window);
    cells_fill(&map->near_due, false);
    for (SDL_Rect run = {0}; cells_next_run(&map->due, &run); any = true) {
        sum_run(map, run);
        SDL_Rect around = {run.x - 1, run.y - 1, run.w + 2, run.h + 2};
        cells_mark(&map->near_due, around);
        cells_mark(changed, around);
    }
    for (SDL_Rect run = {0}; cells_next_run(&map->near_due, &run);)
        for (int x = run.x; x < run.x + run.w; x += cell)
            spill_into(map, world, x / cell, run.y / cell);
    return any;
}

/* A solid cell takes its light from those around it. */
void lightmap_watch(LightMap *map, SDL_Rect pixels)
{
    int cell = map->view.cell;
    map->view.window =
        (SDL_Rect){pixels.x - cell, pixels.y - cell, pixels.w + 2 * cell, pixels.h + 2 * cell};
}

bool lightmap_update(LightMap *map, const World *world, CellSet *changed)
{
    bool gates_changed = !map->built || world->open_gates != map->open_gates;
    if (gates_changed) {
        edges_merge(&map->edges, map->level, world);
        mark_gates(map, world->open_gates ^ map->open_gates);
        map->open_gates = world->open_gates;
        map->built = true;
    }
    bool shades_moved = edges_follow_shades(&map->edges, map->level, world);
    for (int slot = 0; slot < SOURCES; slot++)
        refresh_source(map, &map->sources[slot], light_in_slot(map->level, world, slot),
                       gates_changed || shades_moved);
    return rebuild(map, world, changed);
}
