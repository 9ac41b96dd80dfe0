#include "client/screens/alone.h"

#include "client/app/page.h"

#define LESSON "switch"

enum {
    BUTTON_WIDTH = 72,
    BUTTON_HEIGHT = 44,
    MARK = 20,
    KEYCAP = 26,
};

static const double WARNING_SECONDS = 10;

static SpiritId resting(const LocalSource *local)
{
    return local->steered == LUMEN ? UMBRA : LUMEN;
}

static void switch_spirit(LocalSource *local, App *app)
{
    local->steered = resting(local);
    input_forget_presses(&app->input);
    audio_play(app->audio, local->steered == LUMEN ? SOUND_SWITCH_ON : SOUND_SWITCH_OFF);
    store_mark_taught(app->store, LESSON);
}

void alone_prepare(LocalSource *local, App *app)
{
    local->is_alone = app->input.solo = app->settings.alone;
}

bool alone_event(LocalSource *local, App *app, const SDL_Event *event)
{
    if (!local->is_alone || input_command(&app->input, event) != COMMAND_SWITCH)
        return false;
    switch_spirit(local, app);
    return true;
}

void alone_frame(const LevelView *view, App *app, ViewFrame *frame)
{
    if (view->play.own == BOTH_SPIRITS)
        return;
    frame->tools_width = BUTTON_WIDTH;
    if (view->level.level.together &&
        (frame->still || app->now < view->opened_at + WARNING_SECONDS))
        frame->aside = ui_tr(&app->ui, "alone.together");
}

static void draw_button(LocalSource *local, App *app, Rect box)
{
    Ui *ui = &app->ui;
    Touch touch = ui_interact(ui, ui_id("keys.switch", 0), box, false);
    ui_plate(ui, box, touch);
    box = rect_inset(box, 8, 6);
    paint_icon(&ui->paint, cut_left(&box, 20, 4), ICON_SWAP,
               color_mixed(COLOR_MUTED, COLOR_AMBER, touch.glow));
    page_sprite(app, (Sprite)resting(local), box, (SpriteStyle){0});
    if (touch.activated)
        switch_spirit(local, app);
}

static void draw_mark(LevelView *view, App *app, SpiritId spirit)
{
    Painter *paint = &app->ui.paint;
    Rect box = level_view_place(view, app, spirit, MARK, MARK);
    paint_fill(paint, box, MARK / 2.0f, color_faded(COLOR_NIGHT, 0.85f));
    paint_icon(paint, rect_inset(box, 3, 3), ICON_PERSON, spirit_color(spirit));
}

void alone_draw(LocalSource *local, LevelView *view, App *app)
{
    Ui *ui = &app->ui;
    if (!local->is_alone)
        return;
    draw_button(local, app, rect_centred(view->tools, BUTTON_WIDTH, BUTTON_HEIGHT));
    if (view->play.status == PLAY_ENDED)
        return;
    /* A mark over the one who is moved, and over the other the key that gets to her. */
    draw_mark(view, app, local->steered);
    const char *name = page_command_name(app, COMMAND_SWITCH);
    if (name && (view->number == 1 || !store_was_taught(app->store, LESSON))) {
        float width = ui_keycap_width(ui, name, KEYCAP);
        ui_keycap(ui, level_view_place(view, app, resting(local), width, KEYCAP), name,
                  spirit_color(resting(local)), false);
    }
}
