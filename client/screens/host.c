#include "client/screens/host.h"

#include "client/screens/room_finder.h"
#include "client/screens/room_words.h"

enum {
    WAY_HEIGHT = 76,
    SERVER_BUTTON_WIDTH = 200,
};

typedef struct {
    RoomFinder finder;
    TextField server, password;
} HostScreen;

/* A large button that says what it is for. */
static bool draw_way(Ui *ui, Rect *list, const char *key, Icon icon)
{
    Rect box = cut_top(list, WAY_HEIGHT, UI_GAP);
    Touch touch = ui_interact(ui, ui_id(key, 0), box, true);
    ui_plate(ui, box, touch);
    box = rect_inset(box, UI_MARGIN, 6);
    if (!ui_is_narrow(ui)) {
        paint_icon(&ui->paint, cut_left(&box, 30, UI_MARGIN), icon,
                   color_mixed(COLOR_MUTED, COLOR_AMBER, touch.glow));
        box = rect_inset(box, 0, 6);
    }
    ui_label(ui, cut_top(&box, 27, 0), ui_tr(ui, key), (TextStyle){.size = TEXT_BODY + 2});
    ui_label(ui, box, ui_tr(ui, ui_format(ui, "%s.advice", key)),
             (TextStyle){TEXT_SMALL, COLOR_MUTED, .wrap = true});
    if (touch.activated)
        ui->cue = CUE_ACCEPT;
    return touch.activated;
}

static void host_here(App *app, bool for_internet)
{
    room_finder_go(app, (RoomOptions){.way = ROOM_HOST_HERE,
                                      .hosting = {.port = HOSTING_DEFAULT_PORTS,
                                                  .for_internet = for_internet}});
}

static void draw_here(App *app, Rect *list)
{
    Ui *ui = &app->ui;
    room_finder_draw_heading(ui, list, "host.here");
    if (draw_way(ui, list, "host.internet", ICON_HOST))
        host_here(app, true);
    if (draw_way(ui, list, "host.network", ICON_JOIN))
        host_here(app, false);
}

static void ask_for(Ui *ui, const char *field_key, const char *complaint_key)
{
    ui_toast(ui, ui_tr(ui, complaint_key));
    ui_focus(ui, ui_id(field_key, 0));
    ui->cue = CUE_REFUSE;
}

static void host_on_server(HostScreen *host, App *app)
{
    RoomOptions options = {
        .way = ROOM_HOST_ON_SERVER, .invite.endpoint_count = 1, .password = host->password.text};
    Invite *invite = &options.invite;
    invite->has_page = web_address_parse(host->server.text, &invite->page);
    if (invite->has_page) {
        invite->endpoints[0] = invite->page.endpoint;
    } else if (!endpoint_parse(host->server.text, DEFAULT_PORT, &invite->endpoints[0])) {
        ask_for(&app->ui, "host.address", "host.bad_address");
        return;
    }
    SDL_strlcpy(app->settings.server, host->server.text, sizeof app->settings.server);
    room_finder_go(app, options);
}

static void host_nearby(HostScreen *host, App *app, const Listing *listing)
{
    Endpoint endpoint = endpoint_of(listing->address);
    text_field_set(&host->server, words_for_endpoint(&app->ui, &endpoint));
    if (listing->info.needs_password && !host->password.text[0])
        ask_for(&app->ui, "host.password", "host.needs_password");
    else
        host_on_server(host, app);
}

static void draw_server(HostScreen *host, App *app, Rect *list)
{
    Ui *ui = &app->ui;
    room_finder_draw_heading(ui, list, "host.on_server");
    const Listing *picked = room_finder_draw_nearby(&host->finder, ui, list);
    bool go = ui_text_field(ui, cut_top(list, UI_ROW, UI_GAP), "host.address", &host->server) ==
              FIELD_ENTERED;
    Rect password = cut_top(list, UI_ROW, UI_GAP);
    Rect button = ui_is_narrow(ui) ? cut_top(list, UI_ROW, UI_GAP)
                                   : cut_right(&password, SERVER_BUTTON_WIDTH, UI_GAP);
    go |= ui_text_field(ui, password, "host.password", &host->password) == FIELD_ENTERED;
    go |= ui_button(ui, button, (Button){.key = "host.open", .icon = ICON_HOST});
    if (picked)
        host_nearby(host, app, picked);
    else if (go)
        host_on_server(host, app);
}

static void draw(Screen *screen, App *app)
{
    HostScreen *host = (HostScreen *)screen;
    RoomFinder *finder = &host->finder;
    Ui *ui = &app->ui;
    Page page = room_finder_begin(app, "host.title");
    int rows = 3 + ui_is_narrow(ui) + finder->nearby.count;
    int here = hosting_is_possible() ? FINDER_HEADING + 2 * (WAY_HEIGHT + UI_GAP) : 0;
    int height = rows * FINDER_STEP + FINDER_HEADING + here - UI_GAP;
    Rect list = ui_scroll_begin(ui, &finder->scroll, page.body, (float)height);
    room_finder_draw_name(finder, app, &list);
    if (hosting_is_possible())
        draw_here(app, &list);
    draw_server(host, app, &list);
    ui_scroll_end(ui, &finder->scroll);
    if (page.back)
        app_pop(app);
}

void host_screen_open(App *app)
{
    static const ScreenType type = {.enter = room_finder_enter,
                                    .update = room_finder_update,
                                    .draw = draw,
                                    .close = room_finder_close};
    HostScreen *host = app_push(app, &type, sizeof *host);
    if (!host)
        return;
    host->finder.lists_servers = true;
    host->finder.screen.focus = ui_id(hosting_is_possible() ? "host.internet" : "host.open", 0);
    host->server.limit = SETTINGS_SERVER_SIZE;
    host->password = (TextField){.limit = PASSWORD_SIZE, .secret = true};
    text_field_set(&host->server, app->settings.server);
}
