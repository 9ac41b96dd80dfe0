#include "tests/unit/sim/game.h"

#include "common/base/util.h"
#include "tests/support/grid.h"

Game immortal_game(const char *text)
{
    Game game = {.level = grid(text)};
    world_start(game.level, &game.world);
    return game;
}

Game mortal_game(const char *text)
{
    Game game = immortal_game(text);
    game.mortal = true;
    return game;
}

Events both(Game *game, int ticks, Keys lumen_keys, Keys umbra_keys)
{
    Events events = 0;
    for (int tick = 0; tick < ticks; tick++) {
        for (int id = 0; id < SPIRIT_COUNT && !game->mortal; id++)
            game->world.spirits[id].shield = SHIELD_FULL;
        events |= world_step(game->level, &game->world, (Keys[]){lumen_keys, umbra_keys});
    }
    return events;
}

Events lumen(Game *game, int ticks, Keys keys)
{
    return both(game, ticks, keys, NO_KEYS);
}

Events umbra(Game *game, int ticks, Keys keys)
{
    return both(game, ticks, NO_KEYS, keys);
}

Events idle(Game *game, int ticks)
{
    return both(game, ticks, NO_KEYS, NO_KEYS);
}

int lumen_until(Game *game, Keys keys, Event event)
{
    int ticks = 1;
    while (!(lumen(game, 1, keys) & event_bit(event)))
        assert_true(ticks++ < PATIENCE);
    return ticks;
}

Events walk_to(Game *game, SpiritId id, int column)
{
    enum {
        BRAKING_DISTANCE = 7 * PIXEL,
        BRAKING_TICKS = 5
    };
    Events events = 0;
    for (int ticks = 0;; ticks++) {
        int32_t gap = cell_centre(column, 0).x - box_centre(spirit_box(&game->world.spirits[id])).x;
        if (abs_i32(gap) <= BRAKING_DISTANCE)
            return events | idle(game, BRAKING_TICKS);
        assert_true(ticks < PATIENCE);
        events |= (id == LUMEN ? lumen : umbra)(game, 1, gap > 0 ? KEY_RIGHT : KEY_LEFT);
    }
}

Point cell_centre(int x, int y)
{
    return (Point){x * CELL + CELL / 2, y * CELL + CELL / 2};
}
