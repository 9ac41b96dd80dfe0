/* What the player has chosen, as a plain value. */
#pragma once

#include <stdbool.h>

#include "common/base/language.h"
#include "common/level/level.h"

enum {
    SETTINGS_NAME_SIZE = 64,
    SETTINGS_SERVER_SIZE = 272,
    VOLUME_MAX = 100,
    BRIGHTNESS_MIN = 0,
    BRIGHTNESS_DEFAULT = 50,
    BRIGHTNESS_MAX = 100,
    GAME_SPEED_MIN = 50,
    GAME_SPEED_MAX = 100,
    SCANCODE_MAX = 511,
    LANGUAGE_AUTOMATIC = -1,
};

/* The bit of a binding in Keys is 1 << binding. */
typedef enum {
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_JUMP,
    BINDING_USE,
    BINDING_COUNT,
} Binding;

typedef struct {
    int effects_volume, ambience_volume; /* 0 to VOLUME_MAX */
    int brightness;
    int game_speed; /* in percent, on one screen */
    int language;   /* a Language, or LANGUAGE_AUTOMATIC */
    bool muted;
    bool outline; /* along the deadly boundary */
    bool reduced_motion, reduced_flashing;
    bool full_screen;
    int keys[SPIRIT_COUNT][BINDING_COUNT]; /* USB key positions, which are SDL's scancodes */
    char name[SETTINGS_NAME_SIZE];         /* plain text; empty until the player gives one */
    char server[SETTINGS_SERVER_SIZE];     /* the last one hosted on, as typed */
} Settings;

Settings settings_default(void);
