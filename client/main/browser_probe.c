#include "client/main/browser_probe.h"

#include <emscripten.h>

static const App *probed;
static Rect answer;

void probe_attach(const App *app)
{
    probed = app;
}

EMSCRIPTEN_KEEPALIVE const Rect *probe_widget(const char *name, int index)
{
    const Widget *widget = ui_find(&probed->ui, ui_id(name, index));
    if (!widget)
        return NULL;
    Rect box = widget->box, window = probed->ui.window;
    answer = (Rect){box.x / window.w, box.y / window.h, box.w / window.w, box.h / window.h};
    return &answer;
}

EMSCRIPTEN_KEEPALIVE const Rect *probe_touch_button(SpiritId spirit, Binding binding)
{
    SDL_FRect box = probed->input.touch_buttons[spirit][binding];
    answer = (Rect){box.x, box.y, box.w, box.h};
    return box.w > 0 ? &answer : NULL;
}

EMSCRIPTEN_KEEPALIVE const char *probe_flaw(void)
{
    return probed->ui.flaw;
}
