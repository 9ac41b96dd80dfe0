#include "client/room/lobby.h"

#include "client/room/invitation.h"
#include "client/room/status.h"
#include "client/room/words.h"

enum {
    PAGE_WIDTH = 1120,
    PICKER_WIDTH = 1216,
    TWO_COLUMNS_WIDTH = 860,
    PADDING = 20,
    SEAT_HEIGHT = 196,
    GAME_HEIGHT = 128,
    READY_HEIGHT = 56,
    TABLE_HEIGHT = SEAT_HEIGHT + GAME_HEIGHT + READY_HEIGHT + 2 * (UI_ROW + UI_GAP + PADDING),
    TALK_HEIGHT = 400,
};

static bool has_partner(const Visit *visit)
{
    return visit_partner(visit)->presence != PRESENCE_EMPTY;
}

void lobby_focus(const Lobby *lobby, Ui *ui, const Visit *visit)
{
    if (lobby->page == LOBBY_SEATS)
        ui_focus(ui, ui_id(has_partner(visit) ? "lobby.ready" : "invite.copy", 0));
}

static void forget_picture(Lobby *lobby)
{
    if (lobby->picture)
        SDL_DestroyTexture(lobby->picture);
    lobby->picture = NULL;
    lobby->picture_width = 0;
}

void lobby_close(Lobby *lobby)
{
    forget_picture(lobby);
    picker_close(&lobby->picker);
    lobby->page = LOBBY_SEATS;
}

static void return_to_seats(Lobby *lobby, App *app, const Visit *visit)
{
    lobby_close(lobby);
    lobby_focus(lobby, &app->ui, visit);
    app_fade_in(app);
}

bool lobby_event(Lobby *lobby, App *app, Visit *visit, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        forget_picture(lobby);
        picker_forget_pictures(&lobby->picker);
    } else if (event->type == SDL_DROPFILE) {
        if (!visit_is_host(visit))
            ui_toast(&app->ui, ui_tr(&app->ui, "lobby.host_picks"));
        else if (chooser_pick_file(app, visit, event->drop.file))
            return_to_seats(lobby, app, visit);
    } else if (lobby->page == LOBBY_SEATS && !app->ui.typing && has_partner(visit) &&
               talk_is_asked_for(app, event)) {
        talk_focus(&app->ui);
        return true;
    }
    return false;
}

static const char *role_of(Ui *ui, const Visit *visit, SpiritId spirit)
{
    if (visit->room.game == GAME_GRAVITY_FLIP)
        return ui_tr(ui, spirit_flip_action(spirit) == FLIP_ADVANCE ? "flip.advance" : "flip.flip");
    return ui_format(ui, "%s · %s", spirit_name(ui, spirit),
                     ui_tr(ui, spirit == LUMEN ? "play.lumen_rule" : "play.umbra_rule"));
}

static void draw_seat_footer(Ui *ui, const Visit *visit, SeatId id, Rect row)
{
    const SeatState *seat = &visit->room.seats[id];
    status_draw_signal(ui, cut_right(&row, STATUS_SIGNAL_WIDTH - 8, 0), visit, id);
    if (seat->ready)
        paint_icon(&ui->paint, cut_left(&row, 16, 4), ICON_CHECK, COLOR_GOOD);
    const char *key = seat->presence == PRESENCE_AWAY ? "seat.away"
                      : seat->ready                   ? "seat.ready"
                                                      : "seat.not_ready";
    ui_label(ui, row, ui_tr(ui, key),
             (TextStyle){TEXT_SMALL, .color = seat->ready ? COLOR_GOOD : COLOR_MUTED});
}

