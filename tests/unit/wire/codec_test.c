/* The bytes here are worked out from docs/protocol.md. Later releases must go on reading them. */
#include <string.h>

#include "common/base/util.h"
#include "common/wire/notice.h"
#include "common/wire/query.h"
#include "common/wire/scan.h"
#include "tests/support/test.h"

#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static Decoder *decoder;

static void expect_bytes(Bytes actual, Bytes expected)
{
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
}

static void a_client_pulse_has_the_documented_form(void **state)
{
    (void)state;
    /* Right for 20 ticks from tick 300, then right and jump for 2. */
    Bytes wire = BYTES("\x97\x05\x0a\xc3\x02\xcd\x01\x36\x0c\xc4\x03\xf2\x32\x16");
    InputLog log = {.count = 300};
    for (int i = 0; i < 22; i++)
        input_add(&log, i < 20 ? KEY_RIGHT : KEY_RIGHT | KEY_JUMP);
    ClientPulse pulse = {
        .stamp = 5, .ping_ms = 40, .attentive = true, .attempt = 2, .partner_ticks_held = 310};
    key_span_from(&pulse.keys, &log, 300);
    uint8_t buffer[PULSE_BUFFER_SIZE];
    expect_bytes(client_pulse_write(&pulse, buffer), wire);

    ClientPulse read;
    Keys keys;
    assert_true(client_pulse_read(decoder, wire, &read));
    assert_false(key_span_at(&read.keys, 299, &keys) || key_span_at(&read.keys, 322, &keys));
    for (uint32_t tick = 300; tick < 322; tick++)
        assert_true(key_span_at(&read.keys, tick, &keys) && keys == input_at(&log, tick));
}

static void a_server_pulse_has_the_documented_form(void **state)
{
    (void)state;
    Bytes wire =
        BYTES("\x9b\x05\x03\x0a\x02\xcd\x01\x2c\xce\x01\x02\x03\x04\x04\xc3\xfe\x01\xc4\x01\x11");
    ServerPulse pulse;
    assert_true(server_pulse_read(decoder, wire, &pulse));
    assert_true(pulse.stamp == 5 && pulse.held_ms == 3 && pulse.partner_ping_ms == 40 &&
                pulse.attempt == 2);
    assert_true(pulse.confirmed == 300 && pulse.checksum == 0x01020304 &&
                pulse.own_ticks_held == 304);
    assert_true(pulse.clock_runs && pulse.clock_lead == -2);
    assert_true(pulse.partner_keys.end == 301 && pulse.partner_keys.length == 2);
    uint8_t buffer[PULSE_BUFFER_SIZE];
    expect_bytes(server_pulse_write(&pulse, buffer), wire);
}

static void the_busiest_pulse_fits_its_buffer(void **state)
{
    (void)state;
    InputLog log = {.count = INT32_MAX - 1000};
    for (int i = 0; i < 300; i++)
        input_add(&log, (Keys)(i % 2));
    ServerPulse pulse = {.held_ms = INT32_MAX,
                         .attempt = UINT32_MAX,
                         .checksum = UINT32_MAX,
                         .own_ticks_held = INT32_MAX,
                         .clock_lead = INT16_MIN},
                read;
    key_span_from(&pulse.partner_keys, &log, 0);
    uint8_t buffer[PULSE_BUFFER_SIZE];
    assert_true(server_pulse_read(decoder, server_pulse_write(&pulse, buffer), &read));
    assert_int_equal(read.partner_keys.length, KEY_SPAN_MAX);
}

static void a_later_versions_fields_and_messages_are_passed_over(void **state)
{
    (void)state;
    Request request;
    assert_true(
        codec_read(decoder, request_fields, BYTES("\x94\x08\xc3\xa3new\x81\x01\x02"), &request));
    assert_true(request.type == REQUEST_PAUSE && request.yes);
    Notice notice;
    assert_true(codec_read(decoder, notice_fields, BYTES("\x92\x63\xc0"), &notice));
    assert_int_equal(notice.type, 99);
}

static void expect_request(Request request, Bytes wire)
{
    uint8_t buffer[SMALL_MESSAGE_LIMIT];
    expect_bytes(codec_write(request_fields, &request, buffer, sizeof buffer), wire);
    assert_true(codec_read(decoder, request_fields, wire, &request));
    expect_bytes(codec_write(request_fields, &request, buffer, sizeof buffer), wire);
}

