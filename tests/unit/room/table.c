#include "tests/unit/room/table.h"

#include <stdlib.h>

#include "client/screens/title.h"

int table_setup(void **state)
{
    Table *table = calloc(1, sizeof *table);
    assert_non_null(table);
    driver_setup((void **)&table->app);
    table->fabric = fabric_create();
    title_open(table->app);
    *state = table;
    return 0;
}

int table_teardown(void **state)
{
    Table *table = *state;
    table_dismiss_friend(table);
    driver_teardown((void **)&table->app);
    fabric_destroy(table->fabric);
    free(table);
    return 0;
}

void table_turn(Table *table)
{
    fabric_advance(table->fabric, duration_of(1));
    if (table->runner) {
        runner_look(table->runner, &table->seen);
        runner_copy_level(table->runner, &table->level);
        runner_intend(table->runner, table->intent);
        for (uint32_t tick; runner_tick_is_due(table->runner, &tick);)
            runner_play_tick(table->runner, table->keys);
        runner_show(table->runner, &table->play);
    }
    driver_tick(table->app, 1);
    /* A new screen takes no events until it has been drawn. */
    if (table->app->undrawn)
        app_draw(table->app);
}

void table_wait(Table *table, Micros time)
{
    for (int64_t ticks = ticks_in(time); ticks > 0; ticks--)
        table_turn(table);
}

void table_enter(Table *table, RoomOptions options)
{
    options.network = memory_network_open(table->fabric, PLAYER_IP);
    assert_int_equal(room_screen_open(table->app, &options), NET_OK);
    table->room = (RoomScreen *)app_top(table->app);
}

void table_dismiss_friend(Table *table)
{
    if (table->runner)
        runner_leave(table->runner);
    hosting_stop(table->hosting);
    network_destroy(table->network);
    table->runner = NULL;
    table->hosting = NULL;
    table->network = NULL;
    table->seen = (RoomView){0};
    table->level.serial = 0;
}

void table_send_friend(Table *table, RunnerOptions options)
{
    table_dismiss_friend(table);
    options.name = "Bo";
    table->network = memory_network_open(table->fabric, FRIEND_IP);
    assert_non_null(table->runner = runner_open(table->network, &options));
}

void table_let_friend_host(Table *table)
{
    table_dismiss_friend(table);
    table->network = memory_network_open(table->fabric, FRIEND_IP);
    assert_int_equal(
        hosting_start(&table->hosting, table->network, &(HostingOptions){.bind_ip = FRIEND_IP}),
        NET_OK);
    RunnerOptions options = {
        .invite = {.endpoints = {hosting_endpoint(table->hosting)}, .endpoint_count = 1},
        .name = "Bo",
        .password = hosting_password(table->hosting)};
    assert_non_null(table->runner = runner_open(table->network, &options));
    AWAIT(table, table->seen.has_entered);
}

void table_host_alone(Table *table)
{
    table_enter(table, (RoomOptions){ROOM_HOST_HERE, .hosting.bind_ip = PLAYER_IP});
    AWAIT(table, table->room->page == ROOM_LOBBY && table->room->level.serial != 0);
}

void table_host_friend(Table *table)
{
    table_host_alone(table);
    table_send_friend(table, (RunnerOptions){ENTRY_JOIN, .invite = table->room->view.invite});
    AWAIT(table, table->room->partner.presence == PRESENCE_HERE && table->seen.has_entered);
    driver_settle(table->app);
}

void table_choose(Table *table, const char *key)
{
    driver_settle(table->app);
    if (!driver_shows(table->app, key, 0))
        fail_msg("%s is not on show", key);
    ui_focus(&table->app->ui, ui_id(key, 0));
    driver_press(table->app, SDL_SCANCODE_RETURN);
}

void table_start_game(Table *table, RoomPage page)
{
    runner_ask(table->runner, (Request){REQUEST_READY, .yes = true});
    table_choose(table, "lobby.ready");
    AWAIT(table, table->room->page == page && table->seen.room.phase != PHASE_LOBBY);
    driver_settle(table->app);
}
