#include "client/ui/icons.h"

#include <stdio.h>

#include "client/art/svg.h"

enum {
    GRID = 24,
    LOGO_WIDTH = 177,
};

/* SVG paths on a grid 24 high. */
static const struct {
    const char *stroked, *filled;
} drawings[ICON_COUNT] = {
    [ICON_PLAY] = {"M8 5L19 12L8 19Z", "M8 5L19 12L8 19Z"},
    [ICON_PAUSE] = {"M7 5h2v14h-2zM15 5h2v14h-2z", NULL},
    [ICON_RESTART] = {"M4.5 13.5A7.7 7.7 0 1 0 6.3 6.8L4 9M4 4V9H9", NULL},
    [ICON_LEFT] = {"M15 5L8 12L15 19", NULL},
    [ICON_RIGHT] = {"M9 5L16 12L9 19", NULL},
    [ICON_UP] = {"M5 15L12 8L19 15", NULL},
    [ICON_DOWN] = {"M5 9L12 16L19 9", NULL},
    [ICON_ARROW_LEFT] = {"M10 6L4 12L10 18M4 12H20", NULL},
    [ICON_ARROW_RIGHT] = {"M14 6L20 12L14 18M4 12H20", NULL},
    [ICON_ARROW_UP] = {"M6 10L12 4L18 10M12 4V20", NULL},
    [ICON_ARROW_DOWN] = {"M6 14L12 20L18 14M12 4V20", NULL},
    [ICON_CLOSE] = {"M6 6L18 18M18 6L6 18", NULL},
    [ICON_CHECK] = {"M4.5 12.5L10 18L19.5 6.5", NULL},
    [ICON_LOCK] = {"M8 11V8A4 4 0 0 1 16 8V11M6 11H18V20H6Z", "M6 11H18V20H6Z"},
    [ICON_CLOCK] = {"M3 12A9 9 0 0 0 21 12A9 9 0 0 0 3 12M12 7V12L15.5 14", NULL},
    [ICON_GRID] = {"M4 4h6v6h-6zM14 4h6v6h-6zM4 14h6v6h-6zM14 14h6v6h-6z", NULL},
    [ICON_SETTINGS] = {"M4 6H20M4 12H20M4 18H20M9 3.8V8.2M16 9.8V14.2M8 15.8V20.2", NULL},
    [ICON_EXIT] = {"M10 4H5V20H10M10 12H20M16 8L20 12L16 16", NULL},
    [ICON_BULB] = {"M9.5 17V15A6.2 6.2 0 1 1 14.5 15V17ZM10 21H14", NULL},
    [ICON_FLAME] = {"M12 3C13 8 18 10 18 15A6 6 0 0 1 6 15C6 12.5 7.5 11 8.5 9.5L10 12"
                    "C11.5 9 11 6 12 3Z",
                    NULL},
    [ICON_SUN] = {"M12 2V4M12 20V22M2 12H4M20 12H22M5 5L6.3 6.3M17.7 17.7L19 19M5 19L6.3 17.7"
                  "M17.7 6.3L19 5",
                  "M7 12A5 5 0 0 0 17 12A5 5 0 0 0 7 12Z"},
    [ICON_MOON] = {NULL, "M10 2.5A9.7 9.7 0 1 0 21.5 14A8.3 8.3 0 0 1 10 2.5Z"},
    [ICON_GHOST] = {"M5 21V10A7 7 0 0 1 19 10V21L15.5 18L12 21L8.5 18ZM9.5 10V11.5M14.5 10V11.5",
                    NULL},
    [ICON_FLIP] = {"M8 20V4M4 8L8 4L12 8M16 4V20M12 16L16 20L20 16", NULL},
    [ICON_HOST] = {"M3 11.5L12 4L21 11.5M5.5 10V20H10V15H14V20H18.5V10", NULL},
    [ICON_JOIN] = {"M14 4H19V20H14M4 12H14M10 8L14 12L10 16", NULL},
    [ICON_CHAT] = {"M4 5H20V16H11L7 20V16H4Z", NULL},
    [ICON_COPY] = {"M9 9H20V20H9ZM5 15H4V4H15V5", NULL},
    [ICON_PASTE] = {"M8.5 5H5V21H19V5H15.5M8.5 3H15.5V7.5H8.5Z", NULL},
    [ICON_SHARE] = {"M12 15V3M8 7L12 3L16 7M7.5 11H5V21H19V11H16.5", NULL},
    [ICON_NEW] = {"M12 5V19M5 12H19", NULL},
    [ICON_QUILL] = {"M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5", NULL},
    [ICON_TAG] = {"M3.5 3.5H11.5L21 13L13 21L3.5 11.5ZM8 8V8.2", NULL},
    [ICON_FOLDER] = {"M3 5H9.5L12 8H21V19H3Z", NULL},
    [ICON_BIN] = {"M4 7H20M9 7V3.5H15V7M6 7L7 21H17L18 7M10.3 11V17M13.7 11V17", NULL},
    [ICON_KEEP] = {"M6 3.5H18V21L12 16.5L6 21Z", NULL},
    [ICON_WARNING] = {"M12 3.5L21.5 20H2.5ZM12 10V13.5M12 16.8V17", NULL},
    [ICON_MUTED] = {"M3 9.5H6.5L11 5.5V18.5L6.5 14.5H3ZM16 9.5L21 14.5M21 9.5L16 14.5", NULL},
    [ICON_REWIND] = {"M11 7L4 12L11 17ZM20 7L13 12L20 17Z", "M11 7L4 12L11 17ZM20 7L13 12L20 17Z"},
    [ICON_SWAP] = {"M4 8H20M16 4L20 8L16 12M20 16H4M8 12L4 16L8 20", NULL},
    [ICON_EYE] = {"M2.5 12C7 4 17 4 21.5 12C17 20 7 20 2.5 12Z",
                  "M9 12A3 3 0 0 0 15 12A3 3 0 0 0 9 12Z"},
    [ICON_PERSON] = {"M8 8A4 4 0 0 0 16 8A4 4 0 0 0 8 8M4.5 21C5 13.5 19 13.5 19.5 21", NULL},
    [ICON_FLAG] = {"M6 21V4H19L16 8.5L19 13H6", "M6 4H19L16 8.5L19 13H6Z"},
    [ICON_STAR] = {NULL, "M12 1.5L15.2 8.4L22.7 9.3L17.1 14.4L18.6 21.8L12 18.1L5.4 21.8L6.9 "
                         "14.4L1.3 9.3L8.8 8.4Z"},
    [ICON_STOPWATCH] =
        {"M4.5 14A7.5 7.5 0 0 0 19.5 14A7.5 7.5 0 0 0 4.5 14M12 14L15 10.5M9.5 2.5H14.5M12 2.5V6",
         NULL},
    [ICON_PENCIL] = {"M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5", NULL},
    [ICON_ERASER] = {"M8 20L3.5 15.5L14 5L20.5 11.5L12 20ZM8.5 10.5L15 17M12 20H20", NULL},
    [ICON_RECTANGLE] = {"M3.5 6H20.5V18H3.5Z", "M6.5 9H17.5V15H6.5Z"},
    [ICON_MOVE] = {"M12 3V21M3 12H21M9 6L12 3L15 6M9 18L12 21L15 18M6 9L3 12L6 15M18 9L21 12L18 15",
                   NULL},
    [ICON_RESIZE] = {"M4 10V4H10M20 14V20H14M4 4L10 10M20 20L14 14M14 4H20V10M10 20H4V14", NULL},
    [ICON_JUMP] = {"M4.5 17C7 1 16 1 19 15M15.5 12.5L19 16L21.5 11.5M2 21H7M17 21H22", NULL},
    [ICON_PIN] = {"M12 22C8 17 4.5 14 4.5 9.5A7.5 7.5 0 0 1 19.5 9.5C19.5 14 16 17 12 22Z",
                  "M9.5 5.8L16 9.8L9.5 13.8Z"},
    [ICON_UNDO] = {"M9 4L4 9L9 14M4 9H14A5.5 5.5 0 0 1 14 20H10", NULL},
    [ICON_REDO] = {"M15 4L20 9L15 14M20 9H10A5.5 5.5 0 0 0 10 20H14", NULL},
    [ICON_PLUS] = {"M12 5V19M5 12H19", NULL},
    [ICON_MINUS] = {"M5 12H19", NULL},
    [ICON_ZOOM_IN] = {"M3 10.5A7.5 7.5 0 0 0 18 10.5A7.5 7.5 0 0 0 3 10.5M16 16L21 21M7.5 "
                      "10.5H13.5M10.5 7.5V13.5",
                      NULL},
    [ICON_ZOOM_OUT] =
        {"M3 10.5A7.5 7.5 0 0 0 18 10.5A7.5 7.5 0 0 0 3 10.5M16 16L21 21M7.5 10.5H13.5", NULL},
    [ICON_SHORTCUT] = {NULL, "M14 1.5L4 14H11L10 22.5L20 10H13Z"},
    /* The two O's are a full light and an eclipsed one. */
    [ICON_LOGO] = {"M2 3H7.5A9 9 0 0 1 7.5 21H2ZM22 21L30 3L38 21M25 15.5H35"
                   "M45 21V3H51.5A5.2 5.2 0 0 1 51.5 13.4H45M51.5 13.4L57 21"
                   "M65 3V21M77.5 3L65 14M69.5 10.3L78 21"
                   "M86 21V3H92.5A5.2 5.2 0 0 1 92.5 13.4H86M92.5 13.4L98 21"
                   "M131 12A9.3 9.3 0 0 0 149.6 12A9.3 9.3 0 0 0 131 12"
                   "M157.5 21V3L166 16L174.5 3V21",
                   "M104 12A10.3 10.3 0 0 0 124.6 12A10.3 10.3 0 0 0 104 12Z"
                   "M139 2.8A9.3 9.3 0 1 0 149.4 14A8 8 0 0 1 139 2.8Z"},
};

static int grid_width(Icon icon)
{
    return icon == ICON_LOGO ? LOGO_WIDTH : GRID;
}

float icon_aspect(Icon icon)
{
    return (float)grid_width(icon) / GRID;
}

SDL_Surface *icon_render(Icon icon, int height)
{
    const char *stroked = drawings[icon].stroked, *filled = drawings[icon].filled;
    char svg[1024];
    snprintf(svg, sizeof svg,
             "<svg viewBox='0 0 %d %d'>"
             "<path fill='#fff' d='%s'/>"
             "<path fill='none' stroke='#fff' stroke-width='2' stroke-linecap='round'"
             " stroke-linejoin='round' d='%s'/></svg>",
             grid_width(icon), GRID, filled ? filled : "", stroked ? stroked : "");
    return svg_render(svg, height * grid_width(icon) / GRID);
}
