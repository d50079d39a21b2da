#include "update/memory.h"

#include "quake/game_text.h"
#include "text/language.h"
#include "text/transcript.h"

#include <string.h>

/* Whether two transcripts are spoken and shown alike, as far as the game's files can tell. */
static bool reads_the_same(const char *first, const char *second)
{
    if (!first || !second || digest_of_words(first) != digest_of_words(second))
        return false;
    g_autofree char *first_subtitle = transcript_subtitle(first);
    g_autofree char *second_subtitle = transcript_subtitle(second);
    g_autofree char *first_bytes = game_text_encode(first_subtitle);
    g_autofree char *second_bytes = game_text_encode(second_subtitle);
    return strcmp(first_bytes, second_bytes) == 0;
}

static char *recover(const LineStep *step, const Store *store)
{
    return text_recover(store, step->result->entry, step->reference, step->result->line->language);
}

/* For a line that is given no transcript and has none in its stamp. That is so after an edit to the
 * description that held it, and for a dub of the first release. */
static char *recover_forgotten(const LineStep *step, const Store *store)
{
    const char *language = step->result->line->language;
    const Declaration *declaration = store_declaration(store, step->result->entry);
    if (!language_is_english(language)) {
        const TrackStamp old = track_stamp(declaration, language);
        const bool is_first = old.inputs != NO_DIGEST && old.speech == NO_DIGEST;
        return is_first && step->result->transcript ? recover(step, store) : NULL;
    }
    if (!wording_is_from(declaration, ENGLISH) ||
        description_standing(declaration, NULL) != STANDING_EDITED)
        return NULL;
    g_autofree char *recovered = recover(step, store);
    return recovered && description_was(declaration, recovered) ? g_steal_pointer(&recovered)
                                                                : NULL;
}

char *memory_choose(const LineStep *step, const Store *store, const WordingOutcome *wording,
                    bool *is_news)
{
    const Line *line = step->result->line;
    g_autofree char *remembered =
        track_transcript(store_declaration(store, step->result->entry), line->language);
    *is_news = false;
    if (!line->transcript)
        return remembered ? g_steal_pointer(&remembered) : recover_forgotten(step, store);
    if (wording->is_described && language_is_english(line->language)) {
        *is_news = remembered != NULL;
        return NULL;
    }
    /* A run through the mod could not know just how it was typed, and that is not worth a write. */
    if (g_strcmp0(line->transcript, remembered) != 0) {
        g_autofree char *known = remembered ? g_steal_pointer(&remembered) : recover(step, store);
        *is_news = wording->moves_texts || !reads_the_same(line->transcript, known);
    }
    return g_strdup(line->transcript);
}
