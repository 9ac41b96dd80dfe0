#include "client/screens/keepsake.h"

#include "client/screens/own_actions.h"
#include "client/store/own_files.h"

void keepsake_offer(Keepsake *keepsake, const LevelSource *source)
{
    char path[PATH_SIZE];
    keepsake_close(keepsake);
    if (!own_file_find(source, path))
        level_source_copy(&keepsake->source, source);
}

void keepsake_close(Keepsake *keepsake)
{
    level_source_free(&keepsake->source);
}

void keepsake_take(Keepsake *keepsake, App *app)
{
    char path[PATH_SIZE];
    if (own_keep(app, &keepsake->source, path))
        keepsake_close(keepsake);
}
