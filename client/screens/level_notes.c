/* What floats beside the spirits: their keys, and word of a death. */
#include "client/app/page.h"
#include "client/screens/level_view.h"
#include "common/sim/hourglass.h"

enum {
    CAP_SIZE = 26,
    CAP_GAP = 3,
    CLEARANCE = 8,
};

static const double DEATH_NOTE_SECONDS = 2.2;

static Rect body_of(const App *app, const Spirit *from, const Spirit *to, float fraction)
{
    Point at = {from->at.x + (int32_t)((float)(to->at.x - from->at.x) * fraction),
                from->at.y + (int32_t)((float)(to->at.y - from->at.y) * fraction)};
    SDL_FPoint corner = scene_to_screen(app->scene, at);
    SDL_FPoint end =
        scene_to_screen(app->scene, (Point){at.x + SPIRIT_WIDTH, at.y + SPIRIT_HEIGHT});
    float scale = app->ui.paint.scale;
    return (Rect){corner.x / scale, corner.y / scale, (end.x - corner.x) / scale,
                  (end.y - corner.y) / scale};
}

static Rect shown_body(const LevelView *view, const App *app, SpiritId spirit)
{
    const PlayView *play = &view->play;
    return body_of(app, &play->previous.spirits[spirit], &play->current.spirits[spirit],
                   play->fraction);
}

static bool is_free(const LevelView *view, Rect box)
{
    for (const Rect *note = view->notes; note < view->notes + view->note_count; note++)
        if (box.x < note->x + note->w && note->x < box.x + box.w && box.y < note->y + note->h &&
            note->y < box.y + box.h)
            return false;
    return true;
}

static Rect place_beside(LevelView *view, Rect body, float width, float height)
{
    Rect area = rect_inset(view->area, UI_GAP, 0);
    float x = body.x + (body.w - width) / 2, y = body.y + (body.h - height) / 2;
    float above = body.y - 1.5f * CLEARANCE - height;
    Rect places[] = {{x, above, width, height},
                     {x, body.y + body.h + CLEARANCE, width, height},
                     {body.x + body.w + CLEARANCE, y, width, height},
                     {body.x - CLEARANCE - width, y, width, height},
                     {x, above - CAP_SIZE - CLEARANCE, width, height}};
    Rect place;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        place = places[i];
        place.x = clamp_f(place.x, area.x, area.x + area.w - width);
        place.y = clamp_f(place.y, area.y, area.y + area.h - height);
        if (is_free(view, place))
            break;
    }
    if (view->note_count < VIEW_MAX_NOTES)
        view->notes[view->note_count++] = place;
    return place;
}

Rect level_view_place(LevelView *view, const App *app, SpiritId spirit, float width, float height)
{
    return place_beside(view, shown_body(view, app, spirit), width, height);
}

/* A spirit wears its keys until it has been moved. */
static void draw_moving_keys(LevelView *view, App *app, SpiritId spirit)
{
    float opacity = clamp_f((float)(view->moved_at[spirit] + 0.8 - app->now) * 3, 0, 1);
    if (opacity == 0)
        return;
    float left = controls_keycap_width(app, spirit, BINDING_LEFT, CAP_SIZE);
    float right = controls_keycap_width(app, spirit, BINDING_RIGHT, CAP_SIZE);
    Rect box = level_view_place(view, app, spirit, left + CAP_GAP + right, CAP_SIZE);
    app->ui.paint.opacity = opacity;
    controls_keycap(app, cut_left(&box, left, CAP_GAP), spirit, BINDING_LEFT);
    controls_keycap(app, box, spirit, BINDING_RIGHT);
    app->ui.paint.opacity = 1;
}

static void draw_keys(LevelView *view, App *app, SpiritId spirit)
{
    const World *world = &view->play.current;
    draw_moving_keys(view, app, spirit);
    if (world->turn_ticks == 0 && spirit_at_hourglass(&view->level.level, world, spirit)) {
        float width = controls_keycap_width(app, spirit, BINDING_USE, CAP_SIZE);
        controls_keycap(app, level_view_place(view, app, spirit, width, CAP_SIZE), spirit,
                        BINDING_USE);
    }
}

static void draw_death(LevelView *view, App *app)
{
    Ui *ui = &app->ui;
    SpiritId victim = view->death.victim;
    float left = (float)(view->died_at + DEATH_NOTE_SECONDS - app->now);
    if (left <= 0 || !world_has_death(&view->death))
        return;
    const char *text =
        view->death.outcome == OUTCOME_CAUGHT
            ? UI_TR(ui, "play.caught", spirit_name(ui, victim))
            : ui_tr(ui, victim == LUMEN ? "play.lumen_dissolved" : "play.umbra_dissolved");
    const Spirit *spirit = &view->death.spirits[victim];
    Rect body = rect_inset(body_of(app, spirit, spirit, 0), -2 * CLEARANCE, -2 * CLEARANCE);
    Rect box = place_beside(view, body, ui_text_width(ui, text, TEXT_BODY) + 64, 40);

    ui->paint.opacity = fminf(ui_ease(ui, view->died_at, 0.2), left * 3);
    paint_fill(&ui->paint, box, 20, color_faded(COLOR_PANEL, 0.92f));
    paint_outline(&ui->paint, box, 20, 1.5f, spirit_color(victim));
    cut_left(&box, UI_GAP, 0);
    page_sprite(app, (Sprite)(SPRITE_LUMEN_HURT + victim),
                rect_centred(cut_left(&box, 30, 6), 30, 30), (SpriteStyle){0});
    ui_label(ui, box, text, (TextStyle){0});
    ui->paint.opacity = 1;
}

void level_notes_draw(LevelView *view, App *app, ViewFrame frame)
{
    view->note_count = 0;
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        view->notes[view->note_count++] = shown_body(view, app, spirit);
    bool shows_keys = level_view_is_teaching(view) && !frame.is_watched && !app->input.touched &&
                      !ui_is_narrow(&app->ui);
    for (SpiritId spirit = 0; shows_keys && spirit < SPIRIT_COUNT; spirit++)
        if (view->play.own == BOTH_SPIRITS || view->play.own == (int)spirit)
            draw_keys(view, app, spirit);
    draw_death(view, app);
}
