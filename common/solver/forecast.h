/* Most moves lead where another has already led, and playing them is nearly all the solver's work.
 * So it notes how each move changed the spirit's view, and skips one whose forecast is nothing new.
 * A wrong forecast can lose a move but never spoil a route: every state that is kept was played. */
#pragma once

#include "common/solver/frontier.h"

enum {
    FORECAST_STOPS = 8,
};

/* Where a forecast holds, from the widest to the narrowest. */
typedef enum {
    SCOPE_SURROUNDINGS, /* wherever the far blocks are, and whatever the light */
    SCOPE_THINGS,       /* wherever the partner is */
    SCOPE_CONTEXT,
    SCOPE_NONE,
} Scope;

typedef struct {
    uint64_t changes[FORECAST_STOPS]; /* one for each stop that went well */
    int count;
    bool narrow; /* it leaves less than SHIELD_TO_SPARE */
    Scope scope;
} Forecast;

/* All zeros is none. */
typedef struct {
    Table table;
    Pile changes;
    int count;
} Forecasts;

void forecasts_free(Forecasts *forecasts);

/* Forgets them all if they take too much memory. */
void forecasts_trim(Forecasts *forecasts);

/* The hashes that forecasts for one spirit in one state are filed under. */
typedef struct {
    uint64_t hashes[SCOPE_NONE];
} Shelves;

Shelves forecast_shelves(const Outset *from, SpiritId id);

/* A move is named by any number. */
void forecast_file(Forecasts *forecasts, const Shelves *shelves, uint32_t move,
                   const Forecast *forecast);
bool forecast_is_nothing_new(const Forecasts *forecasts, const Shelves *shelves, uint32_t move,
                             const Frontier *frontier, const Outset *from);

/* Many jumps only come down where the spirit could have walked. */
void forecast_file_landing(Forecasts *forecasts, const Shelves *shelves, uint32_t move, int column);
bool forecast_is_a_stroll(const Forecasts *forecasts, const Shelves *shelves, uint32_t move,
                          Footing footing);

/* Other things that are worth remembering but could be found out again. 0 is not known. */
uint32_t forecasts_recall(const Forecasts *forecasts, uint64_t hash);
void forecasts_keep(Forecasts *forecasts, uint64_t hash, uint32_t value);