static void draw_seat(App *app, const Visit *visit, SeatId id, Rect card)
{
    enum {
        PORTRAIT = 76
    };
    Ui *ui = &app->ui;
    const SeatState *seat = &visit->room.seats[id];
    SpiritId spirit = seat_spirit(&visit->room, id);
    SDL_Color color = spirit_color(spirit);
    bool is_own = id == visit->seat, is_empty = seat->presence == PRESENCE_EMPTY;
    paint_fill(&ui->paint, card, UI_RADIUS, color_faded(COLOR_PANEL, is_empty ? 0.4f : 0.9f));
    paint_outline(&ui->paint, card, UI_RADIUS, 1, color_faded(is_own ? color : COLOR_LINE, 0.6f));
    card = rect_inset(card, 12, UI_GAP);
    if (is_own)
        ui_label(ui, card, ui_tr(ui, "seat.you"), (TextStyle){TEXT_SMALL, color, .top = true});

    Rect portrait = rect_centred(cut_top(&card, PORTRAIT + UI_GAP, 0), PORTRAIT, PORTRAIT);
    if (!is_empty)
        paint_glow(&ui->paint, rect_inset(portrait, -36, -24), color_faded(color, 0.3f));
    page_sprite(app, (Sprite)(spirit + (seat->ready ? SPRITE_LUMEN_HAPPY : SPRITE_LUMEN)), portrait,
                (SpriteStyle){.flip = id == SEAT_GUEST ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE,
                              .fade = seat->presence == PRESENCE_HERE ? 0 : 0.75f});
    ui_label(ui, cut_top(&card, 30, 0),
             is_empty ? ui_tr(ui, "seat.empty") : words_for_seat(ui, visit, id),
             (TextStyle){is_empty ? TEXT_BODY : TEXT_LARGE, is_empty ? COLOR_MUTED : COLOR_TEXT,
                         ALIGN_CENTRE, .may_cut = !is_empty});
    Rect footer = cut_bottom(&card, 22, 0);
    ui_label(ui, card, role_of(ui, visit, spirit),
             (TextStyle){TEXT_SMALL, color, ALIGN_CENTRE, .wrap = true, .top = true});
    if (!is_empty)
        draw_seat_footer(ui, visit, id, footer);
}

static void draw_seats(App *app, Visit *visit, Rect *area)
{
    Ui *ui = &app->ui;
    Rect cards = cut_top(area, SEAT_HEIGHT, UI_GAP), row = cut_top(area, UI_ROW, PADDING);
    for (SeatId id = 0; id < SEAT_COUNT; id++)
        draw_seat(app, visit, id, rect_column(cards, (int)id, SEAT_COUNT, UI_GAP));

    bool may_remove = visit_is_host(visit) && has_partner(visit), roomy = row.w >= 480;
    Button swap = {.key = "lobby.swap",
                   .icon = roomy ? ICON_FLIP : ICON_NONE,
                   .disabled = visit->room.phase != PHASE_LOBBY};
    if (ui_button(ui, may_remove ? rect_column(row, 0, 2, UI_GAP) : row, swap))
        visit_ask(visit, WISH_SWAP_SPIRITS);
    Button remove = {.key = "lobby.remove", .icon = roomy ? ICON_CLOSE : ICON_NONE};
    if (may_remove && ui_button(ui, rect_column(row, 1, 2, UI_GAP), remove))
        visit_ask(visit, WISH_REMOVE_GUEST);
}

static void draw_picture(Lobby *lobby, App *app, const Visit *visit, Rect box)
{
    Painter *paint = &app->ui.paint;
    SDL_Rect pixels = paint_pixels(paint, box);
    if (lobby->picture_serial != visit->level_serial || lobby->picture_width != pixels.w) {
        forget_picture(lobby);
        lobby->picture = scene_thumbnail(app->scene, &visit->level, pixels.w, pixels.h);
        lobby->picture_serial = visit->level_serial;
        lobby->picture_width = pixels.w;
    }
    paint_texture(paint, lobby->picture, NULL, pixels, (SDL_Color){255, 255, 255, 255});
}

