/* The menus' line drawings, white, so that they take any colour. */
#pragma once

#include <SDL.h>

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_RESTART,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_UP,
    ICON_DOWN,
    ICON_ARROW_LEFT,
    ICON_ARROW_RIGHT,
    ICON_ARROW_UP,
    ICON_ARROW_DOWN,

    ICON_CLOSE,
    ICON_CHECK,
    ICON_LOCK,
    ICON_CLOCK,
    ICON_GRID,
    ICON_SETTINGS,
    ICON_EXIT,
    ICON_BULB,
    ICON_FLAME,
    ICON_SUN,
    ICON_MOON,
    ICON_GHOST,
    ICON_FLIP,
    ICON_HOST,
    ICON_JOIN,
    ICON_CHAT,
    ICON_COPY,
    ICON_PASTE,
    ICON_SHARE,
    ICON_NEW,
    ICON_QUILL,
    ICON_TAG,
    ICON_FOLDER,
    ICON_BIN,
    ICON_KEEP,
    ICON_WARNING,
    ICON_MUTED,
    ICON_REWIND,
    ICON_SWAP,
    ICON_EYE,
    ICON_PERSON,
    ICON_FLAG,
    ICON_STAR,
    ICON_STOPWATCH,
    ICON_PENCIL,
    ICON_ERASER,
    ICON_RECTANGLE,
    ICON_MOVE,
    ICON_RESIZE,
    ICON_JUMP,
    ICON_PIN,
    ICON_UNDO,
    ICON_REDO,
    ICON_PLUS,
    ICON_MINUS,
    ICON_ZOOM_IN,
    ICON_ZOOM_OUT,
    ICON_SHORTCUT,
    ICON_LOGO, /* the only one that is not square */
    ICON_COUNT,
} Icon;

/* Its width over its height. */
float icon_aspect(Icon icon);

/* A surface that the caller frees, or NULL. */
SDL_Surface *icon_render(Icon icon, int height);
