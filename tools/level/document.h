/* A level named on the command line, with its text at hand so that messages can point into it. */
#pragma once

#include "common/level/sheet.h"
#include "common/load/load.h"

typedef struct {
    const char *argument; /* as messages name it */
    Level level;
    Sheet sheet;
    Diagnostics report;
} Document;

/* Each prints the error and returns false on failure. Close the document after a success. */
bool document_open(Document *document, const char *argument);
bool document_parse(Document *document, const char *argument, const LevelSource *source);
void document_close(Document *document);

int document_line(const Document *document, Cell cell);
int document_column(const Document *document, Cell cell);

/* Whether it says that it is for Gravity Flip. */
bool source_is_corridor(const LevelSource *source);

/* These too print the error. */
bool open_level_source(LevelSource *source, const char *argument);
bool open_route(Route *route, const char *argument);

/* The whole of a command that takes LEVEL and ROUTE. With `fewest` 1 the route may be left out. */
typedef bool RouteCommand(const Document *document, const Route *route);
int run_on_level_and_route(char **words, int count, int fewest, RouteCommand *run);
