#include <signal.h>
#include <sys/resource.h>

#include "client/editor/draft_file.h"
#include "tests/support/scratch.h"

#define FIRST "LUlu..\n"
#define MINE "LUlu#.\n"
#define THEIRS "; theirs\nLUlu.*\n"

static Draft draft;
static DraftFile file;

static void open_first(void)
{
    draft_close(&draft);
    draft_file_close(&file);
    write_text("a.level", FIRST);
    assert_true(draft_file_open(&file, &draft, "a.level"));
}

static void draw_mine(void)
{
    static Grid grid;
    grid_of_level(&grid, &draft.level);
    grid_put(&grid, (Cell){4, 0}, '#');
    assert_int_equal(draft_try_grid(&draft, &grid), DRAFT_CHANGED);
}

static SyncResult sync_as(Preference preference)
{
    return draft_file_sync(&file, &draft, preference);
}

static void a_stroke_is_saved_before_it_ends(void **state)
{
    (void)state;
    open_first();
    draw_mine();
    assert_true(draft_file_is_behind(&file, &draft));
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_SAME);
    assert_string_equal(text_of("a.level"), MINE);
    draft_discard(&draft);
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_SAME);
    assert_string_equal(text_of("a.level"), FIRST);
    assert_int_equal(count_files(), 1);
}

static void a_change_from_outside_is_taken_as_a_step(void **state)
{
    (void)state;
    open_first();
    write_text("a.level", THEIRS);
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_TOOK_THEIRS);
    assert_int_equal(draft.level.block_count, 1);
    draft_undo(&draft);
    assert_int_equal(draft.level.block_count, 0);
}

static void when_both_changed_nothing_happens_without_a_decision(void **state)
{
    (void)state;
    open_first();
    draw_mine();
    write_text("a.level", THEIRS);
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_BOTH_CHANGED);
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_BOTH_CHANGED);
    assert_string_equal(text_of("a.level"), THEIRS);
    assert_int_equal(sync_as(PREFER_THEIRS), SYNC_TOOK_THEIRS);
    draft_undo(&draft);
    assert_int_equal(level_glyph(&draft.level, 4, 0), '#');

    write_text("a.level", FIRST);
    assert_int_equal(sync_as(PREFER_MINE), SYNC_SAME);
    assert_string_equal(text_of("a.level"), MINE);
}

static void a_file_that_is_half_written_is_waited_for(void **state)
{
    (void)state;
    open_first();
    write_text("a.level", "LU..\n");
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_THEIRS_BROKEN);
    assert_string_equal(text_of("a.level"), "LU..\n");
    remove("a.level");
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_SAME);
    assert_int_equal(count_files(), 0);
    write_text("a.level", THEIRS);
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_TOOK_THEIRS);
}

static void a_full_disk_leaves_the_file_and_is_tried_again(void **state)
{
    (void)state;
    struct rlimit roomy;
    open_first();
    draw_mine();
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &roomy);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){3, roomy.rlim_max});
    SyncResult result = sync_as(PREFER_NEITHER);
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_int_equal(result, SYNC_FAILED);
    assert_string_equal(text_of("a.level"), FIRST);
    assert_int_equal(sync_as(PREFER_NEITHER), SYNC_SAME);
    assert_string_equal(text_of("a.level"), MINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_stroke_is_saved_before_it_ends),
        IN_SCRATCH(a_change_from_outside_is_taken_as_a_step),
        IN_SCRATCH(when_both_changed_nothing_happens_without_a_decision),
        IN_SCRATCH(a_file_that_is_half_written_is_waited_for),
        IN_SCRATCH(a_full_disk_leaves_the_file_and_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
