#include "client/store/settings.h"

#include <stdlib.h>
#include <string.h>

#include "client/store/contents.h"
#include "common/base/text.h"
#include "common/base/util.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_KEY,
    FIELD_BUTTON,
    FIELD_SWITCH,
    FIELD_LANGUAGE,
    FIELD_TEXT,
} FieldType;

typedef struct {
    const char *key;
    FieldType type;
    size_t offset, size;
    int min, max;
} Field;

#define MEMBER(name) offsetof(Settings, name), sizeof(((Settings *)NULL)->name)
#define KEY_FIELD(key, spirit, binding)                                                            \
    {                                                                                              \
        key, FIELD_KEY, MEMBER(keys[spirit][binding]), 0, SCANCODE_MAX                             \
    }

static const Field FIELDS[] = {
    {"effects-volume", FIELD_NUMBER, MEMBER(effects_volume), 0, VOLUME_MAX},
    {"ambience-volume", FIELD_NUMBER, MEMBER(ambience_volume), 0, VOLUME_MAX},
    {"muted", FIELD_SWITCH, MEMBER(muted), 0, 0},
    {"brightness", FIELD_NUMBER, MEMBER(brightness), BRIGHTNESS_MIN, BRIGHTNESS_MAX},
    {"outline", FIELD_SWITCH, MEMBER(outline), 0, 0},
    {"reduced-motion", FIELD_SWITCH, MEMBER(reduced_motion), 0, 0},
    {"reduced-flashing", FIELD_SWITCH, MEMBER(reduced_flashing), 0, 0},
    {"game-speed", FIELD_NUMBER, MEMBER(game_speed), GAME_SPEED_MIN, GAME_SPEED_MAX},
    {"full-screen", FIELD_SWITCH, MEMBER(full_screen), 0, 0},
    {"language", FIELD_LANGUAGE, MEMBER(language), 0, 0},
    {"name", FIELD_TEXT, MEMBER(name), 0, 0},
    {"server", FIELD_TEXT, MEMBER(server), 0, 0},
    KEY_FIELD("key-lumen-left", LUMEN, BINDING_LEFT),
    KEY_FIELD("key-lumen-right", LUMEN, BINDING_RIGHT),
    KEY_FIELD("key-lumen-jump", LUMEN, BINDING_JUMP),
    KEY_FIELD("key-lumen-use", LUMEN, BINDING_USE),
    KEY_FIELD("key-umbra-left", UMBRA, BINDING_LEFT),
    KEY_FIELD("key-umbra-right", UMBRA, BINDING_RIGHT),
    KEY_FIELD("key-umbra-jump", UMBRA, BINDING_JUMP),
    KEY_FIELD("key-umbra-use", UMBRA, BINDING_USE),
    {"key-rewind", FIELD_KEY, MEMBER(command_keys[COMMAND_REWIND]), 0, SCANCODE_MAX},
    {"key-hint", FIELD_KEY, MEMBER(command_keys[COMMAND_HINT]), 0, SCANCODE_MAX},
    {"key-restart", FIELD_KEY, MEMBER(command_keys[COMMAND_RESTART]), 0, SCANCODE_MAX},
    {"key-overview", FIELD_KEY, MEMBER(command_keys[COMMAND_OVERVIEW]), 0, SCANCODE_MAX},
    {"key-switch", FIELD_KEY, MEMBER(command_keys[COMMAND_SWITCH]), 0, SCANCODE_MAX},
    {"key-chat", FIELD_KEY, MEMBER(command_keys[COMMAND_CHAT]), 0, SCANCODE_MAX},
    {"key-ping", FIELD_KEY, MEMBER(command_keys[COMMAND_PING]), 0, SCANCODE_MAX},
    {"pad-left", FIELD_BUTTON, MEMBER(buttons[BINDING_LEFT]), 0, PAD_BUTTON_MAX},
    {"pad-right", FIELD_BUTTON, MEMBER(buttons[BINDING_RIGHT]), 0, PAD_BUTTON_MAX},
    {"pad-jump", FIELD_BUTTON, MEMBER(buttons[BINDING_JUMP]), 0, PAD_BUTTON_MAX},
    {"pad-use", FIELD_BUTTON, MEMBER(buttons[BINDING_USE]), 0, PAD_BUTTON_MAX},
    {"pad-rewind", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_REWIND]), 0, PAD_BUTTON_MAX},
    {"pad-hint", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_HINT]), 0, PAD_BUTTON_MAX},
    {"pad-restart", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_RESTART]), 0, PAD_BUTTON_MAX},
    {"pad-overview", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_OVERVIEW]), 0, PAD_BUTTON_MAX},
    {"pad-switch", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_SWITCH]), 0, PAD_BUTTON_MAX},
    {"pad-chat", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_CHAT]), 0, PAD_BUTTON_MAX},
    {"pad-ping", FIELD_BUTTON, MEMBER(command_buttons[COMMAND_PING]), 0, PAD_BUTTON_MAX},
    {"music-volume", FIELD_NUMBER, MEMBER(music_volume), 0, VOLUME_MAX},
    {"window-width", FIELD_NUMBER, MEMBER(window_width), 0, WINDOW_SIDE_MAX},
    {"window-height", FIELD_NUMBER, MEMBER(window_height), 0, WINDOW_SIDE_MAX},
    {"restart-after-death", FIELD_SWITCH, MEMBER(restart_after_death), 0, 0},
    {"offer-at-dead-end", FIELD_SWITCH, MEMBER(offer_at_dead_end), 0, 0},
    {"alone", FIELD_SWITCH, MEMBER(alone), 0, 0},
    {"stun", FIELD_TEXT, MEMBER(stun), 0, 0},
    {"page", FIELD_TEXT, MEMBER(page), 0, 0},
};

