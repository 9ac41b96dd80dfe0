#include "client/room/host_screen.h"

#include "client/room/doorway.h"
#include "client/room/words.h"

enum {
    WAY_HEIGHT = 76,
    SERVER_BUTTON_WIDTH = 200,
};

typedef struct {
    Doorway doorway;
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
    doorway_go(app, (PartyOptions){.kind = PARTY_HOST_HERE,
                                   .bind_ip = IP_ANY,
                                   .port = PARTY_DEFAULT_PORTS,
                                   .for_internet = for_internet});
}

static void ask_for(Ui *ui, const char *field_key, const char *complaint_key)
{
    ui_toast(ui, ui_tr(ui, complaint_key));
    ui_focus(ui, ui_id(field_key, 0));
    ui->cue = CUE_REFUSE;
}

static void host_on_server(HostScreen *host, App *app)
{
    PartyOptions options = {
        .kind = PARTY_HOST_ON_SERVER, .invite.endpoint_count = 1, .password = host->password.text};
    if (!endpoint_parse(host->server.text, DEFAULT_PORT, &options.invite.endpoints[0])) {
        ask_for(&app->ui, "host.address", "host.bad_address");
        return;
    }
    SDL_strlcpy(app->settings.server, host->server.text, sizeof app->settings.server);
    doorway_go(app, options);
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
    doorway_draw_heading(ui, list, "host.on_server");
    const Listing *picked = doorway_draw_nearby(&host->doorway, ui, list);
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
    Doorway *doorway = &host->doorway;
    Ui *ui = &app->ui;
    Page page = doorway_begin(app, "host.title");
    int rows = 3 + ui_is_narrow(ui) + doorway->nearby.count;
    int height = rows * DOORWAY_STEP + 2 * (DOORWAY_HEADING + WAY_HEIGHT + UI_GAP) - UI_GAP;
    Rect list = ui_scroll_begin(ui, &doorway->scroll, page.body, (float)height);
    doorway_draw_name(doorway, app, &list);
    doorway_draw_heading(ui, &list, "host.here");
    if (draw_way(ui, &list, "host.internet", ICON_HOST))
        host_here(app, true);
    if (draw_way(ui, &list, "host.network", ICON_JOIN))
        host_here(app, false);
    draw_server(host, app, &list);
    ui_scroll_end(ui, &doorway->scroll);
    if (page.back)
        app_pop(app);
}

void host_screen_open(App *app)
{
    static const ScreenType type = {
        .enter = doorway_enter, .update = doorway_update, .draw = draw, .close = doorway_close};
    HostScreen *host = app_push(app, &type, sizeof *host);
    if (!host)
        return;
    host->doorway.lists_servers = true;
    host->doorway.screen.focus = ui_id("host.internet", 0);
    host->server.limit = SETTINGS_SERVER_SIZE;
    host->password = (TextField){.limit = PASSWORD_SIZE, .secret = true};
    text_field_set(&host->server, app->settings.server);
}
