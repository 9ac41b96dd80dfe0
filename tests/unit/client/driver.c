#include "tests/unit/client/driver.h"

#include <stdio.h>
#include <uv.h>

static App *open_app(void)
{
    App *app = app_open();
    assert_non_null(app);
    driver_resize(app, 480, 480);
    return app;
}

int driver_setup(void **state)
{
    char folder[512], pattern[600];
    size_t size = sizeof folder;
    uv_fs_t request;
    assert_int_equal(uv_os_tmpdir(folder, &size), 0);
    snprintf(pattern, sizeof pattern, "%s/darkroom-XXXXXX", folder);
    assert_int_equal(uv_fs_mkdtemp(NULL, &request, pattern, NULL), 0);
    uv_os_setenv("DARKROOM_HOME", request.path);
    uv_fs_req_cleanup(&request);

    uv_os_setenv("LC_ALL", "en_GB.UTF-8");
    uv_os_unsetenv("LANGUAGE");
    uv_os_setenv("SDL_NO_SIGNAL_HANDLERS", "1");
    uv_os_setenv("SDL_VIDEODRIVER", "dummy");
    uv_os_setenv("SDL_RENDER_DRIVER", "software");
    uv_os_setenv("SDL_RENDER_VSYNC", "0");
    uv_os_setenv("SDL_AUDIODRIVER", "none-such");
    uv_os_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    /* Real controllers on a developer's desk must not take the seats. */
    uv_os_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
    *state = open_app();
    return 0;
}

static void remove_entry(const char *name, void *folder)
{
    char path[PATH_SIZE];
    folder_join(path, folder, name);
    folder_list(path, remove_entry, path);
    remove(path);
}

int driver_teardown(void **state)
{
    app_close(*state);
    char home[PATH_SIZE];
    folder_locate(home);
    folder_list(home, remove_entry, home);
    return remove(home);
}

App *driver_restart(void **state)
{
    app_close(*state);
    return *state = open_app();
}

const char *driver_path(const char *name)
{
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s", SDL_getenv("DARKROOM_HOME"), name);
    return path;
}

void driver_resize(App *app, int width, int height)
{
    SDL_SetWindowSize(app->window, width, height);
}

void driver_tick(App *app, int ticks)
{
    for (int i = 0; i < ticks; i++)
        app_update(app, app->now + 1.0 / TICKS_PER_SECOND);
}

void driver_settle(App *app)
{
    for (int quiet = 0, frames = 0; quiet < 2; frames++) {
        assert_true(frames < 100);
        app_update(app, app->now);
        bool acted = app->ui.action != UI_NOTHING;
        ui_redraw_in(&app->ui, 0);
        app_draw(app);
        SDL_PumpEvents();
        quiet = SDL_HasEvents(SDL_QUIT, SDL_FINGERMOTION) ? 0 : acted ? 1 : quiet + 1;
    }
}

static void push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void driver_key(SDL_Scancode key, bool down)
{
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void driver_change_keys(const Keys from[SPIRIT_COUNT], const Keys to[SPIRIT_COUNT])
{
    /* In the order of the bits of Keys. */
    static const SDL_Scancode keyboard[SPIRIT_COUNT][BINDING_COUNT] = {
        [LUMEN] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN},
        [UMBRA] = {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S},
    };
    for (SpiritId spirit = 0; spirit < SPIRIT_COUNT; spirit++)
        for (int bit = 0; bit < BINDING_COUNT; bit++)
            if ((from[spirit] ^ to[spirit]) >> bit & 1)
                driver_key(keyboard[spirit][bit], to[spirit] >> bit & 1);
}

void driver_finger(SDL_EventType type, int finger, float x, float y)
{
    push((SDL_Event){.tfinger = {.type = type, .fingerId = finger, .x = x, .y = y}});
}

void driver_mouse(SDL_EventType type, Uint8 button, SDL_Point at)
{
    Uint8 state = type == SDL_MOUSEBUTTONDOWN ? SDL_PRESSED : SDL_RELEASED;
    if (type == SDL_MOUSEMOTION)
        push((SDL_Event){.motion = {.type = type, .x = at.x, .y = at.y, .xrel = 1}});
    else
        push((SDL_Event){
            .button = {.type = type, .button = button, .state = state, .x = at.x, .y = at.y}});
}

void driver_window_event(SDL_WindowEventID what)
{
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void driver_press(App *app, SDL_Scancode key)
{
    driver_key(key, true);
    driver_key(key, false);
    driver_settle(app);
}

void driver_type(App *app, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    push(event);
    driver_settle(app);
}

bool driver_shows(const App *app, const char *name, int index)
{
    return ui_find(&app->ui, ui_id(name, index)) != NULL;
}

static SDL_FPoint middle_of(const App *app, const char *name, int index)
{
    const Widget *widget = ui_find(&app->ui, ui_id(name, index));
    if (!widget || widget->visible.h <= 0) {
        fail_msg("%s %d is not on show", name, index);
        return (SDL_FPoint){0};
    }
    Rect box = widget->visible;
    return (SDL_FPoint){box.x + box.w / 2, box.y + box.h / 2};
}

void driver_click(App *app, const char *name, int index)
{
    SDL_FPoint at = middle_of(app, name, index);
    SDL_Point place = {(int)(at.x / app->ui.window_scale), (int)(at.y / app->ui.window_scale)};
    driver_drag(app, SDL_BUTTON_LEFT, place, place);
}

void driver_drag(App *app, Uint8 button, SDL_Point from, SDL_Point to)
{
    driver_mouse(SDL_MOUSEBUTTONDOWN, button, from);
    if (from.x != to.x || from.y != to.y)
        driver_mouse(SDL_MOUSEMOTION, button, to);
    driver_mouse(SDL_MOUSEBUTTONUP, button, to);
    driver_settle(app);
}

void driver_tap(App *app, const char *name, int index)
{
    SDL_FPoint at = middle_of(app, name, index);
    driver_finger(SDL_FINGERDOWN, 99, at.x / app->ui.window.w, at.y / app->ui.window.h);
    driver_finger(SDL_FINGERUP, 99, at.x / app->ui.window.w, at.y / app->ui.window.h);
    driver_settle(app);
}

SDL_Joystick *driver_plug_pad(void)
{
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    return pad;
}

void driver_unplug_pad(SDL_Joystick *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    SDL_JoystickClose(pad);
}

void driver_press_pad(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        SDL_PumpEvents();
    }
    driver_settle(app);
}
