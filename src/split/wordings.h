/* The lines of a script that sound different. */
#pragma once

#include "engine/engine.h"

typedef struct {
    GPtrArray *transcriptions; /* of Transcription */
    GPtrArray *texts;          /* of char *, one for each transcription */
    GPtrArray *languages;      /* likewise */
    GHashTable *indexes;       /* a wording's likeliest phonemes -> 1 more than its index */
} Wordings;

enum { NO_WORDING = -1 };

Wordings *wordings_new(void);
void wordings_free(Wordings *wordings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Wordings, wordings_free)

/* The index of the text's wording. NO_WORDING for an error, and for a text with no words. */
int wordings_add(Wordings *wordings, const Engine *engine, const char *text, const char *language,
                 GError **error);
