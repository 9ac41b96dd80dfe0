#include "client/store/medals.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

#include "common/level/parse.h"
#include "common/sim/units.h"

enum {
    PAR_SPARE_SECONDS = 3,
};

uint64_t level_fingerprint(const Level *level)
{
    char settings[64];
    snprintf(settings, sizeof settings, "%d %d %d %d\n", level->width, level->height, level->dark,
             level->torch_seconds);
    crypto_generichash_state state;
    uint8_t digest[crypto_generichash_BYTES_MIN];
    crypto_generichash_init(&state, NULL, 0, sizeof digest);
    crypto_generichash_update(&state, (const uint8_t *)settings, strlen(settings));
    crypto_generichash_update(&state, (const uint8_t *)level->glyphs,
                              (size_t)level->width * (size_t)level->height);
    crypto_generichash_final(&state, digest, sizeof digest);

    uint64_t fingerprint = 0;
    for (size_t i = 0; i < sizeof fingerprint; i++)
        fingerprint = fingerprint << 8 | digest[i];
    return fingerprint;
}

/* A route never hesitates. People get half as long again, and a little, in whole seconds. */
uint32_t level_par(const CatalogEntry *entry)
{
    Route route;
    Diagnostics report;
    if (!entry->route || !route_parse(&route, entry->route->bytes, entry->route->size, &report))
        return 0;
    uint32_t seconds = (route.ticks * 3 / 2 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    route_free(&route);
    return (seconds + PAR_SPARE_SECONDS) * TICKS_PER_SECOND;
}

static bool has_fingerprint(const CatalogEntry *entry, uint64_t fingerprint)
{
    Level level;
    Diagnostics report;
    return level_parse(&level, "", entry->level->bytes, entry->level->size, &report) &&
           level_fingerprint(&level) == fingerprint;
}

LevelIdentity level_identify(const Level *level)
{
    LevelIdentity identity = {0};
    uint64_t fingerprint = level_fingerprint(level);
    CatalogEntry entry;
    for (int chapter = 0; catalog_chapter(chapter); chapter++) {
        for (int i = 0; catalog_at(catalog_chapter(chapter), i, &entry); i++) {
            if (has_fingerprint(&entry, fingerprint)) {
                identity = (LevelIdentity){.is_built_in = true, .par_ticks = level_par(&entry)};
                memcpy(identity.id, entry.id, sizeof identity.id);
                return identity;
            }
        }
    }
    snprintf(identity.id, sizeof identity.id, "own/%016" PRIx64, fingerprint);
    return identity;
}

Medal medal_for(Win win, uint32_t par_ticks)
{
    if (win_is_timed(win) && win.ticks <= par_ticks)
        return MEDAL_PAR;
    return win.is_clean ? MEDAL_CLEAN : MEDAL_WON;
}
