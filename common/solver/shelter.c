#include "common/solver/shelter.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/random.h"
#include "common/base/util.h"
#include "common/sim/light.h"
#include "common/solver/sight.h"

/* A lamp's strength is counted in the pixels that are left of its fade. */
enum {
    FULL = LAMP_FADE / PIXEL,
    THRESHOLD = FULL * LIGHT_THRESHOLD_PERCENT / 100,
    FADE_CELLS = LAMP_FADE / CELL + 1,
    REMEMBERED = 1 << 14,
    SIGHT_EFFORT = 6,
    PLACES_PER_EFFORT = 8,
};

/* Where in its cell a lamp's centre can be. */
typedef enum {
    SEAT_FIXED = 1,
    SEAT_LOW, /* it cannot have come from above, so none of it is in the cell above */
    SEAT_ANY,
} Seat;

typedef struct {
    uint32_t key; /* the two cells and the seat, or 0 */
    int16_t least, most;
} Strength;

typedef struct {
    Cell *places;
    int count;
    int brightest; /* on the cell that was last asked about, and so likely on the next */
} Lamp;

struct Shelter {
    const Level *level;
    int cell_count;
    Lamp lamps[LEVEL_MAX_BLOCKS];
    uint32_t *lamps_at; /* for each cell, a set of pushable ones */
    bool *shaded;
    Cell *places;
    Strength remembered[REMEMBERED];
};

Shelter *shelter_create(const Level *level)
{
    Shelter *shelter = calloc(1, sizeof *shelter);
    if (!shelter)
        return NULL;
    size_t cells = (size_t)level->width * (size_t)level->height;
    shelter->level = level;
    shelter->cell_count = (int)cells;
    shelter->lamps_at = calloc(cells, sizeof *shelter->lamps_at);
    shelter->shaded = calloc(cells, sizeof *shelter->shaded);
    shelter->places = malloc((cells * (size_t)level->block_count + 1) * sizeof *shelter->places);
    if (!shelter->lamps_at || !shelter->shaded || !shelter->places) {
        shelter_destroy(shelter);
        return NULL;
    }
    for (int i = 0; i < level->block_count; i++) {
        Lamp *lamp = &shelter->lamps[i];
        lamp->places = shelter->places + (size_t)i * cells;
        if (!block_is_pushable(level, i))
            lamp->places[lamp->count++] = level->bodies[i].cell;
    }
    return shelter;
}

void shelter_destroy(Shelter *shelter)
{
    if (!shelter)
        return;
    free(shelter->lamps_at);
    free(shelter->shaded);
    free(shelter->places);
    free(shelter);
}

void shelter_clear(Shelter *shelter)
{
    memset(shelter->lamps_at, 0, (size_t)shelter->cell_count * sizeof *shelter->lamps_at);
    memset(shelter->shaded, 0, (size_t)shelter->cell_count * sizeof *shelter->shaded);
    for (int i = 0; i < shelter->level->block_count; i++)
        if (block_is_pushable(shelter->level, i))
            shelter->lamps[i].count = shelter->lamps[i].brightest = 0;
}

static int index_of(const Shelter *shelter, Cell cell)
{
    return cell.y * shelter->level->width + cell.x;
}

void shelter_add_blocks(Shelter *shelter, uint32_t blocks, Cell cell)
{
    const Level *level = shelter->level;
    uint32_t *known = &shelter->lamps_at[index_of(shelter, cell)];
    for (uint32_t rest = blocks & level->lamps & ~*known; rest; rest &= rest - 1) {
        Lamp *lamp = &shelter->lamps[lowest_bit(rest)];
        lamp->places[lamp->count++] = cell;
    }
    *known |= blocks & level->lamps;
    /* A shade's cover is larger than a cell. */
    for (int y = cell.y - 1; blocks & level->shades && y <= cell.y + 1; y++)
        for (int x = cell.x - 1; x <= cell.x + 1; x++)
            if (level_tile(level, x, y) != TILE_WALL)
                shelter->shaded[y * level->width + x] = true;
}

/* One lamp and one cell */

static Seat seat_in(const Shelter *shelter, Cell cell)
{
    bool may_fall_in =
        cell.y > 0 && shelter->lamps_at[index_of(shelter, cell) - shelter->level->width];
    return may_fall_in || level_has_hourglass(shelter->level) ? SEAT_ANY : SEAT_LOW;
}

/* Where in a cell the centre of a body of this size can be. */
static Box centres_in(const Level *level, Cell cell, int32_t width, int32_t height)
{
    Box box = box_at((Point){cell.x * CELL, cell.y * CELL}, CELL, CELL);
    box.left += level_tile(level, cell.x - 1, cell.y) == TILE_WALL ? width / 2 : 0;
    box.right -= level_tile(level, cell.x + 1, cell.y) == TILE_WALL ? width / 2 : 0;
    box.top += level_tile(level, cell.x, cell.y - 1) == TILE_WALL ? height / 2 : 0;
    box.bottom -= level_tile(level, cell.x, cell.y + 1) == TILE_WALL ? height / 2 : 0;
    return box;
}

static Box lamp_centres(const Level *level, Cell cell, Seat seat)
{
    if (seat == SEAT_FIXED) {
        Body lamp = {.at = standing_in(cell, BLOCK_SIZE, BLOCK_SIZE)};
        return box_at(lamp_light(&lamp).centre, 0, 0);
    }
    Box box = centres_in(level, cell, BLOCK_SIZE, BLOCK_SIZE);
    if (seat == SEAT_LOW)
        box.top = cell.y * CELL + BLOCK_SIZE / 2;
    return box;
}

