/* Separates what is spoken from cues and directions. */
#pragma once

#include <glib.h>
#include <stddef.h>

typedef enum { PIECE_SPEECH, PIECE_CUE, PIECE_DIRECTION } PieceKind;

typedef struct {
    PieceKind kind;
    const char *start; /* in the transcript; for a cue, its name */
    size_t length;
} Piece;

/* An array of Piece, in order. No piece of speech holds a brace. */
GArray *markup_split(const char *transcript);

/* In lower case; the caller's to g_free. */
char *markup_cue_name(const Piece *cue);
