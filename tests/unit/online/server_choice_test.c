#include <string.h>

#include "client/online/server_choice.h"
#include "common/base/version.h"
#include "tests/support/test.h"

static ProbeAnswer *add_answer(ProbeResults *results, int round_trip_ms, int rooms)
{
    ProbeAnswer *answer = &results->answers[results->answer_count++];
    *answer = (ProbeAnswer){.round_trip = round_trip_ms * MILLISECOND,
                            .info = {.protocol_oldest = PROTOCOL_VERSION,
                                     .protocol_newest = PROTOCOL_VERSION,
                                     .key = {{(uint8_t)results->answer_count}},
                                     .rooms = rooms,
                                     .max_rooms = 100}};
    results->address_count++;
    return answer;
}

static void a_host_takes_the_emptiest_near_server_with_space(void **state)
{
    (void)state;
    ProbeResults results = {0};
    add_answer(&results, 1, 0)->info.draining = true;
    add_answer(&results, 2, 100);
    const ProbeAnswer *far = add_answer(&results, 200, 0);
    assert_ptr_equal(server_choose(&results, NULL, 0).answer, far);
    add_answer(&results, 20, 60);
    const ProbeAnswer *emptier = add_answer(&results, 30, 40);
    assert_ptr_equal(server_choose(&results, NULL, 0).answer, emptier);
}

static void a_silent_address_holds_up_a_host_briefly_and_a_guest_not_at_all(void **state)
{
    (void)state;
    ProbeResults results = {.address_count = 1};
    const ProbeAnswer *answer = add_answer(&results, 10, 0);
    assert_int_equal(server_choose(&results, NULL, 50 * MILLISECOND).kind, CHOICE_WAIT);
    assert_int_equal(server_choose(&results, NULL, SECOND).kind, CHOICE_MADE);
    assert_ptr_equal(server_choose(&results, &answer->info.key, 0).answer, answer);
}

static void someone_elses_server_at_a_local_address_does_not_end_the_search(void **state)
{
    (void)state;
    Fingerprint wanted = {{2}};
    ProbeResults results = {.address_count = 1};
    add_answer(&results, 1, 0);
    assert_int_equal(server_choose(&results, &wanted, SECOND).kind, CHOICE_WAIT);
    assert_int_equal(server_choose(&results, &wanted, 5 * SECOND).ending.kind, ENDING_WRONG_KEY);
    const ProbeAnswer *right = add_answer(&results, 80, 0);
    assert_ptr_equal(server_choose(&results, &wanted, SECOND).answer, right);
}

static void each_failure_is_told_apart_within_five_seconds(void **state)
{
    (void)state;
    Micros limit = 4500 * MILLISECOND;
    assert_int_equal(server_choose(&(ProbeResults){0}, NULL, 0).ending.kind, ENDING_NAME_NOT_FOUND);
    assert_int_equal(server_choose(&(ProbeResults){.lookups_pending = 1}, NULL, limit).ending.kind,
                     ENDING_NAME_NOT_FOUND);
    assert_int_equal(server_choose(&(ProbeResults){.address_count = 1}, NULL, limit).ending.kind,
                     ENDING_NO_ANSWER);

    ProbeResults results = {0};
    ServerInfo *info = &add_answer(&results, 1, 0)->info;
    info->protocol_oldest = info->protocol_newest = PROTOCOL_VERSION + 1;
    memcpy(info->version, "9.9.9", sizeof "9.9.9");
    Ending ending = server_choose(&results, NULL, 0).ending;
    char text[ENDING_TEXT_SIZE];
    ending_describe(&ending, &(Endpoint){0}, text);
    assert_true(strstr(text, "9.9.9") && strstr(text, darkroom_version()) &&
                strstr(text, "you must update"));

    info->protocol_oldest = info->protocol_newest = PROTOCOL_VERSION - 1;
    assert_int_equal(server_choose(&results, NULL, 0).ending.kind, ENDING_SERVER_IS_OLDER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_takes_the_emptiest_near_server_with_space),
        cmocka_unit_test(a_silent_address_holds_up_a_host_briefly_and_a_guest_not_at_all),
        cmocka_unit_test(someone_elses_server_at_a_local_address_does_not_end_the_search),
        cmocka_unit_test(each_failure_is_told_apart_within_five_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
