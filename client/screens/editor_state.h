/* What the editor's own files share. editor.c runs it, editor_input.c turns each device into the
 * easel's gestures, editor_canvas.c shows the level and editor_bars.c what surrounds it. The others
 * are the layers and the trial that open over it. */
#pragma once

#include "client/app/page.h"
#include "client/editor/draft_file.h"
#include "client/editor/easel.h"
#include "client/editor/leaps.h"
#include "client/editor/notes.h"
#include "client/editor/palette.h"
#include "client/editor/viewport.h"

#define EDITOR_CANVAS ui_id("editor.canvas", 0)
#define EDITOR_ZOOM_STEP 1.2f

typedef struct {
    SDL_FingerID id;
    SDL_FPoint at; /* in pixels, as are all places on the canvas */
} Fingertip;

/* What is pressing on the canvas. */
typedef struct {
    Fingertip fingers[2];
    int finger_count;
    bool is_pressing, is_panning;
    bool triggers[2];
    SDL_FPoint mouse;
    bool moves_top_left; /* the corner that the direction keys resize */
    double repeat_at;    /* of a resize button that is held */
} Hands;

/* What the scene was last given. All zeros is nothing. */
typedef struct {
    uint32_t revision;
    bool is_dark;
    uint64_t preview; /* a checksum, of those too */
    double changed_at;
} Shown;

/* What a jump's reach was last worked out for. */
typedef struct {
    Cell from;
    uint64_t preview;
} LeapsKey;

typedef struct {
    Screen screen;
    Easel easel;
    Palette palette;
    Hands hands;
    Viewport viewport;
    Shown shown;

    DraftFile file;
    SyncResult sync;
    double synced_at, changed_at;
    uint32_t seen_revision;
    bool is_abandoned; /* it has saved all that it is going to */

    Proof proof;
    CellNotes notes;
    Leaps leaps;
    LeapsKey leaps_key;

    const char *tip; /* the key of what the status line has been given to say, or NULL */
    bool tip_objects;
    double tip_until;
} Editor;

/* editor.c */
void editor_say(Editor *editor, App *app, const char *key);
void editor_take_tool(Editor *editor, App *app, Tool tool);
void editor_take_piece(Editor *editor, App *app, int slot, int variant);
void editor_sync(Editor *editor, App *app, Preference preference);
void editor_share(Editor *editor, App *app);

/* editor_input.c: the first sees events, and the second the actions that the widgets left. */
bool editor_event(Editor *editor, App *app, const SDL_Event *event);
void editor_steer(Editor *editor, App *app);
void editor_go_to(Editor *editor, Cell cell);
void editor_zoom(Editor *editor, float factor);

/* Ends whatever is being held, for when its release would go elsewhere. */
void editor_let_go(Editor *editor);

/* editor_canvas.c */
void editor_canvas_draw(Editor *editor, App *app, Rect area);
void editor_resize_buttons(Editor *editor, App *app, Rect area);

/* editor_bars.c */
typedef struct {
    Rect top, verdict, tools, canvas, status, options, palette;
    int palette_columns;
    bool is_upright;
} EditorLayout;

typedef struct {
    const char *key;
    Icon icon;
    SDL_Scancode shortcut;
} ToolLook;

extern const ToolLook editor_tools[TOOL_COUNT];

EditorLayout editor_layout(const Ui *ui);
void editor_bars_draw(Editor *editor, App *app, EditorLayout layout);

/* editor_words.c */
typedef struct {
    const char *text;
    Icon icon;
    SDL_Color color;
} Remark;

Remark editor_verdict(const Editor *editor, Ui *ui);
Remark editor_note(const Editor *editor, Ui *ui, const CellNote *note);
const char *editor_file_error(const Editor *editor, Ui *ui);

/* editor_saving.c: in its file or, failing that, as a copy among the player's levels. */
bool editor_save_somewhere(Editor *editor, App *app);
void editor_leave(Editor *editor, App *app);
void editor_conflict_open(Editor *editor, App *app);

/* editor_report.c, editor_details.c and editor_trial.c */
void editor_report_open(Editor *editor, App *app);
void editor_details_open(Editor *editor, App *app);
void editor_trial_open(Editor *editor, App *app, bool from_cursor);
