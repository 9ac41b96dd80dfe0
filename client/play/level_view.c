#include "client/play/level_view.h"

#include "client/app/page.h"
#include "client/play/campaign.h"

enum {
    TEACHING_LEVELS = 4, /* at the start of each chapter */
    BAR_HEIGHT = 56,
    BAR_BUTTON = 44,
    HINT_SIZE = 16,
};

static const double DEATH_NOTE_SECONDS = 2.2;

void level_view_set_level(LevelView *view, App *app, const Level *level, const char *id, int own)
{
    int chapter, index = -1;
    campaign_locate(id, &chapter, &index);
    *view = (LevelView){
        .level = level, .own = own, .number = index + 1, .moved_at = {INFINITY, INFINITY}};
    world_start(level, &view->current);
    view->previous = view->current;
    level_view_enter(view, app);
    app_fade_in(app);
}

void level_view_enter(LevelView *view, App *app)
{
    scene_set_level(app->scene, view->level);
    audio_set_ambience(app->audio, view->level->dark ? AMBIENCE_MINE : AMBIENCE_ROOM);
    app->input.solo = view->own != BOTH_SPIRITS;
    input_forget_presses(&app->input);
    SDL_SetWindowTitle(app->window,
                       ui_format(&app->ui, "%s - Darkroom", view->level->name[app->lang.language]));
}

void level_view_start_attempt(LevelView *view, App *app, const World *world)
{
    view->previous = view->current = *world;
    if (view->ended.outcome == OUTCOME_WON)
        view->ended.outcome = OUTCOME_PLAYING;
    view->new_best = false;
    audio_start_level(app->audio, view->level);
}

void level_view_follow(LevelView *view, App *app, const World *world, Events events)
{
    view->previous = view->current;
    view->current = *world;
    scene_add_events(app->scene, events);
    audio_follow_world(app->audio, view->level, world, events);

    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        if (world->spirits[spirit].keys & (KEY_LEFT | KEY_RIGHT))
            view->moved_at[spirit] = fmin(view->moved_at[spirit], app->now);
    if (events & (event_bit(EVENT_WIN) | spirit_event_bit(EVENT_DISSOLVE, LUMEN) |
                  spirit_event_bit(EVENT_DISSOLVE, UMBRA))) {
        view->ended = *world;
        view->ended_at = app->now;
    }
}

/* A box of this size just above a spirit's head, kept within the view. */
static Rect above(const LevelView *view, const App *app, const Spirit *spirit, float width,
                  float height)
{
    SDL_FPoint head = scene_to_screen(
        app->scene, (Point){spirit->at.x + SPIRIT_WIDTH / 2, spirit->at.y - 12 * PIXEL});
    float scale = app->ui.paint.scale;
    Rect area = rect_inset(view->area, UI_GAP, 0);
    return (Rect){clamp_f(head.x / scale - width / 2, area.x, area.x + area.w - width),
                  fmaxf(head.y / scale - height, area.y), width, height};
}

static bool is_teaching(const LevelView *view)
{
    return view->number <= TEACHING_LEVELS;
}

/* A spirit wears its keys until it has been moved. */
static void draw_spirit_keys(const LevelView *view, App *app, SpiritId spirit)
{
    enum {
        SIZE = 26,
        GAP = 3
    };
    float opacity = clamp_f((float)(view->moved_at[spirit] + 0.8 - app->now) * 3, 0, 1);
    bool is_own = view->own == BOTH_SPIRITS || view->own == (int)spirit;
    if (opacity == 0 || !is_own || app->input.touched || ui_is_narrow(&app->ui))
        return;
    float left = controls_keycap_width(app, spirit, BINDING_LEFT, SIZE);
    float right = controls_keycap_width(app, spirit, BINDING_RIGHT, SIZE);
    Rect box = above(view, app, &view->current.spirits[spirit], left + GAP + right, SIZE);
    app->ui.paint.opacity = opacity;
    controls_keycap(app, cut_left(&box, left, GAP), spirit, BINDING_LEFT);
    controls_keycap(app, box, spirit, BINDING_RIGHT);
    app->ui.paint.opacity = 1;
}

