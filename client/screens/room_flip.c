#include "client/screens/room_flip.h"

#include "client/app/page.h"
#include "client/screens/room_dialogs.h"
#include "client/screens/room_status.h"
#include "client/screens/settings.h"

enum {
    PAGE_WIDTH = 1040,
};

typedef struct {
    Screen screen;
    RoomScreen *room;
} FlipMenu;

static void draw_menu(Screen *screen, App *app)
{
    enum {
        RESUME,
        RESTART,
        LOBBY,
        SETTINGS,
        LEAVE
    };
    static const Button buttons[] = {[RESUME] = {.key = "pause.resume", .icon = ICON_PLAY},
                                     [RESTART] = {.key = "flip.restart", .icon = ICON_RESTART},
                                     [LOBBY] = {.key = "room.to_lobby", .icon = ICON_GRID},
                                     [SETTINGS] = {.key = "title.settings", .icon = ICON_SETTINGS},
                                     [LEAVE] = {.key = "leave.go", .icon = ICON_EXIT}};
    RoomScreen *room = ((FlipMenu *)screen)->room;
    Ui *ui = &app->ui;
    page_dim(ui, ui->window);
    int used = page_menu(ui, ui_tr(ui, "flip.title"), buttons, COUNT_OF(buttons));
    switch (used) {
    case RESTART: room_ask(room, request_for_flip(FLIP_RESTART, room->view.flip.revision)); break;
    case LOBBY: room_ask(room, (Request){.type = REQUEST_LOBBY}); break;
    case SETTINGS: settings_open(app); break;
    case LEAVE: room_ask_to_leave(room, app); break;
    default: break;
    }
    if (used == RESUME || used == RESTART || ui_take(ui, UI_BACK))
        app_pop(app);
}

static void open_menu(RoomScreen *room, App *app)
{
    static const ScreenType type = {.is_layer = true, .draw = draw_menu};
    FlipMenu *menu = app_push(app, &type, sizeof *menu);
    if (menu)
        menu->room = room;
}

static void act(RoomFlip *game, FlipAction action)
{
    if (action != FLIP_NO_ACTION)
        room_ask(game->room, request_for_flip(action, game->revision));
}

static void update(Screen *screen, App *app)
{
    RoomFlip *game = (RoomFlip *)screen;
    const FlipNotice *flip = &game->room->view.flip;
    if (flip->revision != game->revision)
        flip_view_show(&game->view, app, (FlipAction)flip->action, &flip->state);
    game->revision = flip->revision;
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    RoomFlip *game = (RoomFlip *)screen;
    if (input_command(&app->input, event) == COMMAND_CHAT) {
        chat_open(game->room, app, event);
        return true;
    }
    if (room_event(game->room, app, event))
        return true;
    FlipAction action;
    bool taken = flip_view_event(&game->view, app, event, &action);
    act(game, action);
    return taken;
}

static void draw(Screen *screen, App *app)
{
    RoomFlip *game = (RoomFlip *)screen;
    Ui *ui = &app->ui;
    Page page = page_begin(ui, ui_is_narrow(ui) ? "" : ui_tr(ui, "flip.title"), PAGE_WIDTH);
    act(game, flip_view_draw(&game->view, app, page.body));
    room_draw_tools(game->room, app, cut_right(&page.aside, ROOM_TOOLS_WIDTH, 0));
    status_draw(game->room, app, page.body);
    cut_bottom(&page.body, page.body.h / 4, 0);
    chat_draw_recent(&game->room->chat, ui, page.body, true);
    if (page.back)
        open_menu(game->room, app);
}

void room_flip_open(RoomScreen *room, App *app)
{
    static const ScreenType type = {.event = on_event, .update = update, .draw = draw};
    const FlipNotice *flip = &room->view.flip;
    RoomFlip *game = app_push(app, &type, sizeof *game);
    if (!game)
        return;
    game->room = room;
    game->revision = flip->revision;
    flip_view_open(&game->view, &flip->course, &flip->state);
    game->view.partners_move = spirit_flip_action(other_spirit(view_spirit(&room->view)));
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}
