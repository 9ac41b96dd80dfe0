#include "client/screens/arrival.h"

#include <string.h>

#include "client/app/alert.h"
#include "client/input/keyboard.h"
#include "client/platform/platform.h"
#include "client/screens/own_actions.h"
#include "client/screens/same_screen.h"
#include "common/base/text.h"
#include "common/level/parse.h"

/* X11 drops a text as one event for each line. */
static char *gather_lines(const char *first)
{
    enum {
        CAPACITY = LEVEL_MAX_BYTES + 2
    };
    char *text = SDL_malloc(CAPACITY);
    if (!text)
        return NULL;
    SDL_strlcpy(text, first, CAPACITY);
    for (SDL_Event next; SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_DROPTEXT, SDL_DROPTEXT) == 1;) {
        SDL_strlcat(text, "\n", CAPACITY);
        SDL_strlcat(text, next.drop.file, CAPACITY);
        SDL_free(next.drop.file);
    }
    return text;
}

char *arrival_text(const SDL_Event *event)
{
    if (event->type == SDL_DROPTEXT)
        return gather_lines(event->drop.file);
    bool pastes = !platform_tab() && key_is_paste(event) && !event->key.repeat;
    return pastes ? SDL_GetClipboardText() : NULL;
}

static void refuse_code(App *app, CodeProblem problem)
{
    Ui *ui = &app->ui;
    alert_open(app, ui_tr(ui, "code.title"),
               ui_tr(ui, ui_format(ui, "code.%s", code_problem_name(problem))));
}

/* `label` names what came, and `report` is of reading it. */
static bool admit(App *app, const char *label, LevelSource *source, Diagnostics *report)
{
    Ui *ui = &app->ui;
    Level level;
    if (source->bytes && level_parse(&level, source->name, source->bytes, source->size, report))
        return true;
    if (source->code != CODE_MISSING && source->code != CODE_OK)
        refuse_code(app, source->code);
    else
        alert_open(app, ui_tr(ui, "play.bad_file"),
                   ui_format(ui, "%s · %s", label, words_for_error(ui, &report->error)));
    level_source_free(source);
    return false;
}

bool arrival_of_text(App *app, const char *text, LevelSource *source)
{
    Ui *ui = &app->ui;
    Diagnostics report;
    const char *name = ui_tr(ui, "arrival.name");
    /* Every level has more than one line, and the parser's advice would not help with a sentence.
     */
    const char *line_end = strpbrk(text, "\r\n");
    bool may_be_level = (line_end && line_end[strspn(line_end, " \r\n")]) || strstr(text, "##");
    if (!may_be_level && !level_code_is_in(text)) {
        ui_toast(ui, ui_tr(ui, text[0] ? "arrival.unknown" : "arrival.nothing"));
        audio_play(app->audio, SOUND_MENU_REFUSE);
        return false;
    }
    load_level_text(source, name, (const uint8_t *)text, strlen(text), &report);
    return admit(app, name, source, &report);
}

bool arrival_of_file(App *app, const char *path, LevelSource *source)
{
    Diagnostics report;
    char name[LEVEL_NAME_SIZE];
    level_name_after_file(name, load_label(path));
    load_level_source(source, path, &report);
    return admit(app, name, source, &report);
}

bool arrival_of_event(App *app, const SDL_Event *event, LevelSource *source)
{
    if (event->type == SDL_DROPFILE)
        return arrival_of_file(app, event->drop.file, source);
    char *text = arrival_text(event);
    bool has_come = text && arrival_of_text(app, text, source);
    SDL_free(text);
    return has_come;
}

void arrival_play(App *app, const char *text)
{
    LevelSource source;
    if (!arrival_of_text(app, text, &source))
        return;
    same_screen_open_source(app, &source, NULL, NULL);
    level_source_free(&source);
}
