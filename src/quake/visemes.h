/* Viseme strings: the text after `visemes "english"`, in the game's single-byte encoding. */
#pragma once

#include "base/timeline.h"

/* The game reads at most two digits, so a longer sound repeats its phoneme. */
enum { MAX_TOKEN_CS = 99 };

/* As the game spells it: "AA", "b", and "x" for rest. */
const char *viseme_name(Phoneme phoneme);

/* Always playable, whatever the timeline's words and cues hold. The caller's to g_free. */
char *visemes_write(const Timeline *timeline);

/* The string with each marker that an editor has saved as UTF-8 in the game's encoding again, and
 * all else as it is. NULL if it has none, or a broken marker or stray text that a person must mend.
 * The caller's to g_free. */
char *visemes_mend_encoding(const char *visemes);

typedef enum { VISEME_END, VISEME_PHONEME, VISEME_WORD, VISEME_CUE, VISEME_JUNK } VisemeKind;

typedef struct {
    VisemeKind kind;
    const char *start; /* a marker's brackets are included */
    const char *end;
    const char *fault; /* what is wrong and what the game would do, or NULL */
    Phoneme phoneme;
    uint32_t duration_cs; /* as it was meant, even where the game misreads it */
    uint8_t intensity;
} VisemeToken;

/* The token at `*next`, which moves past it. Takes any bytes. */
VisemeToken visemes_next(const char **next);

/* The token and its `fault`, as UTF-8. The caller's to g_free. */
char *viseme_describe_fault(const VisemeToken *token);

int64_t visemes_length_cs(const char *visemes);

/* What a string plays, with no confidence; NULL if that is nothing. */
Timeline *visemes_read(const char *visemes);
