#include "client/screens/join.h"

#include "client/online/tickets.h"
#include "client/platform/platform.h"
#include "client/screens/arrival.h"
#include "client/screens/room_finder.h"
#include "client/screens/room_words.h"

enum {
    JOIN_BUTTON_WIDTH = 140,
    SEARCHING_HEIGHT = 64,
};

typedef struct {
    RoomFinder finder;
    TextField entry;
    bool has_ticket;
    Ticket ticket;
} JoinScreen;

static void join(App *app, const Invite *invite)
{
    room_finder_go(app, (RoomOptions){.way = ROOM_JOIN, .invite = *invite});
}

static void complain(Ui *ui, const char *key)
{
    ui_toast(ui, ui_tr(ui, key));
    ui->cue = CUE_REFUSE;
}

static void complain_of(Ui *ui, InviteProblem problem)
{
    complain(ui, ui_format(ui, "join.problem.%s", invite_problem_name(problem)));
}

/* A friend may well have sent a level, and not an invite. */
static bool plays_level(App *app, const char *text)
{
    if (!level_code_is_in(text))
        return false;
    app_pop(app);
    arrival_play(app, text);
    return true;
}

/* A code alone names a room on the server that the player last hosted on. */
static void join_typed(App *app, const char *text)
{
    Invite invite = {.endpoint_count = 1};
    if (plays_level(app, text))
        return;
    if (room_code_parse(text, &invite.code)) {
        if (endpoint_parse(app->settings.server, DEFAULT_PORT, &invite.endpoints[0]))
            join(app, &invite);
        else
            complain(&app->ui, "join.needs_address");
        return;
    }
    InviteProblem problem = invite_read(text, &invite);
    if (problem == INVITE_OK)
        join(app, &invite);
    else if (problem == INVITE_MISSING)
        complain(&app->ui, "join.bad_entry");
    else
        complain_of(&app->ui, problem);
}

/* What is nothing like an invite is left to the field, if that `is_typed_in`. */
static bool join_pasted(App *app, bool is_typed_in)
{
    Invite invite;
    char *text = SDL_GetClipboardText();
    InviteProblem problem = invite_read(text, &invite);
    bool was_level = plays_level(app, text);
    SDL_free(text);
    if (was_level)
        return true;
    if (problem == INVITE_MISSING && is_typed_in)
        return false;
    if (problem == INVITE_OK)
        join(app, &invite);
    else
        complain_of(&app->ui, problem);
    return true;
}

static bool is_paste_key(const Ui *ui, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat)
        return false;
    return key_is_paste(event) || (key_letter(event) == 'v' && !ui->typing);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    JoinScreen *join_screen = (JoinScreen *)screen;
    if (event->type == SDL_DROPTEXT) {
        char *text = arrival_text(event);
        text_field_set(&join_screen->entry, text ? text : "");
        join_typed(app, text ? text : "");
        SDL_free(text);
    }
    return !platform_tab() && is_paste_key(&app->ui, event) && join_pasted(app, app->ui.typing);
}

static void draw_invite(JoinScreen *screen, App *app, Rect *list)
{
    Ui *ui = &app->ui;
    room_finder_draw_heading(ui, list, "join.with_invite");
    if (screen->has_ticket) {
        char code[ROOM_CODE_TEXT_SIZE];
        room_code_format(&screen->ticket.invite.code, code);
        Button rejoin = {.key = "join.rejoin", .detail = code, .icon = ICON_RESTART, .left = true};
        if (ui_button(ui, cut_top(list, UI_ROW, UI_GAP), rejoin))
            join(app, &screen->ticket.invite);
    }
    Button paste = {.key = "join.paste", .icon = ICON_COPY, .left = true};
    if (ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE)
        paste.shortcut = "V";
    if (!platform_tab() && ui_button(ui, cut_top(list, UI_ROW, UI_GAP), paste))
        join_pasted(app, false);

    Rect field = cut_top(list, UI_ROW, UI_GAP);
    Rect button = cut_right(&field, ui_is_narrow(ui) ? 80 : JOIN_BUTTON_WIDTH, UI_GAP);
    const char *prompt = platform_tab() ? "join.link_or_code" : "join.entry";
    bool entered = ui_text_field(ui, field, prompt, &screen->entry) == FIELD_ENTERED;
    if (ui_button(ui, button, (Button){.key = "join.go"}) || entered)
        join_typed(app, screen->entry.text);
}

static void draw_nearby(const RoomFinder *finder, App *app, Rect *list)
{
    Ui *ui = &app->ui;
    room_finder_draw_heading(ui, list, "join.nearby");
    const Listing *picked = room_finder_draw_nearby(finder, ui, list);
    if (picked)
        room_finder_go(app,
                       (RoomOptions){.way = ROOM_KNOCK, .invite = room_finder_invite_to(picked)});
    if (finder->nearby.count > 0)
        return;
    Rect box = cut_top(list, SEARCHING_HEIGHT, 0);
    paint_outline(&ui->paint, box, UI_RADIUS, 1, color_faded(COLOR_LINE, 0.5f));
    ui_label(ui, rect_inset(box, UI_MARGIN, 2), ui_tr(ui, "join.searching"),
             (TextStyle){TEXT_SMALL + 1, COLOR_MUTED, ALIGN_CENTRE, .wrap = true});
}

static void draw(Screen *base, App *app)
{
    JoinScreen *screen = (JoinScreen *)base;
    RoomFinder *finder = &screen->finder;
    Ui *ui = &app->ui;
    Page page = room_finder_begin(app, "join.title");
    int nearby = max_i32(finder->nearby.count * FINDER_STEP - UI_GAP, SEARCHING_HEIGHT);
    /* A browser can neither read the clipboard nor look around its network. */
    int height = (2 + screen->has_ticket) * FINDER_STEP + FINDER_HEADING +
                 (platform_tab() ? 0 : FINDER_STEP + FINDER_HEADING + nearby);
    Rect list = ui_scroll_begin(ui, &finder->scroll, page.body, (float)height);
    room_finder_draw_name(finder, app, &list);
    draw_invite(screen, app, &list);
    if (!platform_tab())
        draw_nearby(finder, app, &list);
    ui_scroll_end(ui, &finder->scroll);
    if (page.back)
        app_pop(app);
}

static void enter(Screen *base, App *app)
{
    JoinScreen *screen = (JoinScreen *)base;
    room_finder_enter(base, app);
    screen->has_ticket = ticket_find(app->store, &screen->ticket);
    const char *first = platform_tab() ? "join.link_or_code" : "join.paste";
    if (!base->focus || base->focus == ui_id("join.rejoin", 0))
        ui_focus(&app->ui, ui_id(screen->has_ticket ? "join.rejoin" : first, 0));
}

void join_screen_open(App *app)
{
    static const ScreenType type = {.enter = enter,
                                    .event = on_event,
                                    .update = room_finder_update,
                                    .draw = draw,
                                    .close = room_finder_close};
    app_push(app, &type, sizeof(JoinScreen));
}