static void draw_death(const LevelView *view, App *app)
{
    Ui *ui = &app->ui;
    SpiritId victim = view->ended.victim;
    float left = (float)(view->ended_at + DEATH_NOTE_SECONDS - app->now);
    if (left <= 0)
        return;
    const char *text =
        view->ended.outcome == OUTCOME_CAUGHT
            ? UI_TR(ui, "play.caught", spirit_name(ui, victim))
            : ui_tr(ui, victim == LUMEN ? "play.lumen_dissolved" : "play.umbra_dissolved");
    Rect box =
        above(view, app, &view->ended.spirits[victim], ui_text_width(ui, text, TEXT_BODY) + 64, 60);
    box.h = 40;

    ui->paint.opacity = fminf(ui_ease(ui, view->ended_at, 0.2), left * 3);
    paint_fill(&ui->paint, box, 20, color_faded(COLOR_PANEL, 0.92f));
    paint_outline(&ui->paint, box, 20, 1.5f, spirit_color(victim));
    cut_left(&box, UI_GAP, 0);
    page_sprite(app, (Sprite)(SPRITE_LUMEN_HURT + victim),
                rect_centred(cut_left(&box, 30, 6), 30, 30), (SpriteStyle){0});
    ui_label(ui, box, text, (TextStyle){0});
    ui->paint.opacity = 1;
}

static void draw_win(const LevelView *view, App *app)
{
    Ui *ui = &app->ui;
    float shown = ui_ease(ui, view->ended_at, 0.3);
    Rect box = rect_centred(view->area, 360, 104);
    box.y += ui->calm ? 0 : 16 * (1 - shown);
    ui->paint.opacity = shown;
    ui_panel(ui, box);
    box = rect_inset(box, UI_MARGIN, UI_MARGIN);
    page_sprite(app, SPRITE_UMBRA_HAPPY, rect_centred(cut_left(&box, 56, 0), 56, 56),
                (SpriteStyle){0});
    page_sprite(app, SPRITE_LUMEN_HAPPY, rect_centred(cut_right(&box, 56, 0), 56, 56),
                (SpriteStyle){.flip = SDL_FLIP_HORIZONTAL});
    ui_label(ui, cut_top(&box, 44, 0), ui_tr(ui, "play.won"),
             (TextStyle){.size = TEXT_HEADING, .align = ALIGN_CENTRE});
    const char *time = campaign_time_text(ui, view->ended.tick);
    ui_label(
        ui, box, UI_TR(ui, view->new_best ? "play.best" : "play.time", time),
        (TextStyle){.color = view->new_best ? COLOR_AMBER : COLOR_MUTED, .align = ALIGN_CENTRE});
    ui->paint.opacity = 1;
}

static void draw_figure(Ui *ui, Rect *bar, Icon icon, const char *text, float width)
{
    Rect box = cut_right(bar, width + 24, 6);
    paint_icon(&ui->paint, cut_left(&box, 18, 6), icon,
               icon == ICON_FLAME ? COLOR_AMBER : COLOR_MUTED);
    ui_label(ui, box, text, (TextStyle){.size = HINT_SIZE, .may_cut = true});
}

static bool bar_button(Ui *ui, Rect *bar, const char *key, Icon icon, bool shown)
{
    Rect box = rect_centred(cut_right(bar, BAR_BUTTON, 8), BAR_BUTTON, BAR_BUTTON);
    return shown &&
           ui_button(ui, box,
                     (Button){.key = key, .label = "", .icon = icon, .pointer_only = true});
}

static void draw_shortcut(Ui *ui, Rect *bar, const char *name, const char *key)
{
    const char *caption = ui_tr(ui, key);
    ui_label(ui, cut_right(bar, ui_text_width(ui, caption, TEXT_SMALL), 6), caption,
             (TextStyle){TEXT_SMALL, .color = COLOR_MUTED});
    Rect cap = cut_right(bar, ui_keycap_width(ui, name, 24), UI_MARGIN);
    ui_keycap(ui, rect_centred(cap, cap.w, 24), name, COLOR_MUTED, false);
}