static const char *level_origin(Ui *ui, const Visit *visit)
{
    int chapter, index;
    if (!campaign_locate(visit->level_id, &chapter, &index))
        return ui_tr(ui, "lobby.from_file");
    return ui_format(ui, "%s · %02d", campaign_chapter_name(ui, chapter), index + 1);
}

static void draw_game(Lobby *lobby, App *app, const Visit *visit, Rect card)
{
    Ui *ui = &app->ui;
    paint_fill(&ui->paint, card, UI_RADIUS, color_faded(COLOR_PANEL, 0.9f));
    paint_outline(&ui->paint, card, UI_RADIUS, 1, color_faded(COLOR_LINE, 0.6f));
    card = rect_inset(card, 8, 8);
    Rect picture = cut_left(&card, fminf(card.h * 16 / 9, card.w * 0.38f), 14);
    const char *origin = ui_tr(ui, "lobby.for_two"), *name = ui_tr(ui, "flip.title");
    const char *hint = ui_tr(ui, "lobby.flip_hint");
    paint_fill(&ui->paint, picture, 0, COLOR_NIGHT);
    if (visit->room.game == GAME_GRAVITY_FLIP) {
        paint_glow(&ui->paint, picture, color_faded(COLOR_AMBER, 0.25f));
        paint_icon(&ui->paint, rect_centred(picture, 56, 56), ICON_FLIP, COLOR_AMBER);
    } else if (visit->level_serial != 0) {
        draw_picture(lobby, app, visit, picture);
        origin = level_origin(ui, visit);
        name = visit->level.name[app->lang.language];
        hint = visit->level.hint[app->lang.language];
    } else {
        return;
    }
    ui_label(ui, cut_top(&card, 20, 0), origin, (TextStyle){TEXT_SMALL, .color = COLOR_AMBER});
    ui_label(ui, cut_top(&card, 30, 2), name, (TextStyle){.size = TEXT_LARGE, .may_cut = true});
    ui_label(ui, card, hint,
             (TextStyle){TEXT_SMALL, COLOR_MUTED, .wrap = true, .top = true, .may_cut = true});
}

static void open_page(Lobby *lobby, App *app, Visit *visit, LobbyPage page)
{
    visit_ask(visit, WISH_NOT_READY);
    lobby->page = page;
    if (page == LOBBY_LEVELS)
        picker_open(&lobby->picker, app, visit->level_id);
    else
        chooser_open(&lobby->chooser);
    app_fade_in(app);
}

static void draw_picks(Lobby *lobby, App *app, Visit *visit, Rect row)
{
    Ui *ui = &app->ui;
    if (!visit_is_host(visit)) {
        ui_label(ui, row, ui_tr(ui, "lobby.host_picks"),
                 (TextStyle){TEXT_SMALL + 1, COLOR_MUTED, .align = ALIGN_CENTRE});
        return;
    }
    Button buttons[] = {{.key = "title.levels", .icon = ICON_GRID},
                        {.key = "flip.title", .icon = ICON_FLIP},
                        {.key = "lobby.files", .icon = ICON_COPY}};
    for (size_t i = 0; row.w < 480 && i < COUNT_OF(buttons); i++)
        buttons[i].icon = ICON_NONE;
    if (ui_button(ui, rect_column(row, 0, 3, UI_GAP), buttons[0]))
        open_page(lobby, app, visit, LOBBY_LEVELS);
    if (ui_button(ui, rect_column(row, 1, 3, UI_GAP), buttons[1]))
        visit_ask(visit, WISH_PICK_FLIP);
    if (ui_button(ui, rect_column(row, 2, 3, UI_GAP), buttons[2]))
        open_page(lobby, app, visit, LOBBY_FILES);
}

static void draw_ready(Ui *ui, Visit *visit, Rect box)
{
    bool ready = visit->room.seats[visit->seat].ready;
    Button button = {.key = "lobby.ready", .icon = ICON_PLAY, .primary = has_partner(visit)};
    if (visit->room.phase == PHASE_STARTING) {
        button.label = ui_tr(ui, "lobby.starting");
        button.disabled = true;
    } else if (ready) {
        button = (Button){button.key, .label = ui_tr(ui, "lobby.waiting"), .icon = ICON_CHECK};
    }
    if (ui_button(ui, box, button))
        visit_ask(visit, ready ? WISH_NOT_READY : WISH_READY);
}

