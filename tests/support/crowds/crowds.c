#include "tests/support/crowds/crowds.h"

#include <string.h>

#include "common/level/build.h"

enum {
    WIDTH = 64,
    HEIGHT = 56,
    LEFT = 28, /* the lurkers' box, with its walls */
    RIGHT = 36,
    TOP = 24,
    BOTTOM = 30,
};

const char *crowd_name(Crowd crowd)
{
    static const char *const names[CROWD_COUNT] = {"walled",  "gated", "stacked", "shaded",
                                                   "torches", "faint", "turning"};
    return names[crowd];
}

static void fill(Level *level, int left, int top, int right, int bottom, char glyph)
{
    for (int y = top; y <= bottom; y++)
        memset(&level->glyphs[y * WIDTH + left], glyph, (size_t)(right - left) + 1);
}

static void put(Level *level, int x, int y, const char *glyphs)
{
    for (; *glyphs; glyphs++)
        level->glyphs[y * WIDTH + x++] = *glyphs;
}

static void place_lamps(Crowd crowd, Level *level)
{
    if (crowd == CROWD_STACKED || crowd == CROWD_TURNING) {
        fill(level, LEFT - 6, TOP - 2, LEFT - 5, BOTTOM - 1, 'o');
        fill(level, RIGHT + 5, TOP - 2, RIGHT + 6, BOTTOM - 1, 'o');
    } else if (crowd == CROWD_SHADED) {
        fill(level, LEFT - 6, BOTTOM - 4, LEFT - 3, BOTTOM - 1, '*');
        fill(level, LEFT, TOP + 1, LEFT, BOTTOM - 1, '.');
        fill(level, LEFT - 1, TOP - 2, LEFT, BOTTOM - 1, 'k');
    } else if (crowd == CROWD_FAINT) {
        fill(level, LEFT + 1, TOP, RIGHT - 1, TOP, '.');
        fill(level, LEFT + 1, BOTTOM - 13, RIGHT - 1, BOTTOM - 13, '*');
        fill(level, LEFT + 1, BOTTOM - 16, RIGHT - 1, BOTTOM - 14, '*');
    } else {
        fill(level, LEFT - 4, TOP - 3, RIGHT + 3, TOP - 3, '*');
        fill(level, LEFT - 4, BOTTOM + 4, RIGHT + 3, BOTTOM + 4, '*');
    }
}

void crowd_level(Crowd crowd, Level *level)
{
    *level = (Level){.width = WIDTH, .height = HEIGHT, .torch_seconds = LEVEL_MAX_TORCH_SECONDS};
    fill(level, 0, 0, WIDTH - 1, HEIGHT - 1, '.');
    fill(level, 0, BOTTOM, WIDTH - 1, BOTTOM, crowd == CROWD_WALLED ? '.' : '#');
    fill(level, LEFT, TOP, RIGHT, BOTTOM, crowd == CROWD_GATED ? 'A' : '#');
    fill(level, LEFT + 1, TOP + 1, RIGHT - 1, BOTTOM - 1, '.');
    fill(level, LEFT + 1, TOP + 2, RIGHT - 1, BOTTOM - 1, 'm');
    put(level, LEFT + 1, TOP + 1, "mmmm");
    place_lamps(crowd, level);

    int floor = crowd == CROWD_TORCHES ? TOP - 4 : 3;
    fill(level, 0, floor, WIDTH - 1, floor, '#');
    put(level, LEFT - 8, floor - 1, crowd == CROWD_TORCHES ? "l......gLgggg.ggg" : "l......gL");
    fill(level, 0, HEIGHT - 4, WIDTH - 1, HEIGHT - 4, '#');
    for (int x = 0; x < WIDTH - 2; x += 2)
        put(level, x, HEIGHT - 6, "B");
    put(level, 1, HEIGHT - 1, "#Ub#...u");
    fill(level, 4, HEIGHT - 3, 4, HEIGHT - 1, '#');
    if (crowd == CROWD_TURNING) {
        fill(level, 0, TOP - 5, WIDTH - 1, TOP - 5, '#');
        fill(level, 3, HEIGHT - 3, 3, HEIGHT - 1, 'h');
    }
    Diagnostics report;
    level_build(level, &report);
}

void crowd_keys(Crowd crowd, uint32_t tick, Keys keys[SPIRIT_COUNT])
{
    keys[LUMEN] = tick < 10 || (tick - 10) / 90 % 2 ? KEY_LEFT : KEY_RIGHT;
    if (crowd == CROWD_TORCHES && tick % 12 == 0 && tick < 400)
        keys[LUMEN] |= KEY_USE;
    keys[UMBRA] = KEY_RIGHT | (tick % 2 ? KEY_USE : 0) | (tick % 40 < 4 ? KEY_JUMP : 0);
}

void crowd_largest_level(Level *level)
{
    *level = (Level){.width = LEVEL_MAX_WIDTH, .height = LEVEL_MAX_HEIGHT, .torch_seconds = 600};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            level->glyphs[y * level->width + x] = y % 4 == 3 && (x + 5 * y) % 40 > 1 ? '#' : '.';
    for (int i = 0; i < LEVEL_MAX_BLOCKS; i++) {
        level->glyphs[(i == 0 ? 2 : 2 + i % 4 * 4) * level->width + 4 + 3 * i] =
            i % 4 == 3 ? 'k' : 'o';
        level->glyphs[(22 + i % 8 * 4) * level->width + 10 + 3 * i] = 'm';
    }
    static const struct {
        char glyph;
        int x, y;
    } marks[] = {{'L', 2, 2},    {'g', 1, 2},    {'h', 0, 2},
                 {'U', 120, 66}, {'l', 126, 70}, {'u', 126, 2}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        level->glyphs[marks[i].y * level->width + marks[i].x] = marks[i].glyph;
    Diagnostics report;
    level_build(level, &report);
}
