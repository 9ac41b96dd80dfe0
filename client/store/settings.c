#include "client/store/settings.h"

#include <stdlib.h>
#include <string.h>

#include "client/store/contents.h"
#include "common/base/text.h"
#include "common/base/util.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_KEY,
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
};

/* Positions on the USB keyboard page. */
enum {
    USB_A = 4,
    USB_D = 7,
    USB_S = 22,
    USB_W = 26,
    USB_RIGHT = 79,
    USB_LEFT = 80,
    USB_DOWN = 81,
    USB_UP = 82,
};

Settings settings_default(void)
{
    return (Settings){
        .effects_volume = 80,
        .ambience_volume = 60,
        .brightness = BRIGHTNESS_DEFAULT,
        .game_speed = GAME_SPEED_MAX,
        .language = LANGUAGE_AUTOMATIC,
        .keys = {[LUMEN] = {USB_LEFT, USB_RIGHT, USB_UP, USB_DOWN},
                 [UMBRA] = {USB_A, USB_D, USB_W, USB_S}},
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
        return memcmp(a->keys, b->keys, sizeof a->keys) != 0;
    const char *in_a = (const char *)a + field->offset, *in_b = (const char *)b + field->offset;
    return (field->type == FIELD_TEXT ? strcmp(in_a, in_b) : memcmp(in_a, in_b, field->size)) != 0;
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
        if (field->type == FIELD_NUMBER || field->type == FIELD_KEY)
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
