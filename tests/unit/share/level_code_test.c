#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "common/base/random.h"
#include "common/level/parse.h"
#include "common/load/load.h"
#include "tests/support/test.h"

#define START "darkroom://level/1/"

/* Made by another implementation of the format, with no dictionary. */
static const char released[] =
    "darkroom://level/1/05Fha8JvUb0MT8MKcktqUWnN2fxiyDJm4MHKAQs2XNFa57D35jJRmDr2u";
static const char released_file[] = "######\n#L*.l#\n######\n#U..u#\n######\n";

/* As the game made it, so with the dictionary. */
static const char released_built_in[] =
    "darkroom://level/1/0cLlPELV52NUW8GdZQlyOIPo36grtGi52SA281W68TFlqA6iejbAy6QK86C6Uc90S9ZD8f5"
    "7sqHe9sg6srXHrpuOoQ3IPvA0UbtHqCyeM1cNabo2GkGxThGAB573Ymo5vvQWAd8jWM8PepufH09TsoFBF2Qp3oWCC"
    "uEBVrw0O5qUTbOfF09RXREYjYvpQGK0AOE26nBmAkMl09fdaNt3W5Grv3mDR88XlMGmAqNfK0MOKbnSxXy15YgUtQ5"
    "g5Ny7j98woDL9tkBlpy7XY9oMH14lmNcxstFB7ZMg1GimfQO7MvBr1vyROiFSbCaq1PXiFBss8yGb2QcuF2cJsA2yL"
    "eS0by4YdtwYiHBQCQCjm01QNFc81kJfFzuu2Mjc8yvzt5qF9a8M8lTlo34spgMQlkdwhBkIhVExwbXE";

static Parcel parcel_of(const CatalogEntry *entry)
{
    Parcel parcel = {"name", .file = (uint8_t *)entry->level->bytes, entry->level->size};
    Diagnostics report;
    assert_true(route_parse(&parcel.proof, entry->route->bytes, entry->route->size, &report));
    return parcel;
}

static void assert_reads_as(const char *text, const Parcel *wanted)
{
    Parcel read;
    CodeProblem problem = level_code_read(text, &read);
    if (problem != CODE_OK)
        fail_msg("%s: %s", code_problem_name(problem), text);
    assert_string_equal(read.name, wanted->name);
    assert_int_equal(read.size, wanted->size);
    assert_memory_equal(read.file, wanted->file, read.size);
    assert_int_equal(read.proof.ticks, wanted->proof.ticks);
    if (read.proof.ticks > 0)
        assert_memory_equal(read.proof.keys, wanted->proof.keys,
                            read.proof.ticks * sizeof *read.proof.keys);
    parcel_free(&read);
}

static CodeProblem problem_of(const char *text)
{
    Parcel parcel;
    CodeProblem problem = level_code_read(text, &parcel);
    parcel_free(&parcel);
    return problem;
}

static void every_shipped_level_goes_through_a_short_code_unchanged(void **state)
{
    (void)state;
    CatalogEntry entry;
    for (int chapter = 0; catalog_chapter(chapter); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            char code[LEVEL_CODE_SIZE];
            Parcel parcel = parcel_of(&entry);
            assert_int_equal(level_code_format(&parcel, NULL, code), CODE_OK);
            bool is_mine = strcmp(catalog_chapter(chapter), CHAPTER_NIGHT_MINE) == 0;
            if (strlen(code) > (is_mine ? 2000U : 1000U))
                fail_msg("%s takes %zu characters", entry.id, strlen(code));
            assert_reads_as(code, &parcel);
            route_free(&parcel.proof);
        }
    }
}

static void released_codes_go_on_opening(void **state)
{
    (void)state;
    Parcel parcel = {"Hall", .file = (uint8_t *)released_file, strlen(released_file)};
    route_append(&parcel.proof, (Keys[]){KEY_RIGHT, KEY_RIGHT | KEY_JUMP}, 255);
    route_append(&parcel.proof, (Keys[]){KEY_USE, KEY_LEFT}, 2);
    assert_reads_as(released, &parcel);
    route_free(&parcel.proof);

    Level level;
    LevelSource source;
    Diagnostics report;
    assert_true(load_level(&level, &source, released_built_in, &report));
    assert_string_equal(level.name[LANGUAGE_EN], "Parting Ways");
    assert_string_equal(level.name[LANGUAGE_ZH_HANT], "分道");
    assert_true(proof_holds(&level, &source.proof));
    source.proof.ticks--;
    assert_false(proof_holds(&level, &source.proof));
    level_source_free(&source);
}