static Box spirit_centres(const Level *level, Cell cell)
{
    return centres_in(level, cell, SPIRIT_WIDTH, SPIRIT_HEIGHT);
}

/* So far away, rounded up. */
static int strength_over(int32_t across, int32_t down)
{
    int64_t squared = distance_squared((Point){0}, (Point){across, down});
    int pixels = 0;
    for (int step = 256; step > 0; step /= 2)
        if ((int64_t)(pixels + step) * (pixels + step) * PIXEL * PIXEL <= squared)
            pixels += step;
    return max_i32(0, FULL - pixels);
}

static Strength measure(const Level *level, Box lamp, Box spirit)
{
    int32_t left = lamp.left - spirit.right, right = spirit.left - lamp.right;
    int32_t above = lamp.top - spirit.bottom, below = spirit.top - lamp.bottom;
    int most = strength_over(max_i32(0, max_i32(left, right)), max_i32(0, max_i32(above, below)));
    int least = max_i32(0, strength_over(min_i32(left, right), min_i32(above, below)) - 1);
    Sight sight = most > 0 ? sight_between(level, NULL, lamp, spirit) : SIGHT_NONE;
    return (Strength){.least = (int16_t)(sight == SIGHT_CLEAR ? least : 0),
                      .most = (int16_t)(sight == SIGHT_NONE ? 0 : most)};
}

static bool is_in_range(Cell lamp, Cell cell)
{
    return abs_i32(lamp.x - cell.x) <= FADE_CELLS && abs_i32(lamp.y - cell.y) <= FADE_CELLS;
}

/* As if there were no shades. */
static Strength strength_on(Shelter *shelter, Cell lamp, Seat seat, Cell cell, Effort *effort)
{
    if (!is_in_range(lamp, cell))
        return (Strength){0};
    uint32_t pair =
        (uint32_t)(index_of(shelter, lamp) * shelter->cell_count + index_of(shelter, cell));
    uint32_t key = pair << 2 | seat;
    Strength *known = &shelter->remembered[random_mix(key) % REMEMBERED];
    if (known->key != key) {
        *known = measure(shelter->level, lamp_centres(shelter->level, lamp, seat),
                         spirit_centres(shelter->level, cell));
        known->key = key;
        effort->left -= SIGHT_EFFORT;
    }
    return *known;
}

static int least_on(Shelter *shelter, Cell lamp, Seat seat, Cell cell, Effort *effort)
{
    const Level *level = shelter->level;
    int least = strength_on(shelter, lamp, seat, cell, effort).least;
    if (least == 0 || !level->shades)
        return least;
    effort->left -= SIGHT_EFFORT;
    Sight sight = sight_between(level, shelter->shaded, lamp_centres(level, lamp, seat),
                                spirit_centres(level, cell));
    return sight == SIGHT_CLEAR ? least : 0;
}

bool shelter_is_denied_by(Shelter *shelter, Cell lamp, Cell cell, Effort *effort)
{
    return least_on(shelter, lamp, seat_in(shelter, lamp), cell, effort) >= THRESHOLD;
}

/* All lamps */

static Seat seat_of(const Shelter *shelter, int block, Cell place)
{
    return block_is_pushable(shelter->level, block) ? seat_in(shelter, place) : SEAT_FIXED;
}

/* From the best of its places, or from the first that gives `enough`. */
static int most_from(Shelter *shelter, int block, Cell cell, int enough, Effort *effort)
{
    Lamp *lamp = &shelter->lamps[block];
    int most = 0, tried = 0;
    for (int i = lamp->brightest; tried < lamp->count && most < enough; tried++) {
        Cell place = lamp->places[i];
        int strength =
            strength_on(shelter, place, seat_of(shelter, block, place), cell, effort).most;
        if (strength > most) {
            most = strength;
            lamp->brightest = i;
        }
        i = i + 1 < lamp->count ? i + 1 : 0;
    }
    effort->left -= tried / PLACES_PER_EFFORT;
    return most;
}

/* From the worst of its places. */
static int least_from(Shelter *shelter, int block, Cell cell, Effort *effort)
{
    const Lamp *lamp = &shelter->lamps[block];
    int least = FULL;
    for (int i = lamp->count - 1; i >= 0 && least > 0; i--) {
        Cell place = lamp->places[i];
        least =
            min_i32(least, least_on(shelter, place, seat_of(shelter, block, place), cell, effort));
    }
    return least;
}

bool shelter_may_hold(Shelter *shelter, SpiritId id, Cell cell, Effort *effort)
{
    /* She may have a torch with her. */
    if (id == LUMEN && shelter->level->has_stands)
        return true;
    int sum = 0;
    for (uint32_t rest = shelter->level->lamps; rest && sum < THRESHOLD; rest &= rest - 1)
        sum += id == LUMEN ? most_from(shelter, lowest_bit(rest), cell, THRESHOLD - sum, effort)
                           : least_from(shelter, lowest_bit(rest), cell, effort);
    effort->left -= 1 + shelter->level->block_count / PLACES_PER_EFFORT;
    return (sum >= THRESHOLD) == (id == LUMEN);
}
