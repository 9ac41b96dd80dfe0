#include "client/app/app.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/app/window.h"
#include "client/platform/platform.h"

App *app_open(void)
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        fputs("darkroom: out of memory\n", stderr);
    if (!app || !window_find_display()) {
        app_close(app);
        return NULL;
    }
    SDL_SetError("out of memory");
    if (!lang_open(&app->lang) || !(app->store = store_open(NULL)) ||
        !window_open(store_settings(app->store), &app->window, &app->renderer) ||
        !ui_open(&app->ui, app->renderer, &app->lang) ||
        !(app->scene = scene_create(app->renderer)) || !(app->audio = audio_open())) {
        fprintf(stderr, "darkroom: %s\n", SDL_GetError());
        app_close(app);
        return NULL;
    }
    app->settings = *store_settings(app->store);
    input_open(&app->input, &app->settings);
    app->input.touched = platform_is_handheld();
    if (app->input.touched)
        app->ui.device = DEVICE_TOUCH;
    app_apply_settings(app);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
    return app;
}

void app_close(App *app)
{
    if (!app)
        return;
    app_pop_to(app, NULL);
    app_free_closed_screens(app);
    app_finish_errands(app, true);
    input_close(&app->input);
    if (app->audio) {
        audio_close(app->audio);
        store_save_settings(app->store, &app->settings);
    }
    pictures_forget(&app->pictures);
    scene_destroy(app->scene);
    ui_close(&app->ui);
    store_close(app->store);
    lang_close(&app->lang);
    window_close(app->window, app->renderer);
    free(app);
}

void app_wake_in(App *app, double seconds)
{
    app->wake_at = fmin(app->wake_at, app->now + seconds);
}

void app_add_errand(App *app, Errand errand)
{
    if (app->errand_count == APP_MAX_ERRANDS)
        app_finish_errands(app, true);
    app->errands[app->errand_count++] = errand;
}

void app_finish_errands(App *app, bool wait)
{
    int kept = 0;
    for (const Errand *errand = app->errands; errand < app->errands + app->errand_count; errand++) {
        if (wait || errand->is_done(errand->context))
            errand->finish(errand->context);
        else
            app->errands[kept++] = *errand;
    }
    app->errand_count = kept;
}

void app_fade_in(App *app)
{
    app->faded_at = NAN;
    ui_redraw_in(&app->ui, 0);
}

Screen *app_top(const App *app)
{
    return app->depth > 0 ? app->screens[app->depth - 1] : NULL;
}

Screen *app_base(const App *app)
{
    int index = app->depth - 1;
    while (index > 0 && app->screens[index]->type->is_layer)
        index--;
    return index >= 0 ? app->screens[index] : NULL;
}

Screen *app_find(const App *app, const ScreenType *type)
{
    for (int index = app->depth - 1; index >= 0; index--)
        if (app->screens[index]->type == type)
            return app->screens[index];
    return NULL;
}

void app_focus(App *app, Screen *screen, UiId id)
{
    screen->focus = id;
    if (screen == app_top(app))
        ui_focus(&app->ui, id);
}

void *app_push(App *app, const ScreenType *type, size_t size)
{
    Screen *screen = app->depth < APP_MAX_SCREENS ? calloc(1, size) : NULL;
    if (!screen)
        return NULL;
    if (app->depth > 0 && !app->entering)
        app_top(app)->focus = app->ui.focus;
    for (int index = 0; index < app->depth && !type->is_layer; index++)
        app->screens[index]->is_on_show = false;
    screen->type = type;
    app->screens[app->depth++] = screen;
    app->entering = true;
    return screen;
}

void app_pop(App *app)
{
    if (app->depth == 0)
        return;
    Screen *screen = app->screens[--app->depth], **end = &app->closed;
    while (*end)
        end = &(*end)->next;
    *end = screen;
    app->entering = true;
}

void app_pop_to(App *app, const Screen *screen)
{
    while (app->depth > 0 && app_top(app) != screen)
        app_pop(app);
}

void app_dismiss(App *app, const Screen *screen)
{
    app_pop_to(app, screen);
    app_pop(app);
}

void app_free_closed_screens(App *app)
{
    while (app->closed) {
        Screen *screen = app->closed;
        app->closed = screen->next;
        if (screen->type->close)
            screen->type->close(screen, app);
        free(screen);
    }
}

static Language system_language(void)
{
    Language language;
    if (language_from_environment(&language))
        return language;
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        char tag[32];
        snprintf(tag, sizeof tag, "%s-%s", locale->language,
                 locale->country ? locale->country : "");
        if (language_for_locale(tag, &language))
            break;
    }
    SDL_free(locales);
    return language;
}

Language app_language(const Settings *settings)
{
    return settings->language == LANGUAGE_AUTOMATIC ? system_language()
                                                    : (Language)settings->language;
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->settings;
    app->lang.language = app_language(settings);
    app->ui.calm = settings->reduced_motion;
    audio_set_volumes(app->audio, settings->effects_volume, settings->ambience_volume,
                      settings->muted || app->hidden);
    audio_set_music_volume(app->audio, settings->music_volume);
    float brightness = (float)(settings->brightness - BRIGHTNESS_DEFAULT) / BRIGHTNESS_DEFAULT;
    scene_set_options(app->scene, (SceneOptions){.brightness = brightness,
                                                 .outline = settings->outline,
                                                 .reduced_motion = settings->reduced_motion,
                                                 .reduced_flashing = settings->reduced_flashing});
    pictures_forget(&app->pictures);
    platform_set_full_screen(app->window, settings->full_screen);
    ui_redraw_in(&app->ui, 0);
}

void app_save_settings(App *app)
{
    app_apply_settings(app);
    store_save_settings(app->store, &app->settings);
}
