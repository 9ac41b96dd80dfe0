#include "client/screens/share.h"

#include <stdlib.h>
#include <string.h>

#include "client/app/alert.h"
#include "client/app/awards.h"
#include "client/app/page.h"
#include "client/platform/platform.h"
#include "common/base/text.h"
#include "common/level/parse.h"
#include "common/os/system.h"
#include "common/share/level_code.h"
#include "common/solver/solver.h"

#define THINKING_TIME (10 * MILLISECOND) /* of each turn */

enum {
    WIDTH = 620,
    HEADER = 32,
    STATUS = 44,
    CODE_HEIGHT = 38,
    SHOWN_DIGITS = 120,
    STATES = 500000,
};

typedef struct {
    Screen screen;
    Level level;
    Parcel parcel;
    Solver *solver; /* while it looks for a proof */
    CodeProblem problem;
    char code[LEVEL_CODE_SIZE];
    bool has_page;
    WebAddress page;
} Share;

static void make_code(Share *share, App *app)
{
    solver_destroy(share->solver);
    share->solver = NULL;
    share->problem = level_code_format(&share->parcel, NULL, share->code);
    app_focus(app, &share->screen, ui_id("share.copy", 0));
    ui_redraw_in(&app->ui, 0);
}

static void update(Screen *screen, App *app)
{
    Share *share = (Share *)screen;
    if (!share->solver)
        return;
    app_wake_in(app, 0);
    for (Micros until = system_now() + THINKING_TIME; !solver_run(share->solver, SOLVER_SLICE);)
        if (system_now() >= until)
            return;
    share->parcel.proof = solver_take_route(share->solver);
    if (!proof_holds(&share->level, &share->parcel.proof))
        route_free(&share->parcel.proof);
    make_code(share, app);
}

static void copy(const Share *share, Ui *ui, const WebAddress *page)
{
    char text[LEVEL_CODE_SIZE];
    bool copied = level_code_format(&share->parcel, page, text) == CODE_OK && platform_copy(text);
    ui_toast(ui, ui_tr(ui, !copied ? "share.not_copied"
                           : page  ? "share.link_copied"
                                   : "share.copied"));
}

static void draw_status(const Share *share, Ui *ui, Rect box)
{
    uint32_t ticks = share->parcel.proof.ticks;
    Icon icon = ICON_WARNING;
    SDL_Color color = COLOR_AMBER;
    const char *text = ui_tr(ui, "share.unproven");
    if (share->solver) {
        icon = ICON_CLOCK;
        text = ui_tr(ui, "share.searching");
    } else if (share->problem != CODE_OK) {
        color = COLOR_DANGER;
        text = ui_tr(ui, ui_format(ui, "code.%s", code_problem_name(share->problem)));
    } else if (ticks > 0) {
        icon = ICON_CHECK;
        color = COLOR_GOOD;
        text = UI_TR(ui, "share.proven", awards_time(ui, ticks));
    }
    paint_icon(&ui->paint, cut_left(&box, 22, UI_GAP), icon, color);
    ui_label(ui, box, text, (TextStyle){TEXT_SMALL + 1, color, .wrap = true});
}

static void draw_code(const Share *share, Ui *ui, Rect box)
{
    paint_fill(&ui->paint, box, UI_RADIUS, color_faded(COLOR_NIGHT, 0.8f));
    if (!share->code[0])
        return;
    box = rect_inset(box, 12, 0);
    const char *length = UI_TR(ui, "share.length", ui_format(ui, "%zu", strlen(share->code)));
    ui_label(ui, cut_right(&box, ui_text_width(ui, length, TEXT_SMALL), UI_GAP), length,
             (TextStyle){TEXT_SMALL, .color = COLOR_MUTED});
    ui_label(ui, box, ui_format(ui, "%.*s", SHOWN_DIGITS, share->code),
             (TextStyle){.may_cut = true});
}

