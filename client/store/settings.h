/* What the player has chosen, as a plain value. */
#pragma once

#include <stdbool.h>

#include "common/base/language.h"
#include "common/level/level.h"

enum {
    SETTINGS_NAME_SIZE = 64,
    SETTINGS_SERVER_SIZE = 272,
    SETTINGS_PAGE_SIZE = 400,
    SETTINGS_STUN_SIZE = 400,
    VOLUME_MAX = 100,
    BRIGHTNESS_MIN = 0,
    BRIGHTNESS_DEFAULT = 50,
    BRIGHTNESS_MAX = 100,
    GAME_SPEED_MIN = 50,
    GAME_SPEED_MAX = 100,
    SCANCODE_MAX = 511,
    PAD_LEFT_TRIGGER = 30, /* other buttons have SDL's numbers */
    PAD_RIGHT_TRIGGER = 31,
    PAD_BUTTON_MAX = 31,
    WINDOW_SIDE_MAX = 16384,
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

/* What a player can ask for in a level, besides moving. */
typedef enum {
    COMMAND_NONE = -1,
    COMMAND_REWIND, /* for as long as it is held */
    COMMAND_HINT,
    COMMAND_RESTART,
    COMMAND_OVERVIEW, /* the whole level, or the camera that follows */
    COMMAND_SWITCH,   /* to the other spirit, when playing alone */
    COMMAND_CHAT,
    COMMAND_PING,
    COMMAND_COUNT,
} GameCommand;

typedef struct {
    int effects_volume, ambience_volume, music_volume; /* 0 to VOLUME_MAX */
    int brightness;
    int game_speed; /* in percent, on one screen */
    int language;   /* a Language, or LANGUAGE_AUTOMATIC */
    bool muted;
    bool outline; /* along the deadly boundary */
    bool reduced_motion, reduced_flashing;
    bool full_screen;
    int window_width, window_height; /* 0 until the player resizes it */
    bool restart_after_death;        /* in place of going on from just before it */
    bool offer_at_dead_end;
    bool alone;                            /* on one screen, one player moves each spirit in turn */
    int keys[SPIRIT_COUNT][BINDING_COUNT]; /* USB key positions, which are SDL's scancodes */
    int command_keys[COMMAND_COUNT];
    int buttons[BINDING_COUNT], command_buttons[COMMAND_COUNT]; /* of every controller */
    char name[SETTINGS_NAME_SIZE];     /* plain text; empty until the player gives one */
    char server[SETTINGS_SERVER_SIZE]; /* the last one hosted on, as typed */
    char page[SETTINGS_PAGE_SIZE];     /* of the last dedicated server that had one */
    char stun[SETTINGS_STUN_SIZE];     /* as DARKROOM_STUN; empty for the usual servers */
} Settings;

Settings settings_default(void);
