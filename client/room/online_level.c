#include "client/room/online_level.h"

#include "client/app/page.h"
#include "client/room/words.h"

static const double TAG_SECONDS = 4, OPENING_SECONDS = 3;

void online_level_forget(OnlineLevel *level)
{
    level->attempt = level->level_serial = 0;
}

static void start_attempt(OnlineLevel *level, App *app, const Visit *visit)
{
    if (level->level_serial != visit->level_serial) {
        level->level = visit->level;
        level->level_serial = visit->level_serial;
        level->opened_at = level->held_at = app->now;
        level_view_set_level(&level->view, app, &level->level, visit->level_id,
                             (int)visit_spirit(visit));
    }
    level->attempt = visit->attempt;
    level_view_start_attempt(&level->view, app, &visit->current);
}

void online_level_update(OnlineLevel *level, App *app, const Visit *visit, const VisitNews *news)
{
    LevelView *view = &level->view;
    if (visit->attempt == 0)
        return;
    if (visit->attempt != level->attempt)
        start_attempt(level, app, visit);
    if (news->events || visit->current.tick != view->current.tick)
        level_view_follow(view, app, &visit->current, news->events);
    view->previous = visit->previous;
    view->current = visit->current;

    if (!visit->room.running || visit->play == PLAY_COUNTDOWN)
        level->held_at = app->now;
    /* What is tapped while nothing moves would otherwise be played when it does. */
    if (level->held_at == app->now || visit->play == PLAY_ENDED)
        input_forget_presses(&app->input);
}

void online_level_judge(OnlineLevel *level, App *app, const Verdict *verdict)
{
    CatalogEntry entry;
    if (verdict->world.outcome != OUTCOME_WON || !catalog_find(verdict->level_id, &entry))
        return;
    bool won_before = store_level(app->store, entry.id).won;
    level->view.new_best =
        store_record_win(app->store, entry.id, verdict->world.tick) && won_before;
}

void online_level_show_ping(App *app, const Visit *visit, const ChatNotice *notice)
{
    scene_ping(app->scene, seat_spirit(&visit->room, (SeatId)notice->seat),
               (Point){notice->chat.x * PIXEL, notice->chat.y * PIXEL});
    audio_play(app->audio, SOUND_PING);
}

static void ping(Visit *visit, Point at)
{
    visit_say(visit, (Chat){.kind = CHAT_PING, .x = at.x / PIXEL, .y = at.y / PIXEL});
}

/* False unless the event is a click or a tap. */
static bool find_press(const Ui *ui, const SDL_Event *event, SDL_FPoint *at)
{
    if (event->type == SDL_FINGERDOWN)
        *at = (SDL_FPoint){event->tfinger.x * ui->window.w, event->tfinger.y * ui->window.h};
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.which != SDL_TOUCH_MOUSEID)
        *at = (SDL_FPoint){(float)event->button.x * ui->window_scale,
                           (float)event->button.y * ui->window_scale};
    else
        return false;
    return true;
}

static void ping_where_pressed(const OnlineLevel *level, App *app, Visit *visit, SDL_FPoint at)
{
    const Ui *ui = &app->ui;
    for (int i = 0; i < ui->widget_count; i++)
        if (rect_contains(ui->widgets[i].visible, at.x, at.y))
            return;
    float scale = ui->paint.scale;
    Point spot = scene_to_world(app->scene, (SDL_FPoint){at.x * scale, at.y * scale});
    Box bounds = {0, 0, level->level.width * CELL, level->level.height * CELL};
    if (rect_contains(level->view.area, at.x, at.y) && boxes_overlap(box_at(spot, 1, 1), bounds))
        ping(visit, spot);
}

bool online_level_event(OnlineLevel *level, App *app, Visit *visit, const SDL_Event *event)
{
    SDL_FPoint at;
    bool is_shoulder = event->type == SDL_CONTROLLERBUTTONDOWN &&
                       event->cbutton.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    if (find_press(&app->ui, event, &at)) {
        ping_where_pressed(level, app, visit, at);
        return false;
    }
    if (is_shoulder || input_is_shortcut(&app->input, event, SDL_SCANCODE_G)) {
        ping(visit, box_centre(spirit_box(&visit->current.spirits[visit_spirit(visit)])));
    } else if (input_is_shortcut(&app->input, event, SDL_SCANCODE_F3)) {
        level->debug.shown = !level->debug.shown;
    } else if (input_is_restart(&app->input, event)) {
        if (visit->play != PLAY_ENDED)
            visit_ask(visit, WISH_RESTART);
    } else {
        return false;
    }
    return true;
}

/* Under its feet, where it hides nothing that matters. */
static void draw_tag(const OnlineLevel *level, App *app, const Visit *visit, SeatId seat)
{
    enum {
        HEIGHT = 24,
        WIDEST = 160
    };
    Ui *ui = &app->ui;
    SpiritId spirit = seat_spirit(&visit->room, seat);
    Point from = level->view.previous.spirits[spirit].at,
          to = level->view.current.spirits[spirit].at;
    Point feet = {from.x + (int32_t)((float)(to.x - from.x) * visit->fraction) + SPIRIT_WIDTH / 2,
                  from.y + (int32_t)((float)(to.y - from.y) * visit->fraction) + SPIRIT_HEIGHT};
    SDL_FPoint at = scene_to_screen(app->scene, feet);
    bool is_own = seat == visit->seat;
    const char *name = is_own ? ui_tr(ui, "seat.you") : words_for_seat(ui, visit, seat);
    float width = fminf(ui_text_width(ui, name, TEXT_SMALL), WIDEST) + 2 * UI_GAP;
    Rect tag = {clamp_f(at.x / ui->paint.scale - width / 2, 0, ui->window.w - width),
                at.y / ui->paint.scale + 6, width, HEIGHT};

    SDL_Color color = spirit_color(spirit);
    paint_fill(&ui->paint, tag, HEIGHT / 2.f, is_own ? color : color_faded(COLOR_PANEL, 0.9f));
    paint_outline(&ui->paint, tag, HEIGHT / 2.f, 1, color);
    ui_label(ui, rect_inset(tag, UI_GAP, 0), name,
             (TextStyle){TEXT_SMALL, is_own ? COLOR_NIGHT : color, ALIGN_CENTRE, .may_cut = true});
}

ViewRequest online_level_draw(OnlineLevel *level, App *app, const Visit *visit, bool covered)
{
    bool is_held = visit->status != SESSION_IN_ROOM || (visit->attempt && !visit->room.running);
    /* A level comes up out of the dark, also for a player who returns to a paused one. */
    bool is_opening = app->now < level->opened_at + OPENING_SECONDS;
    ViewFrame frame = {.fraction = visit->fraction,
                       .deaths = visit->room.deaths,
                       .still = (covered || is_held) && !is_opening,
                       .covered = covered};
    ViewRequest request = level_view_draw(&level->view, app, frame);
    if (covered)
        return request;

    float opacity = clamp_f((float)(level->held_at + TAG_SECONDS - app->now) * 2, 0, 1);
    app->ui.paint.opacity = opacity;
    if (opacity > 0) {
        draw_tag(level, app, visit, other_seat(visit->seat));
        draw_tag(level, app, visit, visit->seat);
    }
    app->ui.paint.opacity = 1;
    if (level->debug.shown)
        debug_overlay_draw(&level->debug, app, visit, level->view.area);
    return request;
}
