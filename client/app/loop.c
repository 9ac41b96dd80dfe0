/* The main loop, a phase to a function. */
#include "client/app/alert.h"
#include "client/app/app.h"
#include "client/platform/platform.h"

static const double FADE_SECONDS = 0.35, LONGEST_SLEEP = 1;

static int base_index(const App *app)
{
    int index = 0;
    while (app->screens[index] != app_base(app))
        index++;
    return index;
}

static void bring_on_show(App *app, Screen *screen)
{
    screen->is_on_show = true;
    if (!screen->type->is_layer) {
        SDL_SetWindowTitle(app->window, "Darkroom");
        app_fade_in(app);
    }
    app->ui.focus = screen->focus;
    if (screen->type->enter)
        screen->type->enter(screen, app);
    screen->focus = app->ui.focus;
}

/* Lets a change of screen take effect. */
static void settle_screens(App *app)
{
    app_free_closed_screens(app);
    while (app->entering && app->depth > 0) {
        app->entering = false;
        for (int i = base_index(app); i < app->depth && !app->entering; i++)
            if (!app->screens[i]->is_on_show)
                bring_on_show(app, app->screens[i]);
        if (app->entering)
            continue;
        app->ui.focus = app_top(app)->focus;
        app->ui.last_focus = app->ui.pointer.pressed = 0;
        app->ui.reveal_focus = app->undrawn = true;
        app->ui.typing = false;
        ui_redraw_in(&app->ui, 0);
    }
}

static void remember_size(App *app)
{
    if (!platform_tab() &&
        !(SDL_GetWindowFlags(app->window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)))
        SDL_GetWindowSize(app->window, &app->settings.window_width, &app->settings.window_height);
}

/* Every texture is lost. Screens keep none, so these are all that there are. */
static void on_device_reset(App *app)
{
    scene_device_reset(app->scene);
    pictures_forget(&app->pictures);
    paint_forget(&app->ui.paint);
    font_forget(app->ui.font);
}

static void on_window_event(App *app, int what)
{
    if (what == SDL_WINDOWEVENT_RESIZED)
        remember_size(app);
    if (what == SDL_WINDOWEVENT_HIDDEN || what == SDL_WINDOWEVENT_MINIMIZED)
        app->hidden = true;
    else if (what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED ||
             what == SDL_WINDOWEVENT_MAXIMIZED)
        app->hidden = false;
    else
        return;
    audio_set_volumes(app->audio, app->settings.effects_volume, app->settings.ambience_volume,
                      app->settings.muted || app->hidden);
}

/* F11 and Alt+Enter, which no screen can take for itself. */
static bool is_full_screen_key(const App *app, const SDL_Event *event)
{
    return input_is_shortcut(&app->input, event, SDL_SCANCODE_F11) ||
           (input_is_shortcut(&app->input, event, SDL_SCANCODE_RETURN) &&
            (event->key.keysym.mod & KMOD_ALT));
}

static void toggle(App *app, bool *setting)
{
    *setting = !*setting;
    app_save_settings(app);
}

static void take_letter_shortcuts(App *app, const SDL_Event *event)
{
    if (input_is_shortcut(&app->input, event, SDL_SCANCODE_F)) {
        toggle(app, &app->settings.full_screen);
    } else if (input_is_shortcut(&app->input, event, SDL_SCANCODE_M)) {
        toggle(app, &app->settings.muted);
        ui_toast(&app->ui, ui_tr(&app->ui, app->settings.muted ? "sound.off" : "sound.on"));
    }
}

/* True if the next event must wait for a frame. */
static bool dispatch(App *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT)
        app->quitting = true;
    if (event->type == SDL_WINDOWEVENT)
        on_window_event(app, event->window.event);
    if (event->type == SDL_RENDER_DEVICE_RESET)
        on_device_reset(app);
    if (is_full_screen_key(app, event)) {
        toggle(app, &app->settings.full_screen);
        return false;
    }

    bool is_typing = app->ui.typing && event->type == SDL_KEYDOWN;
    if (!is_typing)
        input_event(&app->input, event);
    app->input.is_for_menu = ui_is_steered_by(&app->ui, event);
    Screen *top = app_top(app);
    if (top->type->event && top->type->event(top, app, event))
        return app->entering;
    if (!is_typing)
        take_letter_shortcuts(app, event);
    return ui_event(&app->ui, event) || app->entering;
}

