#include "client/play/pause.h"

#include "client/app/page.h"

void pause_begin(App *app)
{
    ui_focus(&app->ui, ui_id("pause.resume", 0));
}

PauseChoice pause_draw(App *app, PauseMenu menu)
{
    Ui *ui = &app->ui;
    const Button all[] = {
        [PAUSE_RESUME] = {.key = "pause.resume", .icon = ICON_PLAY},
        [PAUSE_RESTART] = {.key = "pause.restart", .icon = ICON_RESTART},
        [PAUSE_SOLUTION] = {.key = menu.offer_solution ? "pause.solution" : NULL,
                            .icon = ICON_BULB},
        [PAUSE_LEVELS] = {.key = menu.levels_key ? menu.levels_key : "title.levels",
                          .icon = ICON_GRID},
        [PAUSE_SETTINGS] = {.key = "title.settings", .icon = ICON_SETTINGS},
        [PAUSE_LEAVE] = {.key = menu.leave_key ? menu.leave_key : "pause.leave", .icon = ICON_EXIT},
    };
    Button buttons[COUNT_OF(all)];
    PauseChoice choices[COUNT_OF(all)];
    int count = 0;
    for (PauseChoice choice = 0; choice < COUNT_OF(all); choice++) {
        if (all[choice].key) {
            buttons[count] = all[choice];
            choices[count++] = choice;
        }
    }

    int used = page_menu(ui, menu.title ? menu.title : ui_tr(ui, "pause.title"), buttons, count);
    PauseChoice choice = used >= 0 ? choices[used] : PAUSE_NOTHING;
    if (ui_take(ui, UI_BACK))
        choice = PAUSE_RESUME;
    if (choice != PAUSE_NOTHING)
        input_forget_presses(&app->input);
    return choice;
}