/* Positions on the USB keyboard page. */
enum {
    USB_A = 4,
    USB_D = 7,
    USB_G = 10,
    USB_H = 11,
    USB_R = 21,
    USB_S = 22,
    USB_T = 23,
    USB_V = 25,
    USB_W = 26,
    USB_BACKSPACE = 42,
    USB_TAB = 43,
    USB_RIGHT = 79,
    USB_LEFT = 80,
    USB_DOWN = 81,
    USB_UP = 82,
};

/* As SDL numbers a controller's buttons. */
enum {
    PAD_A = 0,
    PAD_X = 2,
    PAD_Y = 3,
    PAD_BACK = 4,
    PAD_RIGHT_STICK = 8,
    PAD_LEFT_SHOULDER = 9,
    PAD_RIGHT_SHOULDER = 10,
    PAD_LEFT = 13,
    PAD_RIGHT = 14,
};

Settings settings_default(void)
{
    return (Settings){
        .effects_volume = 80,
        .ambience_volume = 60,
        .music_volume = 60,
        .offer_at_dead_end = true,
        .brightness = BRIGHTNESS_DEFAULT,
        .game_speed = GAME_SPEED_MAX,
        .language = LANGUAGE_AUTOMATIC,
        .keys = {[LUMEN] = {USB_LEFT, USB_RIGHT, USB_UP, USB_DOWN},
                 [UMBRA] = {USB_A, USB_D, USB_W, USB_S}},
        .command_keys = {USB_BACKSPACE, USB_H, USB_R, USB_V, USB_TAB, USB_T, USB_G},
        .buttons = {PAD_LEFT, PAD_RIGHT, PAD_A, PAD_X},
        .command_buttons = {PAD_LEFT_SHOULDER, PAD_LEFT_TRIGGER, PAD_BACK, PAD_RIGHT_STICK,
                            PAD_RIGHT_TRIGGER, PAD_Y, PAD_RIGHT_SHOULDER},
    };
}

/* A language that only a later release speaks is automatic in this one. */
static int read_language(const char *tag)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        if (strcmp(tag, language_tag((Language)language)) == 0)
            return language;
    return LANGUAGE_AUTOMATIC;
}

