/* The game's window and a friend who has none, on machines in memory: no socket, thread or sleep.
 */
#pragma once

#include "client/screens/level.h"
#include "client/screens/room.h"
#include "common/net/memory.h"
#include "tests/unit/client/driver.h"

#define PLAYER_IP IP(192, 168, 1, 10)
#define FRIEND_IP IP(192, 168, 1, 11)

typedef struct {
    App *app;
    Fabric *fabric;
    RoomScreen *room; /* the window's, while that is open */

    /* The friend's. */
    Network *network;
    Hosting *hosting;
    Runner *runner;
    Keys keys;
    Intent intent;
    RoomView seen;
    LevelInPlay level;
    PlayView play;
} Table;

/* cmocka fixtures. The state is a Table, with the window on the title screen. */
int table_setup(void **state);
int table_teardown(void **state);
#define TABLE_TEST(test) cmocka_unit_test_setup_teardown(test, table_setup, table_teardown)

/* A sixtieth of a second. */
void table_turn(Table *table);
void table_wait(Table *table, Micros time);

#define AWAIT(table, condition)                                                                    \
    for (Micros began = fabric_now((table)->fabric); table_turn(table), !(condition);)             \
    assert_true(fabric_now((table)->fabric) - began < 400 * SECOND)

/* Opens the room's screen on the player's machine. */
void table_enter(Table *table, RoomOptions options);

/* Each takes the place of any friend before. */
void table_send_friend(Table *table, RunnerOptions options);
void table_let_friend_host(Table *table);
void table_dismiss_friend(Table *table);

/* These return once the lobby is on show. */
void table_host_alone(Table *table);
void table_host_friend(Table *table);

/* Both say ready. */
void table_start_game(Table *table, RoomPage page);

/* Presses the widget that has this key. */
void table_choose(Table *table, const char *key);
