#include "common/solver/pieces.h"

#include <string.h>

#include "common/level/build.h"

bool piece_next(const Level *level, int *cursor, Piece *piece)
{
    while (*cursor < level->width * level->height) {
        int index = (*cursor)++, x = index % level->width, y = index / level->width;
        char glyph = level->glyphs[index];
        bool begins_run = level_glyph(level, x - 1, y) != glyph;
        *piece = (Piece){.cell = {(int16_t)x, (int16_t)y}, .glyph = glyph};
        if (glyph_which(glyph, GLYPH_BODY) == BODY_LAMP)
            piece->kind = PIECE_LAMP;
        else if (glyph_which(glyph, GLYPH_BODY) == BODY_SHADE)
            piece->kind = PIECE_SHADE;
        else if (glyph_role(glyph) == GLYPH_HOURGLASS && begins_run)
            piece->kind = PIECE_HOURGLASS;
        else if (glyph_plate_group(glyph) >= 0 && begins_run)
            piece->kind = PIECE_PLATE;
        else if (glyph_gate_group(glyph) >= 0 && begins_run &&
                 !memchr(level->glyphs, glyph, (size_t)index))
            piece->kind = PIECE_GATE_GROUP;
        else
            continue;
        return true;
    }
    return false;
}

int piece_shuts_group(const Level *level, Piece piece)
{
    if (piece.kind != PIECE_PLATE)
        return glyph_gate_group(piece.glyph);
    int group = glyph_plate_group(piece.glyph), plates = 0;
    Piece other;
    for (int cursor = 0; piece_next(level, &cursor, &other);)
        plates += glyph_plate_group(other.glyph) == group;
    return plates == 1 ? group : -1;
}

/* Plates that open nothing would only multiply the states of a search. */
static void shut_group(Level *level, int group)
{
    for (int i = 0; i < level->width * level->height; i++) {
        if (glyph_gate_group(level->glyphs[i]) == group)
            level->glyphs[i] = glyph_of(GLYPH_WALL, 0);
        else if (glyph_plate_group(level->glyphs[i]) == group)
            level->glyphs[i] = glyph_of(GLYPH_AIR, 0);
    }
}

void piece_disable(const Level *level, Piece piece, Level *changed)
{
    *changed = *level;
    char *row = &changed->glyphs[piece.cell.y * level->width];
    int group = piece_shuts_group(level, piece);
    if (group >= 0)
        shut_group(changed, group);
    else if (piece.kind == PIECE_LAMP)
        row[piece.cell.x] = glyph_of(GLYPH_BODY, BODY_FIXED_LAMP);
    else if (piece.kind == PIECE_SHADE)
        row[piece.cell.x] = glyph_of(GLYPH_WALL, 0);
    else
        for (int x = piece.cell.x; level_glyph(level, x, piece.cell.y) == piece.glyph; x++)
            row[x] = glyph_of(GLYPH_AIR, 0);
    /* None of these changes can take a level past a limit. */
    Diagnostics unused;
    level_build(changed, &unused);
    /* Doors and plates still hang, though the last hourglass be gone. */
    changed->needs = level->needs;
}

void piece_describe_disabled(Piece piece, char text[PIECE_TEXT_SIZE])
{
    switch (piece.kind) {
    case PIECE_GATE_GROUP:
        snprintf(text, PIECE_TEXT_SIZE, "gate group %c shut for good", piece.glyph);
        break;
    case PIECE_PLATE: snprintf(text, PIECE_TEXT_SIZE, "plate %c dead", piece.glyph); break;
    case PIECE_LAMP: snprintf(text, PIECE_TEXT_SIZE, "pushable lamp fixed in place"); break;
    case PIECE_SHADE: snprintf(text, PIECE_TEXT_SIZE, "shade fixed in place"); break;
    case PIECE_HOURGLASS: snprintf(text, PIECE_TEXT_SIZE, "hourglass dead"); break;
    }
}