static void second_chances_have_the_documented_form(void **state)
{
    (void)state;
    expect_request((Request){.type = REQUEST_WORLD}, BYTES("\x91\x0b"));
    expect_request((Request){REQUEST_WORLD, .yes = true}, BYTES("\x92\x0b\xc3"));
    expect_request((Request){REQUEST_DEATH_RULE, .yes = true}, BYTES("\x92\x0e\xc3"));
    expect_request((Request){REQUEST_SLOWDOWN, .number = 25}, BYTES("\x92\x0f\x19"));
    expect_request((Request){REQUEST_HOLD_REWIND, .number = 7}, BYTES("\x92\x10\x07"));
    expect_request((Request){REQUEST_REWIND, 7, .tick = 300}, BYTES("\x93\x11\x07\xcd\x01\x2c"));
    expect_request((Request){REQUEST_UNDO_RESTART, .number = 7}, BYTES("\x92\x12\x07"));
    expect_request((Request){REQUEST_HINT, 7, .tick = 9, .depth = 2},
                   BYTES("\x94\x13\x07\x09\x02"));
    expect_request((Request){REQUEST_AGAIN, 7, .yes = true}, BYTES("\x93\x14\x07\xc3"));
    expect_request((Request){REQUEST_ONWARD, .number = 7}, BYTES("\x92\x15\x07"));

    Notice notice;
    assert_true(codec_read(decoder, notice_fields,
                           BYTES("\xdc\x00\x2a\x03\xa0\x02\x00\x00"
                                 "\x01\xa0\xc2\xc2\x01\xa0\xc2\xc2"
                                 "\x00\xa0\x01\x01\x07\x02\xc3\x00\x00"
                                 "\xcd\x07\x03\xcd\x01\x00\x03\xc2\xa0\x02\xc3\xa1x"
                                 "\xc3\x19\x01\xc2\x04\x3c\xc3\xc2\xc3\x05\x02\x46"),
                           &notice));
    const RoomState *room = &notice.room;
    const Attempt *attempt = &room->attempt;
    assert_true(features_include(FEATURES_OWN, room->server_features));
    assert_int_equal(room->level_features, NEEDS_SHADES << FEATURE_LEVEL_SHIFT);
    assert_int_equal(room->seats[SEAT_GUEST].features, FEATURE_SECOND_CHANCES);
    assert_true(room->seats[SEAT_GUEST].holds_rewind && !room->seats[SEAT_HOST].holds_rewind);
    assert_true(room->restarts_after_death && room->slowdown == 25 && room->asked_by == SEAT_GUEST);
    assert_true(attempt->number == 7 && attempt->began == BEGAN_BY_REWIND &&
                attempt->began_at == 60);
    assert_true(attempt->is_aided && !attempt->was_slowed && attempt->can_undo_restart);
    assert_true(attempt->hint.count == 5 && attempt->hint.depth == 2 && attempt->hint.tick == 70);
}

static void a_message_of_the_wrong_shape_is_refused(void **state)
{
    (void)state;
    const Bytes wrong[] = {
        BYTES(""),
        BYTES("\x08"),
        BYTES("\x90"),
        BYTES("\x91\x08"),
        BYTES("\x92\x08\x01"),
        BYTES("\x92\x08\xc3\x00"),                             /* bytes left over */
        BYTES("\x92\x09\xff"),                                 /* a negative attempt */
        BYTES("\x92\x09\xcf\xff\xff\xff\xff\xff\xff\xff\xff"), /* a huge one */
        BYTES("\x96\x0c\x00\xa2\xc3\x28\x00\x00\x00"),         /* chat that is not UTF-8 */
        BYTES("\x96\x0c\x00\xa3\xe2\x80\xae\x00\x00\x00"),     /* or that turns the line around */
    };
    Request request;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        if (codec_read(decoder, request_fields, wrong[i], &request))
            fail_msg("case %zu was accepted", i);
    assert_true(
        codec_read(decoder, request_fields, BYTES("\x96\x0c\x00\xa2hi\x00\x00\x00"), &request));
}

static void huge_or_deep_values_are_stopped_before_anything_is_allocated(void **state)
{
    (void)state;
    assert_false(scan_is_modest(BYTES("\xdd\x20\x00\x00\x00")));
    assert_false(scan_is_modest(BYTES("\xdf\xff\xff\xff\xff")));
    assert_false(scan_is_modest(BYTES("\x91\xc6\xff\xff\xff\xff")));
    assert_false(scan_is_modest(BYTES("\xdc\x00\x03\x01\x02")));
    uint8_t nested[SCAN_MAX_CONTAINERS + 2] = {0};
    memset(nested, 0x91, SCAN_MAX_CONTAINERS + 1);
    assert_false(scan_is_modest((Bytes){nested, sizeof nested}));
    assert_true(scan_is_modest((Bytes){nested + 1, sizeof nested - 1}));
    assert_true(
        scan_is_modest(BYTES("\x94\xcb\0\0\0\0\0\0\0\0\xd5\x01\x02\x03\xc7\x01\x05\x06\xd9\x01x")));
}

static void an_answer_is_never_longer_than_its_query(void **state)
{
    (void)state;
    ServerInfo info = {.nonce = UINT32_MAX,
                       .protocol_oldest = UINT16_MAX,
                       .protocol_newest = UINT16_MAX,
                       .cookie = UINT32_MAX,
                       .rooms = INT32_MAX,
                       .max_rooms = INT32_MAX,
                       .players = INT32_MAX},
               read;
    memset(info.version, 'v', sizeof info.version - 1);
    memset(info.name, 'n', sizeof info.name - 1);
    uint8_t question[QUERY_SIZE], answer[QUERY_SIZE];
    assert_true(server_info_read(decoder, server_info_write(&info, answer), &read));
    assert_string_equal(read.name, info.name);

    Query query;
    Bytes asked = query_write(&(Query){.nonce = 7}, question);
    assert_memory_equal(asked.data, "\xff\xff\xff\xff\x00\x03\x92\x07\xc2\x00", 10);
    assert_true(query_read(decoder, asked, &query));
    assert_false(query_read(decoder, (Bytes){asked.data, asked.size - 1}, &query));
    assert_false(query_read(decoder, (Bytes){answer, sizeof answer}, &query));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_pulse_has_the_documented_form),
        cmocka_unit_test(a_server_pulse_has_the_documented_form),
        cmocka_unit_test(the_busiest_pulse_fits_its_buffer),
        cmocka_unit_test(a_later_versions_fields_and_messages_are_passed_over),
        cmocka_unit_test(second_chances_have_the_documented_form),
        cmocka_unit_test(a_message_of_the_wrong_shape_is_refused),
        cmocka_unit_test(huge_or_deep_values_are_stopped_before_anything_is_allocated),
        cmocka_unit_test(an_answer_is_never_longer_than_its_query),
    };
    decoder = decoder_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    decoder_destroy(decoder);
    return failures;
}
