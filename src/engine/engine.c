#include "engine/engine.h"

#include "align/aligner.h"
#include "base/parallel.h"
#include "engine/model_folder.h"
#include "recognize/recognizer.h"
#include "text/language.h"
#include "text/lexicon.h"

struct Engine {
    Aligner *aligner;
    Lexicon *lexicon;
    Recognizer *recognizer;
};

Engine *engine_open(const char *model_folder, const Overrides *overrides, size_t thread_count,
                    GError **error)
{
    g_autofree char *folder = model_folder_find(model_folder, error);
    if (!folder)
        return NULL;
    g_autofree char *dictionary = g_build_filename(folder, DICTIONARY_NAME, NULL);
    g_autoptr(Engine) engine = g_new0(Engine, 1);
    engine->recognizer = recognizer_new(folder);
    engine->aligner = aligner_open(parallel_thread_count(thread_count), error);
    engine->lexicon = engine->aligner ? lexicon_open(dictionary, overrides, error) : NULL;
    return engine->lexicon ? g_steal_pointer(&engine) : NULL;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    g_clear_pointer(&engine->aligner, aligner_free);
    g_clear_pointer(&engine->lexicon, lexicon_free);
    g_clear_pointer(&engine->recognizer, recognizer_free);
    g_free(engine);
}

static void note_guesses(Timeline *timeline, const Transcription *transcription)
{
    g_autoptr(GHashTable) noted = g_hash_table_new(g_str_hash, g_str_equal);
    for (const TranscribedWord *word = transcription->words;
         word < transcription->words + transcription->word_count; word++)
        if (word->guessed && g_hash_table_add(noted, word->text))
            g_ptr_array_add(timeline->notes,
                            g_strdup_printf("guessed the pronunciation of %s", word->text));
}

/* `wordless` is the line's own transcription, which may still hold cues. */
static Timeline *run_recognised(const Engine *engine, const Audio *audio,
                                const Transcription *wordless, GError **error)
{
    g_autofree char *heard = engine_recognize(engine, audio, error);
    g_autoptr(Transcription) transcription =
        heard ? lexicon_read(engine->lexicon, heard, ENGLISH, error) : NULL;
    if (!transcription)
        return NULL;
    Transcription cued = *transcription;
    cued.cues = wordless->cues;
    cued.cue_count = wordless->cue_count;
    g_autoptr(Timeline) timeline = aligner_run(engine->aligner, audio, &cued, error);
    if (!timeline)
        return NULL;
    if (timeline->suspect)
        return aligner_run(engine->aligner, audio, wordless, error);
    if (timeline->basis == BASIS_TRANSCRIPT)
        timeline->basis = BASIS_RECOGNITION;
    g_ptr_array_set_size(timeline->notes, 0); /* they would speak of a transcript */
    return g_steal_pointer(&timeline);
}

static Timeline *run_transcription(const Engine *engine, const Audio *audio,
                                   const Transcription *transcription, GError **error)
{
    Timeline *timeline = aligner_run(engine->aligner, audio, transcription, error);
    if (timeline)
        note_guesses(timeline, transcription);
    return timeline;
}

Timeline *engine_run(const Engine *engine, const Audio *audio, const char *transcript,
                     const char *language, GError **error)
{
    g_autoptr(Transcription) transcription =
        engine_read(engine, transcript ? transcript : "", language, error);
    return transcription ? run_transcription(engine, audio, transcription, error) : NULL;
}

Timeline *engine_run_recognizing(const Engine *engine, const Audio *audio, const char *transcript,
                                 const char *language, GError **error)
{
    g_autoptr(Transcription) transcription =
        engine_read(engine, transcript ? transcript : "", language, error);
    if (!transcription)
        return NULL;
    return transcription->word_count == 0 && !transcription->ends_with_direction &&
                   language_is_english(language)
               ? run_recognised(engine, audio, transcription, error)
               : run_transcription(engine, audio, transcription, error);
}

char *engine_recognize(const Engine *engine, const Audio *audio, GError **error)
{
    return recognizer_listen(engine->recognizer, audio, error);
}

Transcription *engine_read(const Engine *engine, const char *transcript, const char *language,
                           GError **error)
{
    return lexicon_read(engine->lexicon, transcript, language, error);
}

Hearing *engine_hear(const Engine *engine, const Audio *audio, GError **error)
{
    return aligner_hear(engine->aligner, audio, error);
}

bool engine_retime(const Engine *engine, const Audio *audio, Segment *segments, size_t count,
                   GError **error)
{
    return aligner_retime(engine->aligner, audio, segments, count, error);
}
