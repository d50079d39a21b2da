#include "cli/rhubarb/dialog.h"

#include "text/language.h"

#include <string.h>

/* With no transcript, all languages but English are heard alike. */
static const char ANY_LANGUAGE[] = "german";

enum { WORDS_PER_GUESS = 3 };

/* A word that fits loosely is likely to be right in a line that fits well, and a chance match in
 * any other. Set on LibriSpeech, on game barks and on synthesised speech. */
static const float SURE_LINE = 0.9F;
static const float LEAST_WORD_OF_SURE_LINE = 0.3F;
static const float LEAST_WORD = 0.7F;

/* Another language read as English fits just well enough to mislead. Names are guessed in English
 * too, so a few guesses pass, unless the user has hinted at another language. */
static bool is_english(const Engine *engine, const char *dialog, bool is_phonetic)
{
    g_autoptr(Transcription) transcription = engine_read(engine, dialog, ENGLISH, NULL);
    size_t guess_count = 0;
    for (size_t i = 0; transcription && i < transcription->word_count; i++)
        guess_count += transcription->words[i].guessed;
    return transcription &&
           guess_count <= (is_phonetic ? 0 : transcription->word_count / WORDS_PER_GUESS);
}

/* The segments of the words that fit, in order. */
static GArray *find_trusted(const Timeline *aligned, bool is_phonetic)
{
    GArray *trusted = g_array_new(FALSE, FALSE, sizeof(Segment));
    const bool is_sure = aligned && aligned->confidence >= SURE_LINE;
    if (!aligned || (is_phonetic && !is_sure))
        return trusted;
    for (size_t i = 0; i < aligned->word_count; i++) {
        const TimedWord *word = &aligned->words[i];
        if (word->confidence >= (is_sure ? LEAST_WORD_OF_SURE_LINE : LEAST_WORD))
            g_array_append_vals(trusted, aligned->segments + word->first_segment,
                                (guint)word->segment_count);
    }
    return trusted;
}

static size_t count_spoken(const Timeline *timeline)
{
    size_t count = 0;
    for (size_t i = 0; i < timeline->segment_count; i++)
        count += timeline->segments[i].phoneme != PH_REST;
    return count;
}

/* Continues `segments` up to `end_cs` with those of `heard`, from `*next` on. */
static void fill_up_to(GArray *segments, uint32_t end_cs, const Timeline *heard, size_t *next)
{
    uint32_t time_cs =
        segments->len > 0 ? g_array_index(segments, Segment, segments->len - 1).end_cs : 0;
    while (time_cs < end_cs) {
        while (heard->segments[*next].end_cs <= time_cs)
            ++*next;
        Segment segment = heard->segments[*next];
        segment.start_cs = time_cs;
        segment.end_cs = time_cs = MIN(segment.end_cs, end_cs);
        g_array_append_val(segments, segment);
    }
}

/* `heard` has no words, and is of the same recording. */
static void lay_over(Timeline *heard, const GArray *trusted)
{
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    size_t next = 0;
    for (guint i = 0; i < trusted->len; i++) {
        const Segment *segment = &g_array_index(trusted, Segment, i);
        fill_up_to(segments, segment->start_cs, heard, &next);
        g_array_append_vals(segments, segment, 1);
    }
    fill_up_to(segments, timeline_length_cs(heard), heard, &next);
    g_free(heard->segments);
    heard->segments = g_array_steal(segments, &heard->segment_count);
}

Timeline *dialog_align(const Engine *engine, const Audio *audio, const char *dialog,
                       bool is_phonetic, Log *log, GError **error)
{
    const bool is_given = dialog && dialog[strspn(dialog, " \t\n")];
    const bool is_readable = is_given && is_english(engine, dialog, is_phonetic);
    g_autoptr(Timeline) aligned =
        is_readable ? engine_run(engine, audio, dialog, ENGLISH, NULL) : NULL;
    g_autoptr(GArray) trusted = find_trusted(aligned, is_phonetic);
    if (aligned && trusted->len > 0 && trusted->len == count_spoken(aligned))
        return g_steal_pointer(&aligned);
    if (is_given && trusted->len == 0)
        log_message(log, LEVEL_WARN, "The dialog is not used, as it %s",
                    is_readable ? "does not fit the recording" : "does not seem to be English");
    Timeline *heard = engine_run(engine, audio, NULL, is_phonetic ? ANY_LANGUAGE : ENGLISH, error);
    if (heard)
        lay_over(heard, trusted);
    return heard;
}
