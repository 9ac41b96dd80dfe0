#include "tests/unit/store/checks.h"

void assert_quiet(Store *store)
{
    StoreNotice notice;
    assert_false(store_take_notice(store, &notice));
}

void assert_one_notice(Store *store, StoreProblem problem, const char *path)
{
    StoreNotice notice;
    assert_true(store_take_notice(store, &notice));
    assert_int_equal(notice.problem, problem);
    assert_string_equal(notice.path, path);
    assert_quiet(store);
}

uint32_t saved_ticks(const char *id)
{
    Store *store = store_open(HERE);
    LevelRecord record = store_level(store, id);
    assert_quiet(store);
    store_close(store);
    return record.won ? record.best_ticks : 0;
}

Settings saved_settings(void)
{
    Store *store = store_open(HERE);
    Settings settings = *store_settings(store);
    assert_quiet(store);
    store_close(store);
    return settings;
}
