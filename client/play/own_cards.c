#include "client/play/own_cards.h"

#include <stdlib.h>
#include <string.h>

#include "common/design/design.h"
#include "common/level/parse.h"
#include "common/os/file.h"

static uint64_t mix(uint64_t signature, uint64_t value)
{
    return (signature ^ value) * UINT64_C(0x100000001b3) + 1;
}

static uint64_t signature_of(const OwnLevels *files, int error)
{
    uint64_t signature = mix(0, (uint64_t)error);
    for (int i = 0; i < files->count; i++) {
        char path[PATH_SIZE];
        FileStatus status = {0};
        own_levels_path(files, i, path);
        file_status(path, &status);
        signature = mix(mix(signature, status.size), (uint64_t)status.changed);
        for (const char *at = files->names[i]; *at; at++)
            signature = mix(signature, (uint8_t)*at);
    }
    return signature;
}

bool own_cards_refresh(OwnCards *cards)
{
    OwnCards fresh = {0};
    fresh.error = own_levels_list(&fresh.files);
    fresh.signature = signature_of(&fresh.files, fresh.error);
    if (cards->cards && fresh.signature == cards->signature) {
        own_cards_free(&fresh);
        return false;
    }
    own_cards_free(cards);
    *cards = fresh;
    cards->cards = calloc((size_t)fresh.files.count + 1, sizeof(OwnCard *));
    return true;
}

void own_cards_free(OwnCards *cards)
{
    for (int i = 0; cards->cards && i < cards->files.count; i++)
        free(cards->cards[i]);
    free(cards->cards);
    own_levels_free(&cards->files);
    *cards = (OwnCards){0};
}

static void read_card(OwnCard *card)
{
    LevelSource source;
    Diagnostics report;
    level_name_after_file(card->name, card->path);
    card->is_sound = load_level(&card->level, &source, card->path, &report);
    if (!card->is_sound) {
        card->error = report.error;
        return;
    }
    card->identity = level_identify(&card->level);
    card->deadly_slip = deadly_slip_in(&source);
    level_source_free(&source);
}

const OwnCard *own_cards_get(OwnCards *cards, int index)
{
    if (!cards->cards)
        return NULL;
    OwnCard **card = &cards->cards[index];
    if (!*card && (*card = calloc(1, sizeof **card))) {
        own_levels_path(&cards->files, index, (*card)->path);
        read_card(*card);
    }
    return *card;
}

int own_cards_index_of(const OwnCards *cards, const char *path)
{
    for (int i = 0; i < cards->files.count; i++) {
        char other[PATH_SIZE];
        own_levels_path(&cards->files, i, other);
        if (strcmp(path, other) == 0)
            return i;
    }
    return -1;
}

const char *deadly_slip_in(const LevelSource *source)
{
    Sheet sheet;
    Level level;
    Diagnostics report = {0};
    Slips slips = {0};
    if (!sheet_read(&sheet, glyph_alphabet, source->bytes, source->size, &report))
        return NULL;
    if (level_from_sheet(&level, "", &sheet, &report))
        design_find_slips(&level, &sheet, &slips);
    sheet_free(&sheet);
    for (int i = 0; i < slips.count; i++)
        if (slips.items[i].is_deadly)
            return slips.items[i].name;
    return NULL;
}
