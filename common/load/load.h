/* Levels and routes as a command line names them, or as a player pastes them. After a failure
 * `report` holds the error, for diagnostics_print_error with load_label of the same argument, and
 * there is nothing to free. */
#pragma once

#include "common/level/catalog.h"
#include "common/match/script.h"
#include "common/share/level_code.h"

typedef struct {
    uint8_t *bytes; /* as they were saved; at most one more than LEVEL_MAX_BYTES */
    size_t size;
    char id[LEVEL_ID_SIZE];     /* of a built-in level; empty for any other */
    char name[LEVEL_NAME_SIZE]; /* for level_parse: the file's, without folder and ending */
    CodeProblem code;           /* CODE_MISSING unless it came as one; also set after a failure */
    Route proof;                /* that the code carried, unchecked */
} LevelSource;

/* `argument` is the path of a file or, if there is no such file, a level's code or the id of a
 * built-in level. The file too may hold a code. */
bool load_level_source(LevelSource *source, const char *argument, Diagnostics *report);

/* Its bytes are the catalog's, so it is not to be freed. */
LevelSource level_source_built_in(const CatalogEntry *entry);

/* From a level's text or a code, which is copied. */
bool load_level_text(LevelSource *source, const char *name, const uint8_t *text, size_t size,
                     Diagnostics *report);

/* False, leaving all zeros, without memory. */
bool level_source_copy(LevelSource *copy, const LevelSource *source);
void level_source_free(LevelSource *source);

/* Reads and parses. `source` is NULL, or keeps the bytes for a caller that passes them on. */
bool load_level(Level *level, LevelSource *source, const char *argument, Diagnostics *report);

/* `argument` is the path of a file or, if there is no such file, a code or the id of a built-in
 * level whose route is wanted. The caller frees the route. */
bool load_route(Route *route, const char *argument, Diagnostics *report);
bool load_script(Script *script, const char *argument, Diagnostics *report);

/* The route that comes with the level `argument`: its code's, the built-in one, or the file beside
 * it. False, leaving it empty, unless there is one and it wins. */
bool load_proof(Route *proof, const Level *level, const char *argument);

void level_name_after_file(char name[LEVEL_NAME_SIZE], const char *path);

/* `NAME.route` for `NAME.level`. Fills in PATH_SIZE bytes, and returns 0 or an error. */
int route_path_beside(char *path, const char *level_path);

/* What a message calls the argument: itself, unless that would be a whole code. */
const char *load_label(const char *argument);
