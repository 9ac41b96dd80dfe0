#include "client/screens/own_actions.h"

#include <stdlib.h>
#include <string.h>

#include "client/app/alert.h"
#include "client/screens/editor.h"
#include "client/store/own_files.h"
#include "common/level/manuscript.h"
#include "common/level/parse.h"
#include "common/os/file.h"

static const char first_grid[] = "########################\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#...*..................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#.L....l.........u...U.#\n"
                                 "########################\n";

bool own_succeeded(App *app, const char *title, int error)
{
    Ui *ui = &app->ui;
    if (error)
        alert_open(app, ui_tr(ui, title), UI_TR(ui, "yours.unharmed", os_error_text(error)));
    return error == 0;
}

const char *words_for_error(Ui *ui, const Diagnostic *error)
{
    if (error->line == 0)
        return ui_format(ui, "%s", error->message);
    return UI_TR(ui, "yours.error_at", ui_format(ui, "%d", error->line),
                 ui_format(ui, "%d", error->column), error->message);
}

static bool add(App *app, const LevelSource *source, const char *name, char *path)
{
    return own_succeeded(app, "yours.not_saved", own_file_add(source, name, path));
}

/* The file's, if the level cannot be read. */
static const char *name_of(App *app, const LevelSource *source)
{
    Level level;
    Diagnostics report;
    bool is_sound = level_parse(&level, source->name, source->bytes, source->size, &report);
    return ui_format(&app->ui, "%s", is_sound ? level.name[app->lang.language] : source->name);
}

/* Text that the caller frees, or NULL. */
static char *with_name(const App *app, const LevelSource *source, const char *name)
{
    return manuscript_with_text((Manuscript){source->bytes, source->size}, "name",
                                app->lang.language, name);
}

/* With no name in its header it goes by its file's, and so the second is "New level 2". */
bool own_make_new(App *app, char *path)
{
    char text[UI_TEXT_SIZE + sizeof first_grid];
    SDL_snprintf(text, sizeof text, "hint: %s\n\n%s", ui_tr(&app->ui, "yours.new_hint"),
                 first_grid);
    LevelSource source = {.bytes = (uint8_t *)text, .size = strlen(text)};
    return add(app, &source, ui_tr(&app->ui, "yours.new"), path);
}

bool own_make_copy(App *app, const LevelSource *source, char *path)
{
    char name[LEVEL_NAME_SIZE];
    SDL_utf8strlcpy(name, UI_TR(&app->ui, "yours.copy_of", name_of(app, source)), sizeof name);
    LevelSource copy = *source;
    char *text = with_name(app, source, name);
    if (text && strlen(text) <= LEVEL_MAX_BYTES) {
        copy.bytes = (uint8_t *)text;
        copy.size = strlen(text);
    }
    bool added = add(app, &copy, name, path);
    free(text);
    return added;
}

bool own_keep(App *app, const LevelSource *source, char *path)
{
    const char *name = name_of(app, source);
    bool was_there = own_file_find(source, path);
    if (!was_there && !add(app, source, name, path))
        return false;
    ui_toast(&app->ui, UI_TR(&app->ui, was_there ? "yours.already" : "yours.kept", name));
    return true;
}

static int rename_in_header(const App *app, const char *path, const char *name)
{
    LevelSource source;
    Diagnostics report;
    if (!load_level_source(&source, path, &report))
        return OS_NO_SUCH_FILE;
    char *text = with_name(app, &source, name);
    level_source_free(&source);
    int error = !text                            ? OS_NO_MEMORY
                : strlen(text) > LEVEL_MAX_BYTES ? OS_TOO_LARGE
                                                 : file_replace(path, text, strlen(text));
    free(text);
    return error;
}

bool own_rename(App *app, char *path, const char *name)
{
    return own_succeeded(app, "yours.not_saved", rename_in_header(app, path, name)) &&
           own_succeeded(app, "yours.not_moved", own_file_rename(path, name));
}

void own_edit(App *app, const LevelSource *source, const char *path)
{
    char copy[PATH_SIZE];
    if (path && !source->id[0] && source->code != CODE_OK)
        editor_open(app, path);
    else if ((source->id[0] ? own_make_copy : own_keep)(app, source, copy))
        editor_open(app, copy);
}
