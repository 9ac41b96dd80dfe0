#include "common/wire/scan.h"

/* What follows a value's first byte: a count of `count_size` bytes, `fixed` bytes, and then for
 * each one counted either a byte or `values_each` values. */
typedef struct {
    uint8_t count_size, fixed, values_each;
} Layout;

enum {
    FIX_MAP = 0x80,
    FIX_ARRAY = 0x90,
    FIX_STRING = 0xA0,
    FIRST_TAGGED = 0xC0,
    NEVER_USED = 0xC1,
    FIRST_NEGATIVE = 0xE0,
};

static const Layout tagged[FIRST_NEGATIVE - FIRST_TAGGED] = {
    {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0},             /* nil, unused, false, true */
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        /* bin */
    {1, 1, 0}, {2, 1, 0}, {4, 1, 0},                        /* ext */
    {0, 4, 0}, {0, 8, 0},                                   /* float */
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             /* uint */
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             /* int */
    {0, 2, 0}, {0, 3, 0}, {0, 5, 0}, {0, 9, 0}, {0, 17, 0}, /* fixext */
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        /* str */
    {2, 0, 1}, {4, 0, 1},                                   /* array */
    {2, 0, 2}, {4, 0, 2},                                   /* map */
};

/* A short form keeps its count in the first byte itself. */
static Layout layout_of(uint8_t first, uint64_t *count)
{
    *count = 0;
    if (first < FIX_MAP || first >= FIRST_NEGATIVE)
        return (Layout){0};
    if (first >= FIRST_TAGGED)
        return tagged[first - FIRST_TAGGED];
    *count = first >= FIX_STRING ? first & 0x1Fu : first & 0x0Fu;
    return (Layout){.values_each = first >= FIX_STRING ? 0 : first >= FIX_ARRAY ? 1 : 2};
}

bool scan_is_modest(Bytes bytes)
{
    uint64_t at = 0, values = 1;
    int containers = 0;
    for (uint64_t seen = 0; seen < values; seen++) {
        if (at >= bytes.size || bytes.data[at] == NEVER_USED)
            return false;
        uint64_t count;
        Layout layout = layout_of(bytes.data[at++], &count);
        if (at + layout.count_size > bytes.size)
            return false;
        for (int i = 0; i < layout.count_size; i++)
            count = count << 8 | bytes.data[at++];

        at += layout.fixed + (layout.values_each == 0 ? count : 0);
        values += layout.values_each * count;
        containers += layout.values_each > 0;
        if (values > SCAN_MAX_VALUES || containers > SCAN_MAX_CONTAINERS)
            return false;
    }
    return at == bytes.size;
}
