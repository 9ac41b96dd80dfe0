/* A held seat is never lost by the game's own doing. */
#include <string.h>

#include "client/online/tickets.h"
#include "client/screens/room_words.h"
#include "client/screens/title.h"
#include "server/server.h"
#include "tests/unit/room/table.h"

static int ticket_count(Table *table)
{
    Tickets tickets;
    store_tickets(table->app->store, &tickets);
    return tickets.count;
}

static void join(Table *table, Invite invite)
{
    table_enter(table, (RoomOptions){ROOM_JOIN, .invite = invite});
    AWAIT(table, table->room->page != ROOM_CONNECTING);
}

static void join_friend(Table *table)
{
    table_let_friend_host(table);
    join(table, table->seen.invite);
    assert_int_equal(ticket_count(table), 1);
}

static void close_room(Table *table)
{
    title_return(table->app);
    AWAIT(table, table->app->errand_count == 0);
}

static void rejoin(Table *table)
{
    Ticket ticket;
    assert_true(ticket_find(table->app->store, &ticket));
    join(table, ticket.invite);
}

static void cut(Network *network, bool is_cut)
{
    memory_network_set_line(network, (MemoryLine){.is_cut = is_cut});
}

static void a_guest_keeps_a_ticket_until_the_host_leaves(void **state)
{
    Table *table = *state;
    join_friend(table);
    table_dismiss_friend(table);
    AWAIT(table, table->room->page == ROOM_CLOSED);
    assert_int_equal(table->room->view.ending.refusal, REFUSAL_HOST_LEFT);
    assert_int_equal(ticket_count(table), 0);
    table_choose(table, "ok");
    assert_true(driver_shows(table->app, "title.join", 0));
}

static void leaving_gives_up_the_seat_and_its_ticket(void **state)
{
    Table *table = *state;
    join_friend(table);
    close_room(table);
    assert_int_equal(ticket_count(table), 0);
    assert_int_equal(view_partner(&table->seen)->presence, PRESENCE_EMPTY);
}

static void closing_while_reconnecting_and_a_rejoin_with_no_answer_keep_the_seat(void **state)
{
    Table *table = *state;
    join_friend(table);
    cut(table->room->network, true);
    AWAIT(table, table->room->view.status == SESSION_RECONNECTING);
    close_room(table);

    cut(table->network, true);
    rejoin(table);
    assert_int_equal(table->room->view.ending.kind, ENDING_NO_ANSWER);
    close_room(table);

    cut(table->network, false);
    rejoin(table);
    assert_int_equal(table->room->page, ROOM_LOBBY);
    assert_int_equal(table->seen.room.knock, 0);
    assert_int_equal(ticket_count(table), 1);
}

/* The window hosts on a server, and a second copy of the game with the same home joins it. */
static void two_copies_keep_their_own_seats(void **state)
{
    Table *table = *state;
    Network *machine = memory_network_open(table->fabric, IP(203, 0, 113, 5));
    Server *server;
    ServerOptions options = {.bind.port = DEFAULT_PORT, .hub = {.max_rooms = 1, .dedicated = true}};
    assert_int_equal(server_start(&server, machine, &options), NET_OK);
    table_enter(table,
                (RoomOptions){ROOM_HOST_ON_SERVER, .invite = {{{"203.0.113.5", DEFAULT_PORT}}, 1}});
    AWAIT(table, table->room->page == ROOM_LOBBY);
    table_send_friend(
        table, (RunnerOptions){ENTRY_JOIN, table->room->view.invite, .tickets = table->app->store});
    AWAIT(table, table->seen.has_entered);
    assert_int_equal(table->seen.seat, SEAT_GUEST);
    assert_int_equal(ticket_count(table), 2);

    /* The newer ticket is the other copy's. */
    cut(table->room->network, true);
    AWAIT(table, table->room->view.status == SESSION_RECONNECTING);
    close_room(table);
    rejoin(table);
    assert_true(table->room->page == ROOM_LOBBY && view_is_host(&table->room->view));
    assert_int_equal(table->seen.status, SESSION_IN_ROOM);
    assert_int_equal(ticket_count(table), 2);

    table_dismiss_friend(table);
    assert_int_equal(ticket_count(table), 1);
    close_room(table);
    server_stop(server, REFUSAL_SHUTTING_DOWN);
    network_destroy(machine);
}

static void a_guest_whose_host_was_killed_is_soon_told_what_that_means(void **state)
{
    Table *table = *state;
    join_friend(table);
    cut(table->network, true);
    table_wait(table, 10 * SECOND);
    assert_int_equal(table->room->hold, HOLD_HOST_SILENT);
    AWAIT(table, table->room->page == ROOM_CLOSED);
    assert_non_null(strstr(words_for_ending(&table->app->ui, table->room).advice, "new invite"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_guest_keeps_a_ticket_until_the_host_leaves),
        TABLE_TEST(leaving_gives_up_the_seat_and_its_ticket),
        TABLE_TEST(closing_while_reconnecting_and_a_rejoin_with_no_answer_keep_the_seat),
        TABLE_TEST(two_copies_keep_their_own_seats),
        TABLE_TEST(a_guest_whose_host_was_killed_is_soon_told_what_that_means),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
