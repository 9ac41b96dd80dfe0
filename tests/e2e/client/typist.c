/* The game's window with one text field, printing what it takes each key for. */
#include <stdio.h>

#include "client/app/app.h"

typedef struct {
    Screen screen;
    TextField field;
} Typist;

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    (void)screen;
    if (key_digit(event) >= 0)
        printf("digit %d\n", key_digit(event));
    if (input_is_shortcut(&app->input, event, SDL_SCANCODE_RETURN))
        puts("enter");
    return key_digit(event) >= 0;
}

static void draw(Screen *screen, App *app)
{
    TextField *field = &((Typist *)screen)->field;
    if (ui_take(&app->ui, UI_BACK))
        puts("back");
    if (ui_text_field(&app->ui, app->ui.window, "ok", field) == FIELD_CHANGED)
        printf("text %s\n", field->text);
}

int main(void)
{
    static const ScreenType type = {.event = on_event, .draw = draw};
    setvbuf(stdout, NULL, _IONBF, 0);
    App *app = app_open();
    if (!app)
        return 1;
    app_push(app, &type, sizeof(Typist));
    app_run(app);
    app_close(app);
    return 0;
}
