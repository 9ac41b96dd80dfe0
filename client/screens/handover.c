#include "client/screens/handover.h"

#include "client/app/page.h"
#include "client/platform/platform.h"
#include "client/screens/room_finder.h"

typedef struct {
    Screen screen;
    Invite invite;
} Handover;

static void draw(Screen *screen, App *app)
{
    static const Button buttons[] = {
        {.key = "handover.stay", .icon = ICON_PLAY, .primary = true},
        {.key = "handover.done", .icon = ICON_CHECK},
    };
    Ui *ui = &app->ui;
    page_backdrop(ui);
    int choice = page_menu(ui, ui_tr(ui, "handover.title"), buttons, COUNT_OF(buttons));
    if (choice >= 0 || ui_take(ui, UI_BACK))
        app_pop(app);
    if (choice == 0)
        room_finder_go(app,
                       (RoomOptions){.way = ROOM_JOIN, .invite = ((Handover *)screen)->invite});
}

void handover_open(RoomScreen *room, App *app)
{
    static const ScreenType type = {.draw = draw};
    app_pop_to(app, &room->screen);
    app_pop(app);
    Handover *handover = app_push(app, &type, sizeof *handover);
    if (handover)
        handover->invite = room->view.invite;
    platform_tab()->open_installed(&room->view.invite);
}
