/* The input is tried as a pasted text and, since a checksum stops nearly all of those, as the
 * packed bytes behind one. What is read must make a code that reads the same, and a harmless name
 * for a file. */
#include <stdlib.h>
#include <string.h>

#include "client/store/own_files.h"
#include "common/level/parse.h"
#include "tests/fuzz/fuzz.h"

enum {
    TICKS_TRIED = 600,
};

static void try_parcel(Parcel *parcel)
{
    char code[LEVEL_CODE_SIZE], stem[LEVEL_NAME_SIZE];
    Parcel again = {0};
    if (level_code_format(parcel, NULL, code) == CODE_OK &&
        (level_code_read(code, &again) != CODE_OK || again.size != parcel->size ||
         memcmp(again.file, parcel->file, again.size) != 0 ||
         again.proof.ticks != parcel->proof.ticks))
        abort();
    parcel_free(&again);

    own_file_stem(stem, parcel->name);
    if (!stem[0] || strpbrk(stem, "./\\:"))
        abort();

    Level level;
    Diagnostics report;
    parcel->proof.ticks = (uint32_t)min_i32((int32_t)parcel->proof.ticks, TICKS_TRIED);
    if (level_parse(&level, parcel->name, parcel->file, parcel->size, &report))
        proof_holds(&level, &parcel->proof);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    LevelSource source;
    Diagnostics report;
    load_level_text(&source, "", data, size, &report);
    level_source_free(&source);

    Parcel parcel;
    if (parcel_unpack(&parcel, data, size) == CODE_OK)
        try_parcel(&parcel);
    parcel_free(&parcel);
    return 0;
}
