/* Every sound that the game can make. */
#pragma once

typedef enum {
    /* Menus */
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_MENU_REFUSE, /* a locked level, an error */
    SOUND_SWITCH_ON,
    SOUND_SWITCH_OFF,
    SOUND_ENDING,
    SOUND_MEDAL,
    SOUND_HINT,

    /* Rooms */
    SOUND_PARTNER_JOIN,
    SOUND_PARTNER_LEAVE,
    SOUND_CHAT,
    SOUND_PING,
    SOUND_KNOCK,
    SOUND_COUNTDOWN,
    SOUND_COUNTDOWN_GO,

    /* Gravity Flip */
    SOUND_FLIP_ADVANCE,
    SOUND_FLIP_UP,
    SOUND_FLIP_DOWN,
    SOUND_FLIP_BUMP,
    SOUND_FLIP_DEADLOCK,
    SOUND_FLIP_CLEAR,

    /* The world's, which the director plays. Umbra's follows Lumen's. */
    SOUND_LEVEL_START,
    SOUND_DARK_LEVEL_START,
    SOUND_WIN,
    SOUND_LUMEN_STEP,
    SOUND_UMBRA_STEP,
    SOUND_LUMEN_JUMP,
    SOUND_UMBRA_JUMP,
    SOUND_LUMEN_LAND,
    SOUND_UMBRA_LAND,
    SOUND_LUMEN_DOOR,
    SOUND_UMBRA_DOOR,
    SOUND_LUMEN_DRAIN,
    SOUND_UMBRA_DRAIN,
    SOUND_LUMEN_DISSOLVE,
    SOUND_UMBRA_DISSOLVE,
    SOUND_PUSH,
    SOUND_LAMP_LAND,
    SOUND_PLATE_DOWN,
    SOUND_PLATE_UP,
    SOUND_GATE_OPEN,
    SOUND_GATE_CLOSE,
    SOUND_TORCH_TAKE,
    SOUND_TORCH_UPGRADE,
    SOUND_TORCH_PLANT,
    SOUND_TORCH_BLOWN_OUT,
    SOUND_TORCH_BURNT_OUT,
    SOUND_TORCH_REFUSED,
    SOUND_TORCH_GUTTER,
    SOUND_LURKER_STEP,
    SOUND_LURKER_FREEZE,
    SOUND_LURKER_WAKE,
    SOUND_LURKER_CATCH,
    SOUND_TURN_BEGIN,
    SOUND_TURN_UP,
    SOUND_TURN_DOWN,
    SOUND_REWIND,
    SOUND_COUNT,
} Sound;

/* A place, which has a tune as well. */
typedef enum {
    AMBIENCE_NONE,
    AMBIENCE_ROOM, /* the menus, Light & Shadow and Gravity Flip */
    AMBIENCE_MINE,
    AMBIENCE_THEATRE,
    AMBIENCE_TOWER,
    AMBIENCE_COUNT,
} Ambience;

/* A sound and how to play it. Zero is the default for the rest. */
typedef struct {
    Sound sound;
    float pan;       /* from -1, left, to 1 */
    float distance;  /* from 0, at full strength, to 1, out of hearing */
    float semitones; /* above its written pitch */
} SoundCue;
