/* Slips in a level's design: it loads, but probably does not play as its author means. */
#pragma once

#include "common/level/sheet.h"

typedef struct {
    Cell cell;
    const char *name;    /* of its kind, as `allow:` has it */
    const char *message; /* in English */
    bool is_deadly;      /* a spirit dies before its player can do anything */
} Slip;

typedef struct {
    Slip items[DIAGNOSTICS_MAX_WARNINGS]; /* in reading order; further ones are dropped */
    int count;
} Slips;

/* Finds those that no `allow:` line names. `level` was made from `sheet`, or that is NULL. */
void design_find_slips(const Level *level, const Sheet *sheet, Slips *slips);

/* Adds a warning for each of them, and for each unknown name in `allow:`. */
void design_check(const Level *level, const Sheet *sheet, Diagnostics *report);

/* The name of each kind in turn, and then NULL. */
const char *design_slip_name(int index);
