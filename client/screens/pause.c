#include "client/screens/pause.h"

#include "client/app/page.h"
#include "client/screens/room_status.h"
#include "client/screens/room_words.h"
#include "client/screens/settings.h"

enum {
    WIDEST_BUTTON = 190,
    ROOM_FOR_ICON = 64,
    MAX_BUTTONS = 8,
};

typedef struct {
    Screen screen;
    LevelScreen *level;
} Pause;

typedef struct {
    Button button;
    void (*use)(LevelScreen *level, App *app);
} Choice;

static void open_settings(LevelScreen *level, App *app)
{
    (void)level;
    settings_open(app);
}

static void change_speed(LevelScreen *level, App *app)
{
    room_change_speed(level->room, app);
}

static void change_players(LevelScreen *level, App *app)
{
    app->settings.alone = !app->settings.alone;
    app_save_settings(app);
    pause_close(level, app);
}

static void keep_level(LevelScreen *level, App *app)
{
    keepsake_take(level->keepsake, app);
}

static int list_choices(const LevelScreen *level, App *app, Choice choices[MAX_BUTTONS])
{
    const RoomScreen *room = level->room;
    int count = 0;
    choices[count++] =
        (Choice){{.key = "pause.resume", .icon = ICON_PLAY, .primary = true}, pause_close};
    if (level->view.play.status != PLAY_ENDED) {
        Button help = level_help_button(&level->help, level_screen_has_second_chances(level));
        choices[count++] =
            (Choice){{"play.hint", .label = ui_tr(&app->ui, help.key), .icon = help.icon},
                     level_screen_ask_for_help};
        choices[count++] =
            (Choice){{.key = "play.restart", .icon = ICON_RESTART}, level_screen_restart};
    }
    if (room)
        choices[count++] = (Choice){room_speed_button(room, &app->ui), change_speed};
    else
        choices[count++] = (Choice){
            {.key = app->settings.alone ? "pause.two" : "pause.alone", .icon = ICON_PERSON},
            change_players};
    if (level->hooks->choose_level)
        choices[count++] =
            (Choice){{.key = room ? "lobby.title" : "title.levels", .icon = ICON_GRID},
                     level->hooks->choose_level};
    if (keepsake_is_on_offer(level->keepsake))
        choices[count++] = (Choice){KEEPSAKE_BUTTON, keep_level};
    choices[count++] = (Choice){{.key = "title.settings", .icon = ICON_SETTINGS}, open_settings};
    choices[count++] = (Choice){{.key = "pause.leave", .icon = ICON_EXIT}, level->hooks->leave};
    return count;
}

static void draw_heading(LevelScreen *level, App *app)
{
    Ui *ui = &app->ui;
    Rect bar = {0, 0, ui->window.w, level->view.area.y};
    paint_fill(&ui->paint, bar, 0, COLOR_PANEL);
    bar = rect_inset(bar, UI_MARGIN, 2);
    if (level->room)
        room_draw_tools(level->room, app, cut_right(&bar, ROOM_TOOLS_WIDTH, UI_GAP));
    paint_icon(&ui->paint, cut_left(&bar, 20, UI_GAP), ICON_PAUSE, COLOR_AMBER);
    const char *title = ui_tr(ui, level->room ? "room.paused" : "pause.title");
    cut_left(&bar, ui_label(ui, bar, title, (TextStyle){.size = TEXT_LARGE - 2}).w, UI_MARGIN);
}

/* Why a death starts the level again, where that is not by choice. */
static const char *note_for(const LevelScreen *level, Ui *ui)
{
    if (level_screen_has_second_chances(level))
        return "";
    return UI_TR(ui, "pause.no_second_chances",
                 words_for_laggard(ui, &level->room->view, FEATURE_SECOND_CHANCES));
}

static float label_width(Ui *ui, const Button *button)
{
    return ui_text_width(ui, button->label ? button->label : ui_tr(ui, button->key), TEXT_BODY);
}

/* Each button gets the width of its label, and an equal share of what is left. */
static void draw_row(LevelScreen *level, App *app, Rect row, Choice *choices, int count)
{
    Ui *ui = &app->ui;
    float spare = row.w - (float)((count - 1) * UI_GAP);
    for (int i = 0; i < count; i++)
        spare -= label_width(ui, &choices[i].button);
    for (Choice *choice = choices; choice < choices + count; choice++) {
        float share = spare / (float)count;
        if (share < ROOM_FOR_ICON)
            choice->button.icon = ICON_NONE;
        Rect box = cut_left(&row, label_width(ui, &choice->button) + share, UI_GAP);
        if (ui_button(ui, box, choice->button))
            choice->use(level, app);
    }
}

static void draw(Screen *screen, App *app)
{
    LevelScreen *level = ((Pause *)screen)->level;
    Ui *ui = &app->ui;
    Choice choices[MAX_BUTTONS];
    int count = list_choices(level, app, choices);
    int rows = ui_is_narrow(ui) ? 2 : 1, on_first_row = count / rows;
    const char *note = note_for(level, ui);
    float width = fminf(ui->window.w - 2 * UI_GAP, (float)(count * (WIDEST_BUTTON + UI_GAP)));
    float note_height = note[0] ? ui_text_height(ui, note, TEXT_SMALL, width) + UI_GAP / 2.f : 0;
    float height = (float)(rows * (UI_ROW + UI_GAP) - UI_GAP) + note_height;

    /* As in any other menu, up and down step through it. */
    if (rows == 1 && (ui->action == UI_UP || ui->action == UI_DOWN) && !ui->inert)
        ui->action = ui->action == UI_UP ? UI_PREVIOUS : UI_NEXT;
    draw_heading(level, app);
    Rect window = ui->window, area = level->view.area;
    Rect strip = cut_bottom(&window, fmaxf(window.h - area.y - area.h, height + 2 * UI_GAP), 0);
    paint_fill(&ui->paint, strip, 0, COLOR_PANEL);
    strip = rect_centred(strip, width, height);
    ui_label(ui, cut_top(&strip, note_height, 0), note,
             (TextStyle){TEXT_SMALL, COLOR_AMBER, ALIGN_CENTRE, .wrap = true, .top = true});
    draw_row(level, app, cut_top(&strip, UI_ROW, UI_GAP), choices, on_first_row);
    draw_row(level, app, strip, choices + on_first_row, count - on_first_row);
    if (ui_take(ui, UI_BACK))
        pause_close(level, app);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    return level_screen_event(((Pause *)screen)->level, app, event);
}

static const ScreenType type = {.is_layer = true, .event = on_event, .draw = draw};

void pause_open(LevelScreen *level, App *app)
{
    if (level->is_paused || !level->hooks->leave || app_base(app) != &level->screen)
        return;
    Pause *pause = app_push(app, &type, sizeof *pause);
    if (!pause)
        return;
    pause->level = level;
    pause->screen.focus = ui_id("pause.resume", 0);
    level->is_paused = true;
}

void pause_close(LevelScreen *level, App *app)
{
    Pause *pause = (Pause *)app_find(app, &type);
    if (!pause || pause->level != level)
        return;
    app_dismiss(app, &pause->screen);
    level->is_paused = false;
    input_forget_presses(&app->input);
}
