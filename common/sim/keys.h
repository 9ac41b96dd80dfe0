/* What one player holds down during one tick. These bits are also the wire's. */
#pragma once

#include <stdint.h>

typedef uint8_t Keys;

enum {
    KEY_LEFT = 1 << 0,
    KEY_RIGHT = 1 << 1,
    KEY_JUMP = 1 << 2,
    KEY_USE = 1 << 3,
    KEYS_ALL = KEY_LEFT | KEY_RIGHT | KEY_JUMP | KEY_USE,
};
