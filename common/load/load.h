/* Levels and routes as a command line names them. After a failure `report` holds the error, for
 * diagnostics_print_error with the same argument, and there is nothing to free. */
#pragma once

#include "common/level/catalog.h"
#include "common/match/script.h"

typedef struct {
    uint8_t *bytes; /* as they were saved; at most one more than LEVEL_MAX_BYTES */
    size_t size;
    char id[LEVEL_ID_SIZE];     /* of a built-in level; empty for a file */
    char name[LEVEL_NAME_SIZE]; /* for level_parse: the file's, without folder and ending */
} LevelSource;

/* `argument` is the path of a file or, if there is no such file, the id of a built-in level. */
bool load_level_source(LevelSource *source, const char *argument, Diagnostics *report);
void level_source_free(LevelSource *source);

/* Reads and parses. `source` is NULL, or keeps the bytes for a caller that passes them on. */
bool load_level(Level *level, LevelSource *source, const char *argument, Diagnostics *report);

/* `argument` is the path of a file or, if there is no such file, the id of a built-in level whose
 * route is wanted. The caller frees the route. */
bool load_route(Route *route, const char *argument, Diagnostics *report);
bool load_script(Script *script, const char *argument, Diagnostics *report);
