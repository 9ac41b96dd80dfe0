#include "client/flip/stage.h"

#include "client/app/page.h"
#include "common/base/random.h"

static const float SPIKES_ASPECT = 100.0f / 120;

FlipStage stage_for(App *app, Rect box, const FlipCourse *course, int level)
{
    int widest = 0;
    for (int i = 0; i < FLIP_LEVELS; i++)
        widest = max_i32(widest, course->corridors[i].columns);

    FlipStage stage = {app, &app->ui.paint, &course->corridors[level], box, box, 0, 0};
    stage.unit = fminf(box.w / ((float)widest + 0.5f), box.h / 4.2f);
    stage.air = rect_inset(box, 0, 0.55f * stage.unit);
    stage.pitch = box.w / ((float)stage.corridor->columns + 0.3f);
    return stage;
}

FlipStage stage_shifted(FlipStage stage, float widths)
{
    stage.box.x += widths * stage.box.w;
    stage.air.x = stage.box.x;
    return stage;
}

SDL_FPoint stage_place(const FlipStage *stage, float column, float height)
{
    float margin = 0.46f * stage->unit;
    return (SDL_FPoint){stage->air.x + (column + 0.65f) * stage->pitch,
                        stage->air.y + margin + (1 - height) * (stage->air.h - 2 * margin)};
}