static void draw_table(Lobby *lobby, App *app, Visit *visit, Rect area)
{
    draw_seats(app, visit, &area);
    draw_game(lobby, app, visit, cut_top(&area, GAME_HEIGHT, UI_GAP));
    draw_picks(lobby, app, visit, cut_top(&area, UI_ROW, PADDING));
    draw_ready(&app->ui, visit, cut_top(&area, READY_HEIGHT, 0));
}

static void draw_side(App *app, Visit *visit, Talk *talk, Rect panel)
{
    paint_fill(&app->ui.paint, panel, UI_RADIUS, color_faded(COLOR_PANEL, 0.9f));
    paint_outline(&app->ui.paint, panel, UI_RADIUS, 1, color_faded(COLOR_LINE, 0.6f));
    if (has_partner(visit))
        talk_draw_panel(talk, app, visit, rect_inset(panel, PADDING - 6, PADDING - 6));
    else
        invitation_draw(app, visit, rect_inset(panel, PADDING, PADDING));
}

static void draw_body(Lobby *lobby, App *app, Visit *visit, Talk *talk, Rect view)
{
    Ui *ui = &app->ui;
    bool two_columns = view.w >= TWO_COLUMNS_WIDTH;
    float side_width = two_columns ? floorf(view.w * 0.44f) : view.w;
    float side_height = has_partner(visit)
                            ? TALK_HEIGHT
                            : invitation_height(ui, visit, side_width - 2 * PADDING) + 2 * PADDING;
    float height =
        two_columns ? fmaxf(side_height, TABLE_HEIGHT) : side_height + PADDING + TABLE_HEIGHT;
    Rect table = ui_scroll_begin(ui, &lobby->scroll, view, height);
    table.h = height;
    Rect side = two_columns          ? cut_right(&table, side_width, PADDING)
                : has_partner(visit) ? cut_bottom(&table, side_height, PADDING)
                                     : cut_top(&table, side_height, PADDING);
    draw_table(lobby, app, visit, table);
    draw_side(app, visit, talk, side);
    ui_scroll_end(ui, &lobby->scroll);
}

static bool draw_levels(Lobby *lobby, App *app, Visit *visit)
{
    CatalogEntry entry;
    Page page = page_begin(&app->ui, ui_tr(&app->ui, "title.levels"), PICKER_WIDTH);
    const char *picked = picker_draw(&lobby->picker, app, page);
    if (picked && catalog_find(picked, &entry))
        visit_pick_built_in(visit, &entry);
    return picked || page.back;
}

bool lobby_draw(Lobby *lobby, App *app, Visit *visit, Talk *talk)
{
    Ui *ui = &app->ui;
    if (lobby->page != LOBBY_SEATS) {
        if (lobby->page == LOBBY_LEVELS ? draw_levels(lobby, app, visit)
                                        : chooser_draw(&lobby->chooser, app, visit))
            return_to_seats(lobby, app, visit);
        return false;
    }

    if (ui->was_typing && ui_take(ui, UI_BACK))
        lobby_focus(lobby, ui, visit);
    Page page = page_begin(ui, ui_tr(ui, "lobby.title"), PAGE_WIDTH);
    draw_body(lobby, app, visit, talk, page.body);
    if (has_partner(visit)) {
        char code[ROOM_CODE_TEXT_SIZE];
        room_code_format(&visit->invite.code, code);
        Button copy = {.key = "invite.copy", .label = code, .icon = ICON_COPY};
        if (ui_button(ui, cut_right(&page.aside, 190, 0), copy))
            invitation_copy(app, visit);
    }
    return page.back;
}
