#include "tools/level/document.h"

#include "common/level/build.h"
#include "common/level/parse.h"
#include "tools/level/commands.h"

static bool complain(const Diagnostics *report, const char *argument)
{
    diagnostics_print_error(report, load_label(argument), stderr);
    return false;
}

bool open_level_source(LevelSource *source, const char *argument)
{
    Diagnostics report;
    return load_level_source(source, argument, &report) || complain(&report, argument);
}

bool open_route(Route *route, const char *argument)
{
    Diagnostics report;
    return load_route(route, argument, &report) || complain(&report, argument);
}

bool source_is_corridor(const LevelSource *source)
{
    Sheet sheet;
    Diagnostics unused;
    if (!sheet_read(&sheet, "", source->bytes, source->size, &unused))
        return false;
    const TextLine *game = sheet_take(&sheet, "game");
    bool corridor = game && value_is(game, CHAPTER_GRAVITY_FLIP);
    sheet_free(&sheet);
    return corridor;
}

bool document_parse(Document *document, const char *argument, const LevelSource *source)
{
    Diagnostics *report = &document->report;
    document->argument = load_label(argument);
    if (!sheet_read(&document->sheet, glyph_alphabet, source->bytes, source->size, report))
        return complain(report, argument);
    if (level_from_sheet(&document->level, source->name, &document->sheet, report))
        return true;
    document_close(document);
    return complain(report, argument);
}

bool document_open(Document *document, const char *argument)
{
    LevelSource source;
    if (!open_level_source(&source, argument))
        return false;
    bool parsed = document_parse(document, argument, &source);
    level_source_free(&source);
    if (parsed)
        diagnostics_print_warnings(&document->report, document->argument, stderr);
    return parsed;
}

void document_close(Document *document)
{
    sheet_free(&document->sheet);
}

int document_line(const Document *document, Cell cell)
{
    return document->sheet.rows[cell.y].number;
}

int document_column(const Document *document, Cell cell)
{
    return sheet_column(&document->sheet, cell.x, cell.y);
}

int run_on_level_and_route(char **words, int count, int fewest, RouteCommand *run)
{
    Command command = {PROGRAM, usage, NULL, 0, fewest, 2};
    int status = arguments_read(&command, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    Document document;
    if (!document_open(&document, words[0]))
        return EXIT_NEGATIVE;
    Route route = {0};
    bool went_well = (count < 2 || open_route(&route, words[1])) && run(&document, &route);
    route_free(&route);
    document_close(&document);
    return went_well ? EXIT_OK : EXIT_NEGATIVE;
}