static Rect around(SDL_FPoint centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* Arrows on the far wall, faint, that point the way things fall. */
void stage_draw_far_wall(const FlipStage *stage, const FlipPose *pose)
{
    paint_fill(stage->paint, stage->box, 0, (SDL_Color){12, 17, 42, 255});
    for (int column = 0; column < stage->corridor->columns; column++) {
        SDL_FPoint middle = stage_place(stage, (float)column, 0.5f);
        if (column % 2)
            paint_fill(stage->paint, around(middle, stage->pitch, stage->air.h), 0,
                       (SDL_Color){90, 110, 210, 13});
        Rect arrow = around(middle, 0.3f * stage->unit, 0.3f * stage->unit);
        paint_icon(stage->paint, arrow, ICON_DOWN,
                   color_faded(COLOR_LINE, 0.7f * (1 - pose->height)));
        paint_icon(stage->paint, arrow, ICON_UP, color_faded(COLOR_LINE, 0.7f * pose->height));
    }
    SDL_Color shade = color_faded(COLOR_NIGHT, 0.7f);
    Rect air = stage->air;
    paint_fade(stage->paint, cut_top(&air, stage->unit, 0), SIDE_TOP, shade);
    paint_fade(stage->paint, cut_bottom(&air, 0.6f * stage->unit, 0), SIDE_BOTTOM, shade);
}

static void draw_dust(const FlipStage *stage, SDL_FPoint light)
{
    Random random = {stage->corridor->columns};
    for (int i = 0; i < 70; i++) {
        SDL_FPoint at = {
            stage->air.x + stage->air.w * (float)random_between(&random, 0, 999) / 1000,
            stage->air.y + stage->air.h * (float)random_between(&random, 0, 999) / 1000};
        float size = stage->unit * (float)random_between(&random, 5, 11) / 100;
        float lit = 1 - smooth(hypotf(at.x - light.x, at.y - light.y) / (3.2f * stage->unit));
        paint_glow(stage->paint, around(at, size, size),
                   color_faded(color_mixed(COLOR_MUTED, COLOR_AMBER, lit), 0.25f + 0.7f * lit));
    }
}

static void draw_stone(const FlipStage *stage, SDL_FPoint light)
{
    float height = stage->air.y - stage->box.y;
    int count = max_i32((int)(stage->box.w / height), 1);
    for (int i = 0; i < 2 * count; i++) {
        bool above = i < count;
        Rect row = {stage->box.x, above ? stage->box.y : stage->air.y + stage->air.h, stage->box.w,
                    height};
        Rect block = rect_column(row, i % count, count, 0);
        float far = hypotf(block.x + block.w / 2 - light.x, block.y + block.h / 2 - light.y);
        float lit = 1 - smooth(far / (3.4f * stage->unit));
        SDL_Color tint =
            color_mixed((SDL_Color){150, 150, 175, 255}, (SDL_Color){255, 170, 70, 255}, lit);
        tint = color_mixed(tint, COLOR_NIGHT, (float)(random_mix((uint64_t)i) % 20) / 100);
        page_sprite(stage->app, SPRITE_STONE, block,
                    (SpriteStyle){.flip = above ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE, .tint = tint});

        Rect lip = above ? cut_bottom(&block, 2, 0) : cut_top(&block, 2, 0);
        paint_fill(stage->paint, lip, 0, color_mixed(COLOR_LINE, COLOR_AMBER, lit));
    }
    for (int side = 0; side < 2; side++) {
        SDL_FPoint face = {light.x, side ? stage->air.y - height / 3
                                         : stage->air.y + stage->air.h + height / 3};
        paint_glow(stage->paint, around(face, 7 * stage->unit, 2.6f * height),
                   color_faded((SDL_Color){255, 140, 40, 130},
                               1 - smooth(fabsf(face.y - light.y) / (3.4f * stage->unit))));
    }
}

static bool was_hit(const FlipState *state, int column)
{
    for (int i = 0; i < state->failure_count; i++)
        if (state->failures[i].column + 1 == column)
            return true;
    return false;
}

static void draw_obstacle(const FlipStage *stage, int column, bool hit)
{
    bool hangs = stage->corridor->obstacles[column] == FLIP_CEILING;
    float height = 1.1f * stage->unit;
    SDL_FPoint at = stage_place(stage, (float)column, hangs);
    Rect box = around(at, SPIKES_ASPECT * height, height);
    box.y = hangs ? stage->air.y : stage->air.y + stage->air.h - height;
    paint_glow(stage->paint, around(at, 2.4f * stage->unit, 2.4f * stage->unit),
               color_faded(hit ? COLOR_DANGER : COLOR_VIOLET, hit ? 0.45f : 0.26f));

    paint_art(stage->paint, box, ART_SPIKES, hangs ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE,
              (SDL_Color){255, hit ? 130 : 255, hit ? 110 : 255, 255});
    if (!hit)
        return;
    /* A cross as well, for those who cannot tell the colour. */
    float size = fmaxf(0.34f * stage->unit, 16);
    paint_fill(stage->paint, around(at, size, size), size, COLOR_DANGER);
    paint_icon(stage->paint, around(at, 0.72f * size, 0.72f * size), ICON_CLOSE, COLOR_NIGHT);
}

static void draw_dot(const FlipStage *stage, SDL_FPoint at, float size)
{
    size = fmaxf(size * stage->unit, 2);
    paint_glow(stage->paint, around(at, 4 * size, 4 * size), color_faded(COLOR_AMBER, 0.5f));
    paint_fill(stage->paint, around(at, size, size), size, COLOR_AMBER);
}

static void draw_path(const FlipStage *stage, const FlipState *state, float up_to)
{
    enum {
        SLICES = 120
    };
    for (int column = 0; column <= state->column && (float)column <= up_to; column++) {
        SDL_FPoint last = stage_place(stage, (float)column, state->path[column]);
        draw_dot(stage, last, 0.16f);
        for (int slice = 1; column < state->column && slice < SLICES; slice++) {
            float amount = (float)slice / SLICES, along = (float)column + amount;
            SDL_FPoint at = stage_place(
                stage, along, height_between(state->path[column], state->path[column + 1], amount));
            if (along < up_to && hypotf(at.x - last.x, at.y - last.y) >= 0.2f * stage->unit)
                draw_dot(stage, last = at, 0.045f);
        }
    }
}

void stage_draw_runner(const FlipStage *stage, const FlipPose *pose)
{
    SDL_FPoint at = stage_place(stage, pose->column, pose->height);
    /* It turns over as it crosses, and never quite edge on, so that it stays in sight. */
    float turn = cosf(HALF_TURN * pose->height);
    Rect box = around(at, stage->unit * (1 + pose->stretch),
                      stage->unit * (1 - pose->stretch) * (0.6f + 0.4f * fabsf(turn)));
    page_sprite(stage->app, pose->sprite, box,
                (SpriteStyle){.flip = turn < 0 ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE});
}

void stage_draw_corridor(const FlipStage *stage, const FlipState *state, const FlipPose *pose)
{
    SDL_FPoint light = stage_place(stage, pose->column, pose->height);
    SDL_FPoint way_out = {stage->air.x + stage->air.w, stage->air.y + stage->air.h / 2};
    paint_glow(stage->paint, around(way_out, 2.6f * stage->unit, 1.9f * stage->air.h),
               (SDL_Color){255, 190, 100, 70});
    draw_dust(stage, light);
    draw_path(stage, state, pose->column);
    for (int column = 1; column < stage->corridor->columns; column++)
        draw_obstacle(stage, column, was_hit(state, column));
    draw_stone(stage, light);
}

void stage_draw_light(const FlipStage *stage, const FlipPose *pose)
{
    SDL_FPoint at = stage_place(stage, pose->column, pose->height);
    float strength = pose->sprite == SPRITE_LUMEN_HURT ? 0.55f : 1;
    paint_glow(stage->paint, around(at, 9 * stage->unit, 9 * stage->unit),
               color_faded((SDL_Color){255, 156, 66, 105}, strength));
    paint_glow(stage->paint, around(at, 3 * stage->unit, 3 * stage->unit),
               color_faded((SDL_Color){255, 210, 130, 110}, strength));
}

void stage_draw_sparks(const FlipStage *stage, const FlipPose *from, float amount, float reach,
                       SDL_Color color)
{
    SDL_FPoint centre = stage_place(stage, from->column, from->height);
    Random random = {1};
    for (int i = 0; amount > 0 && amount < 1 && i < (int)(14 * reach); i++) {
        float angle = HALF_TURN * (float)random_between(&random, 0, 359) / 180;
        float far = reach * stage->unit * (float)random_between(&random, 30, 100) / 100 * amount *
                    (2 - amount);
        SDL_FPoint at = {centre.x + far * cosf(angle), centre.y + far * sinf(angle)};
        float size = 0.08f * stage->unit * (1 - amount * amount);
        paint_glow(stage->paint, around(at, 6 * size, 6 * size), color_faded(color, 0.7f));
        paint_fill(stage->paint, around(at, size, size), size, color);
    }
}
