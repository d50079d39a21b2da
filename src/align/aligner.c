#include "align/aligner.h"

#include "align/assemble.h"
#include "align/boundaries.h"
#include "align/confidence.h"
#include "align/intensity.h"
#include "align/phoneme_loop.h"
#include "align/remarks.h"
#include "align/retime.h"
#include "align/search.h"
#include "base/embed.h"

EMBED_FILE(fitted_weights, "models/network.bin");

enum { RETIMING_CONTEXT_CS = 200, LEAST_MEAN_PHONEME_FRAMES = 3 };

struct Aligner {
    Ear ear;
    Offsets *offsets;
};

Aligner *aligner_open(size_t thread_count, GError **error)
{
    const Kernels *kernels = kernels_choose(error);
    Network *network =
        kernels ? network_open(fitted_weights, fitted_weights_size_bytes, error) : NULL;
    if (!network)
        return NULL;
    Aligner *aligner = g_new(Aligner, 1);
    aligner->ear.network = network;
    aligner->ear.thread_count = thread_count;
    front_end_init(&aligner->ear.front_end, kernels);
    aligner->offsets = offsets_new();
    return aligner;
}

void aligner_free(Aligner *aligner)
{
    if (!aligner)
        return;
    network_free(aligner->ear.network);
    g_free(aligner->offsets);
    g_free(aligner);
}

static size_t least_frames(const Transcription *transcription)
{
    size_t phoneme_count = 0;
    for (const TranscribedWord *word = transcription->words;
         word < transcription->words + transcription->word_count; word++) {
        size_t shortest = word->is_label ? 0 : SIZE_MAX;
        for (size_t i = 0; i < word->pronunciation_count; i++)
            shortest = MIN(shortest, word->pronunciations[i].length);
        phoneme_count += shortest;
    }
    return phoneme_count * LEAST_MEAN_PHONEME_FRAMES;
}

/* A transcript's words in a recording that was heard at one depth. */
typedef struct {
    Evidence evidence;
    GArray *path;
    Cost cost;
    Trust trust;
} Attempt;

