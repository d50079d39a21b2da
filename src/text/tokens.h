/* A transcript as its written words, in any language. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

/* A longer run of letters is cut into several tokens. */
enum { MAX_TOKEN_CHARACTERS = 100 };

typedef struct {
    const char *text; /* as written, without the punctuation around it */
    const char *key;  /* token_key of the text */
    size_t offset;    /* of its first byte in the transcript */
    size_t end_offset;
    bool ends_clause;
    bool after_direction;
    bool before_dot;       /* a lone full stop follows, which may mark an abbreviation */
    bool before_dash;      /* it may have been broken off, as in "wh-- what" */
    bool after_apostrophe; /* as in 'em, or an opening quote */
    bool is_label;         /* set by labels_mark */
} WrittenWord;

typedef struct {
    const char *name;
    size_t token; /* that it stands before; the token count when it ends the line */
} TokenCue;

typedef struct Tokens {
    GArray *tokens; /* of WrittenWord */
    GArray *cues;   /* of TokenCue */
    bool ends_with_direction;
    GStringChunk *strings;
} Tokens;

Tokens *tokens_split(const char *transcript);
void tokens_free(Tokens *tokens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tokens, tokens_free)

/* The form in which words are compared: composed, in lower case, with ASCII's digits, apostrophe
 * and hyphen, and without invisible characters. The caller's to g_free. */
char *token_key(const char *text, size_t length);
