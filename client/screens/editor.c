#include "client/screens/editor.h"

#include "client/app/alert.h"
#include "client/screens/editor_state.h"
#include "client/screens/share.h"
#include "common/os/system.h"

/* For the search, of a turn that has a frame to draw and of one that has not. */
#define PROOF_TIME (4 * MILLISECOND)
#define IDLE_PROOF_TIME (10 * MILLISECOND)

static const double TIP_SECONDS = 6;
/* Saving waits for the disk, so it waits for a rest in the drawing, but not for long. */
static const double REST_SECONDS = 0.4, SYNC_SECONDS = 1, LONGEST_UNSAVED_SECONDS = 2;

void editor_say(Editor *editor, App *app, const char *key)
{
    editor->tip = key;
    editor->tip_objects = false;
    editor->tip_until = app->now + TIP_SECONDS;
}

void editor_sync(Editor *editor, App *app, Preference preference)
{
    easel_settle(&editor->easel);
    editor->synced_at = app->now;
    SyncResult before = editor->sync;
    editor->sync = draft_file_sync(&editor->file, &editor->easel.draft, preference);
    if (editor->sync == SYNC_TOOK_THEIRS) {
        easel_cancel(&editor->easel);
        ui_toast(&app->ui, ui_tr(&app->ui, "editor.reloaded"));
    }
    if (editor->sync != before)
        ui_redraw_in(&app->ui, 0);
}

static void keep_saved(Editor *editor, App *app)
{
    bool is_resting = app->now >= editor->changed_at + REST_SECONDS;
    bool has_news = editor->changed_at >= editor->synced_at;
    double since = app->now - editor->synced_at;
    if (is_resting ? has_news || since >= SYNC_SECONDS : since >= LONGEST_UNSAVED_SECONDS)
        editor_sync(editor, app, PREFER_NEITHER);
    app_wake_in(app, has_news ? REST_SECONDS : SYNC_SECONDS);
    if (editor->sync >= SYNC_BOTH_CHANGED && app_top(app) == &editor->screen) {
        easel_release(&editor->easel);
        editor_conflict_open(editor, app);
    }
}

static void keep_proving(Editor *editor, App *app)
{
    bool has_news = false;
    if (app_base(app) != &editor->screen || app->hidden || !proof_is_busy(&editor->proof))
        return;
    /* A turn that has a stroke to show does nothing else. */
    Micros until = system_now() + (app->now >= app->ui.redraw_at ? PROOF_TIME : IDLE_PROOF_TIME);
    while (editor->changed_at < app->now && proof_is_busy(&editor->proof) && system_now() < until)
        has_news |= proof_run(&editor->proof, SOLVER_SLICE);
    app_wake_in(app, 0);
    if (!has_news)
        return;
    notes_gather(&editor->notes, &editor->easel.draft.slips, &editor->proof);
    ui_redraw_in(&app->ui, 0);
}

/* Lets everything else know of a change to the level. */
static void follow_draft(Editor *editor, App *app)
{
    static const char *const objections[] = {[OBJECTION_TOO_MANY_PIECES] = "editor.too_many",
                                             [OBJECTION_UNWRITABLE] = "editor.unwritable",
                                             [OBJECTION_LANDMARK] = "editor.landmark",
                                             [OBJECTION_SIZE] = "editor.largest"};
    Easel *easel = &editor->easel;
    easel_settle(easel);
    if (easel->objection != OBJECTION_NONE) {
        editor_say(editor, app, objections[easel->objection]);
        editor->tip_objects = true;
        easel->objection = OBJECTION_NONE;
        audio_play(app->audio, SOUND_MENU_REFUSE);
    }
    if (editor->seen_revision == easel->draft.revision)
        return;
    editor->seen_revision = easel->draft.revision;
    editor->changed_at = app->now;
    editor->tip = editor->tip_objects ? editor->tip : NULL;
    proof_set_level(&editor->proof, &easel->draft.level);
    ui_redraw_in(&app->ui, 0);
}

static void catch_up(Editor *editor, App *app)
{
    follow_draft(editor, app);
    notes_gather(&editor->notes, &editor->easel.draft.slips, &editor->proof);
}

static void update(Screen *screen, App *app)
{
    Editor *editor = (Editor *)screen;
    keep_saved(editor, app);
    catch_up(editor, app);
    keep_proving(editor, app);
}