/* One out of range, however far, is the nearest that is allowed. */
static bool read_number(const Field *field, const char *value, int *member)
{
    char *end;
    long number = strtol(value, &end, 10);
    if (end == value || *end != '\0')
        return false;
    *member = number < field->min ? field->min : number > field->max ? field->max : (int)number;
    return true;
}

static bool read_field(Settings *settings, const Field *field, const char *value)
{
    void *member = (char *)settings + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_BUTTON:
    case FIELD_KEY: return read_number(field, value, member);
    case FIELD_SWITCH:
        *(bool *)member = strcmp(value, "yes") == 0;
        return *(bool *)member || strcmp(value, "no") == 0;
    case FIELD_LANGUAGE: *(int *)member = read_language(value); break;
    case FIELD_TEXT: text_copy_plain(member, field->size, value); break;
    }
    return true;
}

static void write_field(Document *document, const Field *field, const Settings *settings)
{
    const void *member = (const char *)settings + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_BUTTON:
    case FIELD_KEY:
        document_set_number(document, field->key, (uint32_t) * (const int *)member);
        break;
    case FIELD_SWITCH:
        document_set(document, field->key, *(const bool *)member ? "yes" : "no");
        break;
    case FIELD_LANGUAGE:
        document_set(document, field->key,
                     settings->language == LANGUAGE_AUTOMATIC
                         ? "automatic"
                         : language_tag((Language)settings->language));
        break;
    case FIELD_TEXT: document_set(document, field->key, member); break;
    }
}

static bool field_differs(const Field *field, const Settings *a, const Settings *b)
{
    /* The keys change as one, or two copies of the game could bind a key twice between them. */
    if (field->type == FIELD_KEY)
        return memcmp(a->keys, b->keys, sizeof a->keys) != 0 ||
               memcmp(a->command_keys, b->command_keys, sizeof a->command_keys) != 0;
    if (field->type == FIELD_BUTTON)
        return memcmp(a->buttons, b->buttons, sizeof a->buttons) != 0 ||
               memcmp(a->command_buttons, b->command_buttons, sizeof a->command_buttons) != 0;
    const char *in_a = (const char *)a + field->offset, *in_b = (const char *)b + field->offset;
    return (field->type == FIELD_TEXT ? strcmp(in_a, in_b) : memcmp(in_a, in_b, field->size)) != 0;
}

bool settings_has_any(const Document *document)
{
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        if (document_get(document, FIELDS[i].key))
            return true;
    return false;
}

Settings settings_read(const Document *document)
{
    Settings settings = settings_default();
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const char *value = document_get(document, FIELDS[i].key);
        if (value)
            read_field(&settings, &FIELDS[i], value);
    }
    return settings;
}

void settings_write(Document *document, const Settings *settings, const Settings *before)
{
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (field_differs(field, settings, before) || !document_get(document, field->key))
            write_field(document, field, settings);
}

bool settings_equal(const Settings *a, const Settings *b)
{
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        if (field_differs(&FIELDS[i], a, b))
            return false;
    return true;
}

Settings settings_tidied(const Settings *settings)
{
    Settings tidy = *settings;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        void *member = (char *)&tidy + field->offset;
        if (field->type == FIELD_NUMBER || field->type == FIELD_KEY || field->type == FIELD_BUTTON)
            *(int *)member = clamp_i32(*(int *)member, field->min, field->max);
        else if (field->type == FIELD_TEXT)
            text_copy_plain(member, field->size, (const char *)settings + field->offset);
    }
    if (tidy.language < 0 || tidy.language >= LANGUAGE_COUNT)
        tidy.language = LANGUAGE_AUTOMATIC;
    return tidy;
}

static bool is_sound(const char *key, const char *value)
{
    Settings scratch;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        if (strcmp(key, FIELDS[i].key) == 0)
            return read_field(&scratch, &FIELDS[i], value);
    return true;
}

const FileKind SETTINGS_FILE = {
    .name = "settings.txt",
    .heading = "# Darkroom's settings. Keys are positions on the keyboard, as USB numbers them.",
    .is_sound = is_sound,
};