static void attempt_clear(Attempt *attempt)
{
    g_clear_pointer(&attempt->path, g_array_unref);
    evidence_clear(&attempt->evidence);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static bool advance_search(const Evidence *evidence, size_t ready_count, void *search,
                           GError **error)
{
    return search_advance(search, evidence->frames, ready_count, error);
}

static bool attempt_best(Attempt *attempt, const Aligner *aligner, const Audio *audio,
                         const Transcription *transcription, GError **error)
{
    g_auto(Graph) graph = {0};
    if (!graph_build(&graph, transcription, LICENCE_TO_STRAY, error))
        return false;
    for (Depth depth = DEPTH_QUICK; depth < DEPTH_COUNT; depth++) {
        attempt_clear(attempt);
        g_autoptr(Search) search = search_new(&graph, audio->length_cs, error);
        const Follower follower = {advance_search, search};
        if (!search ||
            !evidence_gather(&attempt->evidence, &aligner->ear, depth, audio, &follower, error))
            return false;
        attempt->path = search_finish(search, &attempt->cost);
        attempt->trust = confidence_of_line(&attempt->evidence, attempt->path, transcription);
        if (attempt->trust.is_sure)
            break;
    }
    return true;
}

static GArray *spell_out_strays(const GArray *found, const Evidence *evidence,
                                const Transcription *transcription)
{
    GArray *path = path_new();
    for (size_t i = 0; i < found->len; i++) {
        const Step *step = path_step(found, i);
        if (step->kind == STEP_STRAY)
            phoneme_loop_append(path, evidence->frames, *step,
                                transcription_directs_before(transcription, step->word)
                                    ? REPERTOIRE_VOCALISATION
                                    : REPERTOIRE_UNWRITTEN);
        else
            g_array_append_vals(path, step, 1);
    }
    return path;
}

static bool is_vocalisation(const Transcription *transcription)
{
    return transcription->word_count == 0 && transcription->ends_with_direction;
}

static Timeline *finish(const Aligner *aligner, const GArray *path, const Evidence *evidence,
                        const Transcription *transcription)
{
    const bool is_english_speech = !transcription->foreign && !is_vocalisation(transcription);
    boundaries_refine(path, evidence, is_english_speech ? aligner->offsets : NULL);
    Timeline *timeline = assemble_timeline(path, transcription, evidence);
    intensity_assign(timeline, evidence->power);
    return timeline;
}

static Timeline *follow_audio(const Aligner *aligner, const Evidence *evidence,
                              const Transcription *transcription)
{
    const bool is_cry = is_vocalisation(transcription);
    const Step whole = {.kind = STEP_STRAY, .end_frame = (uint32_t)evidence->frame_count};
    g_autoptr(GArray) path = path_new();
    phoneme_loop_append(path, evidence->frames, whole,
                        is_cry ? REPERTOIRE_VOCALISATION : REPERTOIRE_SPEECH);
    Timeline *timeline = finish(aligner, path, evidence, transcription);
    timeline->basis = is_cry ? BASIS_VOCALISATION : BASIS_PHONEMES;
    timeline->confidence = is_cry ? 1 : confidence_of_sounds(evidence, path);
    return timeline;
}

static Timeline *follow_transcription(const Aligner *aligner, const Attempt *attempt,
                                      const Transcription *transcription)
{
    g_autoptr(GArray) path = spell_out_strays(attempt->path, &attempt->evidence, transcription);
    return finish(aligner, path, &attempt->evidence, transcription);
}

static bool hear_thoroughly(Evidence *evidence, const Aligner *aligner, const Audio *audio,
                            GError **error)
{
    return evidence_gather(evidence, &aligner->ear, DEPTH_THOROUGH, audio, NULL, error);
}

Timeline *aligner_run(const Aligner *aligner, const Audio *audio,
                      const Transcription *transcription, GError **error)
{
    g_auto(Attempt) attempt = {0};
    const Evidence *evidence = &attempt.evidence;
    if (transcription->word_count == 0)
        return hear_thoroughly(&attempt.evidence, aligner, audio, error)
                   ? follow_audio(aligner, evidence, transcription)
                   : NULL;
    if (!attempt_best(&attempt, aligner, audio, transcription, error))
        return NULL;
    const bool fits = least_frames(transcription) <= evidence->frame_count;
    Timeline *timeline = attempt.trust.is_hopeless
                             ? follow_audio(aligner, evidence, transcription)
                             : follow_transcription(aligner, &attempt, transcription);
    timeline->confidence = fits ? attempt.trust.confidence : 0;
    timeline->misfit = (Misfit){evidence->depth != DEPTH_QUICK, attempt.cost};
    timeline->suspect = timeline->confidence < SUSPECT_CONFIDENCE;
    if (!fits)
        g_ptr_array_add(timeline->notes, g_strdup("the transcript is too long for the recording"));
    if (!attempt.trust.is_hopeless)
        remarks_add(timeline->notes, attempt.path, transcription, evidence);
    return timeline;
}

Hearing *aligner_hear(const Aligner *aligner, const Audio *audio, GError **error)
{
    g_auto(Evidence) evidence = {0};
    if (!hear_thoroughly(&evidence, aligner, audio, error))
        return NULL;
    Hearing *hearing = g_new(Hearing, 1);
    *hearing = (Hearing){evidence.frame_count, g_steal_pointer(&evidence.frames),
                         g_steal_pointer(&evidence.power)};
    return hearing;
}

bool aligner_retime(const Aligner *aligner, const Audio *audio, Segment *segments, size_t count,
                    GError **error)
{
    const uint32_t first_cs = segments[0].start_cs - MIN(segments[0].start_cs, RETIMING_CONTEXT_CS);
    const uint32_t last_cs = segments[count - 1].end_cs;
    const uint32_t end_cs = MAX(MIN(last_cs + RETIMING_CONTEXT_CS, audio->length_cs), last_cs);
    g_auto(Excerpt) around = excerpt_of(audio, first_cs, end_cs - first_cs);
    const Audio part = {.samples = around.samples,
                        .sample_count = around.sample_count,
                        .length_cs = end_cs - first_cs};
    g_auto(Evidence) evidence = {0};
    return hear_thoroughly(&evidence, aligner, &part, error) &&
           retime_segments(&evidence, first_cs, segments, count, error);
}
