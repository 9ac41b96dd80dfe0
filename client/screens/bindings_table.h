/* The settings' table of what each key and button does, and the prompt for a new one. */
#pragma once

#include "client/app/app.h"

/* Starts as all zeros. */
typedef struct {
    int *awaited; /* the binding in the app's settings that the next press is for, or NULL */
    int row, column;
    bool changed; /* for the owner to clear */
} BindingsTable;

float bindings_table_height(void);

/* Returns the key of what to explain beside it. */
const char *bindings_table_draw(BindingsTable *table, App *app, Rect list);

/* Over everything else, while a press is awaited. */
void bindings_table_draw_prompt(const BindingsTable *table, App *app);

/* True if the prompt took the event. */
bool bindings_table_event(BindingsTable *table, App *app, const SDL_Event *event);