void editor_take_tool(Editor *editor, App *app, Tool tool)
{
    easel_take_tool(&editor->easel, tool);
    editor_say(editor, app, editor_tools[tool].key);
    app_focus(app, &editor->screen, EDITOR_CANVAS);
}

void editor_take_piece(Editor *editor, App *app, int slot, int variant)
{
    palette_choose(&editor->palette, slot, variant);
    easel_take_glyph(&editor->easel, palette_glyph(&editor->palette, slot));
    editor_say(editor, app, palette_key(slot));
    app_focus(app, &editor->screen, EDITOR_CANVAS);
}

void editor_share(Editor *editor, App *app)
{
    const Draft *draft = &editor->easel.draft;
    easel_release(&editor->easel);
    catch_up(editor, app);
    if (editor->proof.state != PROOF_WON) {
        ui_toast(&app->ui, ui_tr(&app->ui, "editor.unproven"));
        editor_report_open(editor, app);
        return;
    }
    Manuscript text = draft_text(draft);
    share_open(app, draft->level.name[app->lang.language], text.bytes, text.size,
               &editor->proof.route);
}

static void draw(Screen *screen, App *app)
{
    Editor *editor = (Editor *)screen;
    Ui *ui = &app->ui;
    EditorLayout layout = editor_layout(ui);
    if (ui_interact(ui, EDITOR_CANVAS, layout.canvas, true).focused)
        editor_steer(editor, app);
    catch_up(editor, app);
    editor_canvas_draw(editor, app, layout.canvas);
    editor_bars_draw(editor, app, layout);
    if (editor->easel.tool == TOOL_RESIZE)
        editor_resize_buttons(editor, app, layout.canvas);
    if (ui_take(ui, UI_BACK))
        ui_focus(ui, EDITOR_CANVAS);
    /* A layer that is drawn next must not find notes of an older level. */
    catch_up(editor, app);
}

static bool on_event(Screen *screen, App *app, const SDL_Event *event)
{
    return editor_event((Editor *)screen, app, event);
}

static void enter(Screen *screen, App *app)
{
    Editor *editor = (Editor *)screen;
    const Level *level = &editor->easel.draft.level;
    editor->shown = (Shown){0};
    editor->hands = (Hands){0};
    SDL_SetWindowTitle(app->window,
                       ui_format(&app->ui, "%s - Darkroom", level->name[app->lang.language]));
}

static void close_editor(Screen *screen, App *app)
{
    Editor *editor = (Editor *)screen;
    if (!editor->is_abandoned && !editor_save_somewhere(editor, app)) {
        /* The window is closing, and there is nobody left to ask. */
        Manuscript text = draft_text(&editor->easel.draft);
        fprintf(stderr, "darkroom: cannot save the level, which is this:\n%.*s", (int)text.size,
                text.bytes);
    }
    proof_close(&editor->proof);
    draft_close(&editor->easel.draft);
    draft_file_close(&editor->file);
}

/* A win from before counts, as one in the editor does. */
static void recall_win(Editor *editor, App *app)
{
    LevelIdentity identity = level_identify(&editor->easel.draft.level);
    Route run;
    if (!store_best_run(app->store, identity.id, &run))
        return;
    proof_offer(&editor->proof, &run);
    route_free(&run);
}

void editor_open(App *app, const char *path)
{
    static const ScreenType type = {
        .enter = enter, .event = on_event, .update = update, .draw = draw, .close = close_editor};
    Editor *editor = app_push(app, &type, sizeof *editor);
    if (!editor)
        return;
    Easel *easel = &editor->easel;
    if (!draft_file_open(&editor->file, &easel->draft, path)) {
        editor->is_abandoned = true;
        app_pop(app);
        alert_open(app, ui_tr(&app->ui, "play.bad_file"), editor_file_error(editor, &app->ui));
        return;
    }
    const Level *level = &easel->draft.level;
    editor->screen.focus = EDITOR_CANVAS;
    editor->synced_at = app->now;
    easel->glyph = palette_glyph(&editor->palette, editor->palette.slot);
    easel_point(easel, (Point){level->width * CELL / 2, level->height * CELL / 2});
    catch_up(editor, app);
    recall_win(editor, app);
}