static void any_bytes_and_keys_come_back_from_either_link(void **state)
{
    (void)state;
    Random random = {19};
    WebAddress page;
    assert_true(web_address_parse("https://example.org/games/level/", &page));
    for (int round = 0; round < 100; round++) {
        uint8_t file[2000];
        char code[LEVEL_CODE_SIZE];
        Parcel parcel = {"光 ../a", .file = file, (size_t)random_between(&random, 0, sizeof file)};
        for (size_t i = 0; i < parcel.size; i++)
            file[i] = (uint8_t)random_next(&random);
        for (int left = random_between(&random, 0, 50); left > 0; left--) {
            uint64_t keys = random_next(&random);
            route_append(&parcel.proof, (Keys[]){keys & KEYS_ALL, keys >> 4 & KEYS_ALL},
                         (uint32_t)random_between(&random, 1, 600));
        }
        assert_int_equal(level_code_format(&parcel, round % 2 ? &page : NULL, code), CODE_OK);
        const char *start = round % 2 ? "https://example.org/games/level/#level/1/" : START;
        assert_memory_equal(code, start, strlen(start));
        assert_reads_as(code, &parcel);
        route_free(&parcel.proof);
    }
}

static void a_code_survives_chat_and_mail(void **state)
{
    (void)state;
    static const struct {
        const char *before, *start, *line_break, *after;
    } forms[] = {
        {"try this one ", START, "", " have fun 2"},
        {"", START, "", "thanks"},
        {"(", START, "", "/)."},
        {"> ", START, "\r\n> ", "\r\n"},
        {">> ", START, "\n>> ", ""},
        {"url=3D", START, "=\r\n", "=20"},
        {"", START, "-\n", ""},
        {"<p>", START, "<wbr>", "</p>"},
        {"<", START, "\n  ", ">"},
        {"```\n", START, "\n", "\n```"},
        {"", START, "\u200B", ""},
        {"“", START, "\u00AD", "”。"},
        {"│ ", START, " │\n│ ", " │"},
        {"{\"text\":\"", "darkroom:\\/\\/level\\/1\\/", "\\n", "\"}"},
        {"https://safe.example/?url=", "http%3A%2F%2Fa.example%2F%23level%2F1%2F", "", "&x=1"},
        {"[" START "0cA…](", START, "", ")"},
        {"<a href=\"", START, "", "\">my level</a>"},
        {"", "Darkroom：//Level/1/", "", ""},
    };
    Parcel wanted;
    assert_int_equal(level_code_read(released_built_in, &wanted), CODE_OK);
    const char *digits = released_built_in + strlen(START);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        char text[4096];
        size_t used = (size_t)snprintf(text, sizeof text, "%s%s", forms[i].before, forms[i].start);
        for (size_t at = 0; at < strlen(digits); at += 61)
            used += (size_t)snprintf(text + used, sizeof text - used, "%s%.61s",
                                     at ? forms[i].line_break : "", digits + at);
        snprintf(text + used, sizeof text - used, "%s", forms[i].after);
        assert_reads_as(text, &wanted);
    }
    parcel_free(&wanted);
}

static void damage_is_refused_and_named(void **state)
{
    (void)state;
    char text[sizeof released_built_in];
    for (size_t at = strlen(START); released[at]; at++) {
        snprintf(text, sizeof text, "%.*s", (int)at, released);
        assert_int_equal(problem_of(text), CODE_CUT_SHORT);
        memcpy(text, released, sizeof released);
        text[at] = text[at] == 'a' ? 'b' : 'a';
        CodeProblem problem = problem_of(text);
        assert_true(problem == CODE_DAMAGED || (at < strlen(START) + 2 && problem != CODE_OK));
    }
    for (size_t at = 0; at < sizeof text; at++)
        text[at] = (char)tolower(released_built_in[at]);
    assert_int_equal(problem_of(text), CODE_CASE_CHANGED);
    assert_int_equal(problem_of("darkroom://level/2/anything"), CODE_TOO_NEW);
    assert_int_equal(problem_of("my/level/1/first.level"), CODE_MISSING);
    assert_int_equal(problem_of("darkroom://level:28417/ABC-DEF-GHJ"), CODE_MISSING);
}

