#include "client/screens/room_finder.h"

#include "client/app/alert.h"
#include "client/screens/room_words.h"

enum {
    PAGE_WIDTH = 680,
    ROOMY_MARGIN = 220,
};

static const double POLL_SECONDS = 0.1;

void room_finder_enter(Screen *screen, App *app)
{
    RoomFinder *finder = (RoomFinder *)screen;
    finder->name.limit = PLAYER_NAME_SIZE;
    text_field_set(&finder->name, app->settings.name);
    audio_set_ambience(app->audio, AMBIENCE_ROOM);
}

void room_finder_close(Screen *screen, App *app)
{
    RoomFinder *finder = (RoomFinder *)screen;
    (void)app;
    discovery_close(finder->discovery);
    finder->discovery = NULL;
    finder->nearby.count = 0;
}

void room_finder_update(Screen *screen, App *app)
{
    RoomFinder *finder = (RoomFinder *)screen;
    if (app_top(app) != screen)
        room_finder_close(screen, app);
    else if (!finder->discovery)
        finder->discovery = discovery_open();
    if (!finder->discovery)
        return;

    const Listings *found = discovery_poll(finder->discovery);
    Listings *nearby = &finder->nearby;
    int count = 0;
    bool changed = false;
    for (const Listing *listing = found->list; listing < found->list + found->count; listing++) {
        if (listing->info.dedicated != finder->lists_servers)
            continue;
        changed |= listing->seen_at != nearby->list[count].seen_at;
        nearby->list[count++] = *listing;
    }
    if (changed || count != nearby->count)
        ui_redraw_in(&app->ui, 0);
    nearby->count = count;
    app_wake_in(app, POLL_SECONDS);
}

static void draw_spirit(App *app, SpiritId spirit, Rect margin)
{
    enum {
        SIZE = 128
    };
    Rect box = rect_centred(margin, SIZE, SIZE);
    paint_glow(&app->ui.paint, rect_inset(box, -SIZE, -SIZE),
               color_faded(spirit_color(spirit), 0.3f));
    page_sprite(app, (Sprite)spirit, box,
                (SpriteStyle){.flip = spirit == UMBRA ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE});
}

Page room_finder_begin(App *app, const char *title_key)
{
    Ui *ui = &app->ui;
    Page page = page_begin(ui, ui_tr(ui, title_key), PAGE_WIDTH);
    Rect window = ui->window;
    if (page.body.x >= ROOMY_MARGIN) {
        draw_spirit(app, LUMEN, cut_left(&window, page.body.x, 0));
        draw_spirit(app, UMBRA, cut_right(&window, page.body.x, 0));
    }
    return page;
}

void room_finder_draw_heading(Ui *ui, Rect *list, const char *key)
{
    Rect box = cut_top(list, FINDER_HEADING, 0);
    cut_top(&box, 6, 0);
    ui_label(ui, box, ui_tr(ui, key), (TextStyle){TEXT_BODY, .color = COLOR_AMBER});
}

void room_finder_draw_name(RoomFinder *finder, App *app, Rect *list)
{
    Ui *ui = &app->ui;
    Rect row = cut_top(list, UI_ROW, UI_GAP);
    ui_plate(ui, row, (Touch){0});
    Rect field = cut_right(&row, row.w * 0.6f, 0);
    ui_label(ui, rect_inset(row, UI_MARGIN, 0), ui_tr(ui, "settings.name"), (TextStyle){0});
    FieldResult result = ui_text_field(ui, field, "settings.name.empty", &finder->name);
    if (result == FIELD_CHANGED)
        SDL_strlcpy(app->settings.name, finder->name.text, sizeof app->settings.name);
    else if (result == FIELD_ENTERED)
        ui->action = UI_NEXT;
}

static const char *listing_state(const ServerInfo *info)
{
    if (!server_info_is_compatible(info))
        return "nearby.other_version";
    if (!info->dedicated)
        return info->players >= SEAT_COUNT ? "nearby.full" : "nearby.knock";
    if (!server_info_has_space(info))
        return "nearby.full";
    return info->needs_password ? "nearby.password" : "nearby.host_here";
}

const Listing *room_finder_draw_nearby(const RoomFinder *finder, Ui *ui, Rect *list)
{
    const Listing *picked = NULL;
    for (int i = 0; i < finder->nearby.count; i++) {
        const Listing *listing = &finder->nearby.list[i];
        const ServerInfo *info = &listing->info;
        Endpoint endpoint = endpoint_of(listing->address);
        const char *address = words_for_endpoint(ui, &endpoint);
        Rect row = cut_top(list, UI_ROW, UI_GAP);
        Button button = {.key = "nearby", .index = i, .left = true, .may_cut = true};
        button.label = info->name[0] ? info->name : address;
        button.icon = info->dedicated ? ICON_HOST : ICON_JOIN;
        button.detail = ui_tr(ui, listing_state(info));
        if (info->name[0] && !ui_is_narrow(ui))
            button.detail = ui_format(ui, "%s · %s", address, button.detail);
        if (ui_button(ui, row, button))
            picked = listing;
    }
    return picked;
}

Invite room_finder_invite_to(const Listing *listing)
{
    return (Invite){.endpoints = {endpoint_of(listing->address)},
                    .endpoint_count = 1,
                    .has_key = true,
                    .key = listing->info.key};
}

void room_finder_go(App *app, RoomOptions options)
{
    Ui *ui = &app->ui;
    app_save_settings(app);
    NetError error = room_screen_open(app, &options);
    if (error == NET_PORT_TAKEN)
        alert_open(app, ui_tr(ui, "host.busy"),
                   UI_TR(ui, "host.busy.advice", ui_format(ui, "%d", DEFAULT_PORT),
                         ui_format(ui, "%d", DEFAULT_PORT + DEFAULT_PORT_COUNT - 1)));
    else if (error)
        alert_open(app, ui_tr(ui, "ended.no_socket"), ui_tr(ui, "ended.no_socket.advice"));
}
