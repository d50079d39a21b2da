#include "align/remarks.h"

#include "align/confidence.h"

enum { MOST_QUOTED_WORDS = 6, SHORTEST_NOTED_STRAY_FRAMES = 15 };

#define SKIP_START "did not hear "
#define STRAY_START "heard something "

bool remarks_include(const char *note)
{
    return g_str_has_prefix(note, SKIP_START) || g_str_has_prefix(note, STRAY_START);
}

static void note_skip(GPtrArray *notes, const Transcription *transcription, size_t first,
                      size_t end)
{
    while (first < end && transcription->words[first].is_label)
        first++;
    if (first == end)
        return;
    GString *note = g_string_new(SKIP_START "\"");
    for (size_t word = first; word < MIN(end, first + MOST_QUOTED_WORDS); word++)
        g_string_append_printf(note, "%s%s", word > first ? " " : "",
                               transcription->words[word].text);
    g_string_append_c(note, '"');
    if (end - first > MOST_QUOTED_WORDS)
        g_string_append_printf(note, " and the next %zu", end - first - MOST_QUOTED_WORDS);
    g_ptr_array_add(notes, g_string_free(note, FALSE));
}

static char *describe_stray(const Step *step)
{
    return g_strdup_printf(STRAY_START "that the transcript lacks, from %u.%02u to %u.%02u s",
                           step->start_frame / 100, step->start_frame % 100, step->end_frame / 100,
                           step->end_frame % 100);
}

void remarks_add(GPtrArray *notes, const GArray *path, const Transcription *transcription,
                 const Evidence *evidence)
{
    size_t next_word = 0;
    for (size_t i = 0; i < path->len; i++) {
        const Step *step = path_step(path, i);
        if (step->kind == STEP_WORD) {
            note_skip(notes, transcription, MIN(next_word, step->word), step->word);
            next_word = step->word + 1;
        } else if (step->kind == STEP_STRAY &&
                   spoken_frames(evidence, step) >= SHORTEST_NOTED_STRAY_FRAMES &&
                   !transcription_directs_before(transcription, step->word)) {
            g_ptr_array_add(notes, describe_stray(step));
        }
    }
    note_skip(notes, transcription, next_word, transcription->word_count);
}
