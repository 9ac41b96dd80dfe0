#include "client/input/keyboard.h"

static bool is_letter(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z;
}

static SDL_Scancode off_keypad(SDL_Scancode key)
{
    if (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_KP_0)
        return SDL_SCANCODE_1 + (key - SDL_SCANCODE_KP_1);
    return key == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : key;
}

/* Where an American keyboard has what the key means, if that is not a letter or a mark. */
static SDL_Scancode meaning_of(SDL_Keycode meaning)
{
    if (meaning & SDLK_SCANCODE_MASK)
        return off_keypad((SDL_Scancode)(meaning & ~SDLK_SCANCODE_MASK));
    if (meaning >= SDLK_1 && meaning <= SDLK_9)
        return (SDL_Scancode)(SDL_SCANCODE_1 + (meaning - SDLK_1));
    switch (meaning) {
    case SDLK_0: return SDL_SCANCODE_0;
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_TAB: return SDL_SCANCODE_TAB;
    case SDLK_SPACE: return SDL_SCANCODE_SPACE;
    case SDLK_DELETE: return SDL_SCANCODE_DELETE;
    default: return SDL_SCANCODE_UNKNOWN;
    }
}

bool key_is(const SDL_Event *event, SDL_Scancode key)
{
    const SDL_Keysym *pressed = &event->key.keysym;
    return event->type == SDL_KEYDOWN && key != SDL_SCANCODE_UNKNOWN &&
           (pressed->scancode == key || off_keypad(pressed->scancode) == key ||
            meaning_of(pressed->sym) == key);
}

static int digit_at(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0 ? (int)(key - SDL_SCANCODE_1 + 1) % 10
                                                          : -1;
}

int key_digit(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return -1;
    int meant = digit_at(meaning_of(event->key.keysym.sym));
    return meant >= 0 ? meant : digit_at(off_keypad(event->key.keysym.scancode));
}

char key_letter(const SDL_Event *event)
{
    const SDL_Keysym *pressed = &event->key.keysym;
    if (event->type != SDL_KEYDOWN)
        return 0;
    if (pressed->sym >= SDLK_a && pressed->sym <= SDLK_z)
        return (char)pressed->sym;
    return is_letter(pressed->scancode) ? (char)('a' + (pressed->scancode - SDL_SCANCODE_A)) : 0;
}

bool key_has_control(const SDL_Event *event)
{
    /* AltGr, which types letters, arrives as Ctrl and Alt on Windows. */
    return (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) && !(event->key.keysym.mod & KMOD_ALT);
}

bool key_is_paste(const SDL_Event *event)
{
    return (key_letter(event) == 'v' && key_has_control(event)) ||
           key_is(event, SDL_SCANCODE_PASTE) ||
           (key_is(event, SDL_SCANCODE_INSERT) && (event->key.keysym.mod & KMOD_SHIFT));
}

const char *input_key_name(SDL_Scancode key)
{
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (!name[0])
        name = SDL_GetScancodeName(key);
    return name[0] ? name : "?";
}