/* Side by side, or where `row` is two rows high, one above the other. */
static void draw_buttons(Share *share, App *app, Rect row)
{
    Ui *ui = &app->ui;
    Rect second = row;
    Rect first = !share->has_page ? row
                 : row.h > UI_ROW + UI_GAP
                     ? cut_top(&second, UI_ROW, UI_GAP)
                     : cut_left(&second, rect_column(row, 0, 2, UI_GAP).w, UI_GAP);
    if (share->solver) {
        if (ui_button(ui, first, (Button){.key = "share.skip"}))
            make_code(share, app);
        return;
    }
    bool disabled = share->problem != CODE_OK;
    Button code = {.key = "share.copy", .icon = ICON_COPY, .primary = true, .disabled = disabled};
    if (ui_button(ui, first, code))
        copy(share, ui, NULL);
    Button link = {.key = "share.copy_link", .icon = ICON_SHARE, .disabled = disabled};
    if (share->has_page && ui_button(ui, second, link))
        copy(share, ui, &share->page);
}

static void draw(Screen *screen, App *app)
{
    Share *share = (Share *)screen;
    Ui *ui = &app->ui;
    float width = page_dialog_width(ui, WIDTH);
    const char *advice = share->has_page ? UI_TR(ui, "share.advice_link", share->page.endpoint.host)
                                         : ui_tr(ui, "share.advice");
    float advice_height = ui_text_height(ui, advice, TEXT_SMALL, width);
    float buttons = share->has_page && width < 480 ? 2 * UI_ROW + UI_GAP : UI_ROW;
    Rect inside = page_dialog(ui, WIDTH,
                              HEADER + STATUS + CODE_HEIGHT + advice_height + buttons + 4 * UI_GAP);

    Rect header = cut_top(&inside, HEADER, UI_GAP);
    Rect corner = rect_inset(cut_right(&header, HEADER, UI_MARGIN), -6, -6);
    ui_label(ui, header, UI_TR(ui, "share.title", share->level.name[app->lang.language]),
             (TextStyle){TEXT_LARGE, .may_cut = true});
    draw_status(share, ui, cut_top(&inside, STATUS, UI_GAP));
    draw_code(share, ui, cut_top(&inside, CODE_HEIGHT, UI_GAP));
    ui_label(ui, cut_top(&inside, advice_height, UI_GAP), advice,
             (TextStyle){TEXT_SMALL, COLOR_MUTED, .wrap = true});
    draw_buttons(share, app, inside);
    if (ui_button(ui, corner, (Button){.key = "share.close", .label = "", .icon = ICON_CLOSE}) ||
        ui_take(ui, UI_BACK))
        app_pop(app);
}

static void close_share(Screen *screen, App *app)
{
    (void)app;
    solver_destroy(((Share *)screen)->solver);
    parcel_free(&((Share *)screen)->parcel);
}

static bool find_known_proof(Share *share, App *app, const Route *offered)
{
    Route *proof = &share->parcel.proof;
    if (offered && route_copy(proof, offered) && proof_holds(&share->level, proof))
        return true;
    route_free(proof);
    if (store_best_run(app->store, level_identify(&share->level).id, proof) &&
        proof_holds(&share->level, proof))
        return true;
    route_free(proof);
    return false;
}

void share_open(App *app, const char *name, const uint8_t *file, size_t size, const Route *proof)
{
    static const ScreenType type = {
        .is_layer = true, .update = update, .draw = draw, .close = close_share};
    Share *share = app_push(app, &type, sizeof *share);
    if (!share)
        return;
    Diagnostics report;
    Parcel *parcel = &share->parcel;
    *parcel = (Parcel){.file = malloc(size + 1), .size = size};
    if (!parcel->file)
        lines_fail_for_memory(&report);
    if (!parcel->file || !level_parse(&share->level, name, file, size, &report)) {
        app_pop(app);
        alert_open(app, ui_tr(&app->ui, "play.bad_file"), report.error.message);
        return;
    }
    memcpy(parcel->file, file, size);
    text_copy_plain(parcel->name, sizeof parcel->name, name);
    share->has_page = platform_tab() ? platform_tab()->address(&share->page)
                                     : web_address_parse(app->settings.page, &share->page);
    if (!find_known_proof(share, app, proof))
        share->solver = solver_create(&share->level, NULL, (SolverOptions){SOLVER_ADVISE, STATES});
    if (!share->solver)
        make_code(share, app);
}
