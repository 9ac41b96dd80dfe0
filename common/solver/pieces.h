/* The pieces of a puzzle, and the same level without each: what an audit asks the solver about. */
#pragma once

#include "common/level/level.h"

enum {
    PIECE_TEXT_SIZE = 64,
};

typedef enum {
    PIECE_GATE_GROUP,
    PIECE_PLATE, /* a run of like plate cells in a row */
    PIECE_LAMP,  /* a pushable one */
    PIECE_SHADE,
    PIECE_HOURGLASS, /* a run of them, as of plates */
} PieceKind;

typedef struct {
    PieceKind kind;
    Cell cell; /* its first */
    char glyph;
} Piece;

/* Steps through the pieces in reading order. `cursor` starts at 0. False after the last. */
bool piece_next(const Level *level, int *cursor, Piece *piece);

/* The gate group that never opens without this piece, or -1. A group and its only plate stand or
 * fall together. */
int piece_shuts_group(const Level *level, Piece piece);

/* Makes `changed` the level with the gates shut for good, the plate or hourglass dead, or the
 * block fixed. A fixed shade is a wall. */
void piece_disable(const Level *level, Piece piece, Level *changed);

/* Such as "gate group A shut for good". */
void piece_describe_disabled(Piece piece, char text[PIECE_TEXT_SIZE]);