static ViewRequest draw_bar(const LevelView *view, App *app, Rect bar, ViewFrame frame)
{
    Ui *ui = &app->ui;
    ViewRequest request = VIEW_NOTHING;
    bool pointing = ui->device == DEVICE_MOUSE || app->input.touched;
    if (pointing || ui_is_narrow(ui)) {
        if (bar_button(ui, &bar, "play.pause", ICON_PAUSE, !frame.covered))
            request = VIEW_PAUSE;
        if (!ui_is_narrow(ui) && bar_button(ui, &bar, "play.restart", ICON_RESTART, !frame.covered))
            request = VIEW_RESTART;
    } else {
        bool pad = ui->device == DEVICE_PAD;
        draw_shortcut(ui, &bar, pad ? "Start" : "Esc", "play.pause");
        const char *restart = pad ? "Back" : input_shortcut_name(&app->input, SDL_SCANCODE_R);
        if (restart)
            draw_shortcut(ui, &bar, restart, "play.restart");
    }
    unsigned seconds = view->current.tick / TICKS_PER_SECOND;
    draw_figure(ui, &bar, ICON_CLOCK, ui_format(ui, "%u:%02u", seconds / 60, seconds % 60), 46);
    draw_figure(ui, &bar, ICON_GHOST, ui_format(ui, "%u", (unsigned)frame.deaths), 28);
    if (view->current.carried_torch != NO_TORCH && !ui_is_narrow(ui)) {
        int left = view->current.torches[view->current.carried_torch].ticks_left;
        draw_figure(ui, &bar, ICON_FLAME,
                    ui_format(ui, "%d", (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND), 34);
    }
    if (app->settings.muted && !ui_is_narrow(ui))
        paint_icon(&ui->paint, cut_right(&bar, 18, UI_GAP), ICON_MUTED, COLOR_MUTED);

    float size = ui_is_narrow(ui) ? TEXT_BODY : TEXT_LARGE;
    if (view->number > 0)
        ui_label(ui, cut_left(&bar, size * 1.3f, 8), ui_format(ui, "%02d", view->number),
                 (TextStyle){size, .color = COLOR_AMBER});
    ui_label(ui, bar, view->level->name[app->lang.language],
             (TextStyle){.size = size, .may_cut = view->number == 0});
    return request;
}

ViewRequest level_view_draw(LevelView *view, App *app, ViewFrame frame)
{
    Ui *ui = &app->ui;
    const char *hint = view->level->hint[app->lang.language];
    ControlsStyle controls = {view->own, view->level->has_stands,
                              is_teaching(view) || frame.still ? 1 : 0.7f};
    Rect area = ui->window, strip, bar = rect_inset(cut_top(&area, BAR_HEIGHT, 0), UI_MARGIN, 0);
    Rect hint_box = controls_cut(app, &area, &strip, controls);
    if (hint_box.w == 0) {
        float height = ui_text_height(ui, hint, HINT_SIZE, strip.w);
        height = clamp_f(height, 48, fmaxf(area.h / 4, 48));
        hint_box = rect_inset(cut_bottom(&area, height, 4), UI_MARGIN, 0);
    }

    view->area = area;
    SceneFrame shown = {&view->previous, &view->current, .fraction = frame.fraction,
                        .seconds = frame.still ? 0 : app->frame_seconds};
    scene_draw(app->scene, &shown, paint_pixels(&ui->paint, area));
    if (!frame.still)
        ui_redraw_in(ui, 0);

    ViewRequest request = draw_bar(view, app, bar, frame);
    controls_draw(app, strip, controls);
    ui_label(ui, hint_box, frame.aside ? frame.aside : hint,
             (TextStyle){HINT_SIZE, frame.aside ? COLOR_AMBER : COLOR_MUTED, ALIGN_CENTRE,
                         .wrap = true, .may_cut = view->number == 0});
    if (frame.covered) {
        page_dim(ui, area);
        return VIEW_NOTHING;
    }

    for (SpiritId spirit = 0; is_teaching(view) && spirit < SPIRIT_COUNT; spirit++)
        draw_spirit_keys(view, app, spirit);
    if (view->ended.outcome == OUTCOME_WON)
        draw_win(view, app);
    else if (view->ended.outcome != OUTCOME_PLAYING)
        draw_death(view, app);
    return ui_take(ui, UI_BACK) ? VIEW_PAUSE : request;
}
