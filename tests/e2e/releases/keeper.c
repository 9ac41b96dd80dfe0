/* Saves one of everything that this release can save, or with any argument prints what it finds. */
#include <stdio.h>

#include "client/store/store.h"

static const LevelIdentity FIRST = {"light-and-shadow/01", true, 600},
                           SECOND_LEVEL = {"light-and-shadow/02", true, 600};

static void save(Store *store)
{
    Settings settings = *store_settings(store);
    settings.command_buttons[COMMAND_HINT] = PAD_RIGHT_TRIGGER;
    settings.music_volume = 15;
    store_save_settings(store, &settings);
    Route route = {0};
    route_append(&route, (Keys[]){KEY_RIGHT, KEY_RIGHT}, 500);
    store_record_result(store, &FIRST, (Win){route.ticks, .is_clean = true, .route = &route});
    route_free(&route);
    store_record_result(store, &SECOND_LEVEL, (Win){.ticks = 100});
    store_mark_taught(store, "rewind");
}

static void print(Store *store)
{
    LevelRecord first = store_level(store, FIRST.id), second = store_level(store, SECOND_LEVEL.id);
    printf("medals %d %d, times %u %u, flip %d, taught %d, music %d\n", first.medal, second.medal,
           first.best_ticks, second.best_ticks, store_flip_best(store),
           store_was_taught(store, "rewind"), store_settings(store)->music_volume);
}

int main(int argc, char **argv)
{
    (void)argv;
    Store *store = store_open(NULL);
    (argc > 1 ? print : save)(store);
    StoreNotice notice;
    bool had_trouble = store_take_notice(store, &notice);
    store_close(store);
    return had_trouble;
}