/* Packs `head`, and then `repeats` times two bytes. */
static CodeProblem unpacking(const char *head, size_t head_size, const char pair[2], size_t repeats)
{
    size_t size = head_size + 2 * repeats;
    uint8_t *plain = malloc(size), packed[PARCEL_MAX_PACKED];
    assert_non_null(plain);
    memcpy(plain, head, head_size);
    for (size_t i = 0; i < repeats; i++)
        memcpy(plain + head_size + 2 * i, pair, 2);
    uLongf packed_size = sizeof packed;
    assert_int_equal(compress(packed, &packed_size, plain, size), Z_OK);
    free(plain);
    Parcel parcel;
    CodeProblem problem = parcel_unpack(&parcel, packed + 2, packed_size - 2);
    parcel_free(&parcel);
    return problem;
}

static void what_would_unpack_past_the_limits_is_refused(void **state)
{
    (void)state;
    assert_int_equal(unpacking("\0\1\0\0", 4, "##", LEVEL_MAX_BYTES / 2), CODE_OK);
    assert_int_equal(unpacking("\0\1\0\2", 4, "##", LEVEL_MAX_BYTES / 2 + 1), CODE_TOO_LARGE);
    assert_int_equal(unpacking("\0\0\0\2", 4, "##", 2000000), CODE_TOO_LARGE);
    assert_int_equal(unpacking("\0\0\0\0", 4, "\1\1", PROOF_MAX_TICKS), CODE_OK);
    assert_int_equal(unpacking("\0\0\0\0", 4, "\1\377", 10000), CODE_PROOF_TOO_LONG);
    assert_int_equal(unpacking("\0\0\0\0", 4, "\1\0", 1), CODE_DAMAGED);
    assert_int_equal(unpacking("\0\0\0\7", 4, "##", 3), CODE_DAMAGED);
    assert_int_equal(unpacking("n", 1, "no", 100), CODE_DAMAGED);
}

static void what_does_not_fit_gets_no_code(void **state)
{
    (void)state;
    static uint8_t noise[2 * PARCEL_MAX_PACKED];
    Random random = {1};
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)random_next(&random);
    char code[LEVEL_CODE_SIZE];
    Parcel parcel = {"", .file = noise, sizeof noise};
    assert_int_equal(level_code_format(&parcel, NULL, code), CODE_TOO_LARGE);
    parcel.size = PARCEL_MAX_PACKED - 20;
    assert_int_equal(level_code_format(&parcel, NULL, code), CODE_OK);
    assert_reads_as(code, &parcel);
    route_append(&parcel.proof, (Keys[]){0, 0}, PROOF_MAX_TICKS + 1);
    assert_int_equal(level_code_format(&parcel, NULL, code), CODE_PROOF_TOO_LONG);
    route_free(&parcel.proof);
}

static void a_level_that_mentions_a_code_is_still_itself(void **state)
{
    (void)state;
    static const char *const texts[][2] = {{"; from ", "\nLUlu"}, {"from: ", "\n####\n#?L#\n"}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char text[512];
        LevelSource source;
        Diagnostics report;
        snprintf(text, sizeof text, "%s%s%s", texts[i][0], released, texts[i][1]);
        assert_true(load_level_text(&source, "", (uint8_t *)text, strlen(text), &report));
        assert_string_equal((char *)source.bytes, text);
        level_source_free(&source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_level_goes_through_a_short_code_unchanged),
        cmocka_unit_test(released_codes_go_on_opening),
        cmocka_unit_test(any_bytes_and_keys_come_back_from_either_link),
        cmocka_unit_test(a_code_survives_chat_and_mail),
        cmocka_unit_test(damage_is_refused_and_named),
        cmocka_unit_test(what_would_unpack_past_the_limits_is_refused),
        cmocka_unit_test(what_does_not_fit_gets_no_code),
        cmocka_unit_test(a_level_that_mentions_a_code_is_still_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
