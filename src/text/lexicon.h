/* Turns a transcript into words and their pronunciations. Safe from many threads. */
#pragma once

#include "base/transcription.h"
#include "text/overrides.h"

typedef struct Lexicon Lexicon;

/* Maps PocketSphinx's dictionary. `overrides` may be NULL, and must outlive the lexicon. */
Lexicon *lexicon_open(const char *dictionary_path, const Overrides *overrides, GError **error);
void lexicon_free(Lexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexicon, lexicon_free)

/* `language` comes from language_resolve. Text that nothing here can pronounce, such as kanji,
 * gives a transcription with cues but no words. The result depends on the arguments alone. */
Transcription *lexicon_read(const Lexicon *lexicon, const char *transcript, const char *language,
                            GError **error);