/* A stick at rest trembles, and every controller event also comes as a joystick one. */
static bool may_change_picture(const SDL_Event *event)
{
    enum {
        AT_REST = 8000
    };
    if (event->type == SDL_CONTROLLERAXISMOTION)
        return abs_i32(event->caxis.value) > AT_REST;
    return event->type < SDL_JOYAXISMOTION || event->type >= SDL_CONTROLLERAXISMOTION;
}

static void take_events(App *app)
{
    /* Events are read by what is on show, so a new screen is drawn before it gets any. */
    if (app->undrawn && !app->hidden)
        return;
    /* Not SDL_PollEvent, which after a loop that was left early reports none for a turn. */
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        if (may_change_picture(&event))
            ui_redraw_in(&app->ui, 0);
        bool must_draw = dispatch(app, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
        if (must_draw)
            break;
    }
}

static void update_screens(App *app)
{
    for (int i = 0; i < app->depth; i++)
        if (app->screens[i]->type->update)
            app->screens[i]->type->update(app->screens[i], app);
    for (StoreNotice notice; store_take_notice(app->store, &notice);)
        alert_from_store(app, &notice);
    audio_update(app->audio);
    app_finish_errands(app, false);
}

static void measure_window(App *app)
{
    int width, height, units;
    SDL_GetRendererOutputSize(app->renderer, &width, &height);
    SDL_GetWindowSize(app->window, &units, NULL);
    ui_resize(&app->ui, width, height, (float)width / (float)max_i32(units, 1));
}

static void play_cue(App *app)
{
    static const Sound sounds[] = {
        [CUE_MOVE] = SOUND_MENU_MOVE,   [CUE_ACCEPT] = SOUND_MENU_CONFIRM,
        [CUE_BACK] = SOUND_MENU_BACK,   [CUE_REFUSE] = SOUND_MENU_REFUSE,
        [CUE_SWITCH] = SOUND_SWITCH_ON, [CUE_SWITCH_OFF] = SOUND_SWITCH_OFF,
    };
    if (app->ui.cue != CUE_NONE)
        audio_play(app->audio, sounds[app->ui.cue]);
}

static void steer_text_input(App *app)
{
    const Ui *ui = &app->ui;
    Painter in_window_units = {.scale = 1 / ui->window_scale};
    SDL_Rect caret = paint_pixels(&in_window_units, ui->caret);
    platform_steer_typing(ui->typing ? &caret : NULL);
}

static void draw_frame(App *app)
{
    Ui *ui = &app->ui;
    app->frame_seconds = clamp_f((float)(app->now - app->drawn_at), 0, 0.1f);
    app->drawn_at = app->now;
    app->pictures.made = 0;
    measure_window(app);
    ui_begin(ui, app->now);
    paint_fill(&ui->paint, ui->window, 0, COLOR_NIGHT);
    for (int i = base_index(app), top = app->depth - 1; i <= top; i++) {
        ui->inert = i < top;
        app->screens[i]->type->draw(app->screens[i], app);
    }
    app->undrawn = false;

    if (isnan(app->faded_at))
        app->faded_at = app->now;
    float dark = 1 - ui_ease(ui, app->faded_at, FADE_SECONDS);
    paint_veil(&ui->paint, ui->window, dark);
    ui_draw_toast(ui);
    ui_end(ui);

    play_cue(app);
    steer_text_input(app);
    SDL_ShowCursor(ui->device == DEVICE_MOUSE || (ui->navigable && ui->device == DEVICE_KEYBOARD));
    SDL_RenderPresent(app->renderer);
}

void app_update(App *app, double now)
{
    app->now = app->ui.now = now;
    app->wake_at = now + LONGEST_SLEEP;
    settle_screens(app);
    if (app->depth > 0)
        take_events(app);
    if (platform_left_full_screen())
        app->settings.full_screen = false;
    update_screens(app);
    settle_screens(app);
}

void app_draw(App *app)
{
    if (app->depth > 0 && !app->hidden && (app->now >= app->ui.redraw_at || app->ui.action))
        draw_frame(app);
    app->ui.action = UI_NOTHING;
    settle_screens(app);
}

static Turn take_turn(void *context, double now)
{
    App *app = context;
    app_update(app, now);
    app_draw(app);
    return (Turn){.is_last = app->quitting || app->depth == 0,
                  .drawn_at = app->drawn_at,
                  .next_at = app->hidden ? app->wake_at : fmin(app->wake_at, app->ui.redraw_at)};
}

void app_run(App *app)
{
    platform_run(app->window, take_turn, app);
}
