/* The editor's tools. Every device drives them in the same way: it points, presses and lets go. */
#pragma once

#include "client/editor/draft.h"
#include "client/editor/preview.h"

typedef enum {
    TOOL_BRUSH,
    TOOL_RECTANGLE,
    TOOL_SELECT,
    TOOL_RESIZE,
    TOOL_LIGHT, /* from here on they leave the level as it is */
    TOOL_JUMP,
    TOOL_PLAY, /* from a cell, which is the owner's to do */
    TOOL_COUNT,
} Tool;

typedef enum {
    PRESS_PLAIN,
    PRESS_ERASING,
    PRESS_COPYING, /* what it moves */
} Press;

typedef enum {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_PLACE, /* one piece, which follows the pointer */
    GESTURE_RECTANGLE,
    GESTURE_SELECT,
    GESTURE_MOVE,
    GESTURE_CARRY,
} Gesture;

typedef enum {
    OBJECTION_NONE,
    OBJECTION_TOO_MANY_PIECES,
    OBJECTION_UNWRITABLE,
    OBJECTION_LANDMARK, /* a start or a door is in the way */
    OBJECTION_SIZE,
} Objection;

/* Starts as all zeros, around a draft that is then opened. */
typedef struct {
    Draft draft;
    Tool tool;
    char glyph; /* that the brush and the rectangle draw */
    Cell cursor;
    bool has_selection;
    Area selection;
    World preview;
    unsigned open_groups;
    Objection objection; /* to the last change, until the owner clears it */

    Gesture gesture;
    Press press;
    Cell anchor;
    Area lifted;
    int carried;
    Point pointed;
    Grid before, grid; /* the gesture, and with it */
    bool is_ahead;     /* of the draft */
    uint32_t previewed_revision;
} Easel;

/* Brings the draft and the preview up to date. Once a frame is enough, however fast the pointer. */
void easel_settle(Easel *easel);

/* Each ends any gesture. A piece takes up the brush, unless the rectangle is in hand. */
void easel_take_tool(Easel *easel, Tool tool);
void easel_take_glyph(Easel *easel, char glyph);

/* A point outside the level counts as the nearest inside. */
void easel_point(Easel *easel, Point at);
void easel_press(Easel *easel, Press press);
void easel_release(Easel *easel);

/* Takes back the gesture or, without one, drops the selection. False if there was neither. */
bool easel_cancel(Easel *easel);

void easel_resize(Easel *easel, Border edge, bool grows);
void easel_undo(Easel *easel);
void easel_redo(Easel *easel);

/* Opens every gate in the preview or, if any is open, shuts them. */
void easel_switch_gates(Easel *easel);

/* Tries what a manuscript_with_ function returned for the draft's text. */
void easel_try_text(Easel *easel, char *text);
