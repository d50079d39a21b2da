#include "align/aligner.h"

#include "align/assemble.h"
#include "align/boundaries.h"
#include "align/confidence.h"
#include "align/intensity.h"
#include "align/phoneme_loop.h"
#include "align/remarks.h"
#include "align/search.h"

/* A line that is less sure than this, and not too long, is heard a second time. */
static const float SURE_CONFIDENCE = 0.9F;
enum { LONGEST_REHEARD_CS = 2000 };

struct Aligner {
    AcousticModel *model;
    FrontEnd front_end;
};

Aligner *aligner_open(const char *model_folder, GError **error)
{
    const Kernels *kernels = kernels_choose(error);
    AcousticModel *model = kernels ? acoustic_model_open(model_folder, error) : NULL;
    if (!model)
        return NULL;
    Aligner *aligner = g_new(Aligner, 1);
    aligner->model = model;
    front_end_init(&aligner->front_end, kernels, model);
    return aligner;
}

void aligner_free(Aligner *aligner)
{
    if (aligner)
        acoustic_model_free(aligner->model);
    g_free(aligner);
}

/* A phoneme takes a frame for each of its states. */
static size_t least_frames(const Script *script)
{
    size_t phoneme_count = 0;
    for (const ScriptWord *word = script->words; word < script->words + script->word_count;
         word++) {
        size_t shortest = SIZE_MAX;
        for (size_t i = 0; i < word->pronunciation_count; i++)
            shortest = MIN(shortest, word->pronunciations[i].length);
        phoneme_count += shortest;
    }
    return phoneme_count * STATE_COUNT;
}

static bool holds_only_cries(const Script *script)
{
    for (size_t word = 0; word < script->word_count; word++)
        if (!script->words[word].drawn_out)
            return false;
    return script->word_count > 0 || script->ends_with_direction;
}

typedef struct {
    Evidence evidence;
    Scorer *scorer;
    GArray *path; /* NULL for a script with no words */
    Verdict verdict;
} Hearing;

static void hearing_free(Hearing *hearing)
{
    g_clear_pointer(&hearing->path, g_array_unref);
    scorer_free(hearing->scorer);
    evidence_clear(&hearing->evidence);
    g_free(hearing);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hearing, hearing_free)

static Hearing *hear(const Aligner *aligner, const Audio *audio, const Script *script,
                     const Graph *graph, Warping warping, GError **error)
{
    g_autoptr(Hearing) hearing = g_new0(Hearing, 1);
    if (!evidence_gather(&hearing->evidence, &aligner->front_end, audio, warping, error))
        return NULL;
    if (holds_only_cries(script))
        evidence_expect_cries(&hearing->evidence);
    hearing->scorer = scorer_new(aligner->front_end.kernels, aligner->model, &hearing->evidence);
    if (script->word_count == 0)
        return g_steal_pointer(&hearing);
    hearing->path = search_graph(graph, aligner->model, hearing->scorer, audio->length_cs, error);
    if (!hearing->path)
        return NULL;
    hearing->verdict = confidence_of_line(hearing->path, script);
    return g_steal_pointer(&hearing);
}

/* The warp is chosen without the words, so a line full of "sh" can pass for a giant's "s". */
static Hearing *hear_best(const Aligner *aligner, const Audio *audio, const Script *script,
                          GError **error)
{
    g_auto(Graph) graph = {0};
    if (!graph_build(&graph, acoustic_model_triphones(aligner->model), script, error))
        return NULL;
    g_autoptr(Hearing) warped = hear(aligner, audio, script, &graph, WARP_TO_VOICE, error);
    if (!warped || !warped->path || warped->verdict.confidence >= SURE_CONFIDENCE ||
        audio->length_cs > LONGEST_REHEARD_CS)
        return g_steal_pointer(&warped);
    g_autoptr(Hearing) plain = hear(aligner, audio, script, &graph, WARP_NONE, error);
    return !plain || plain->verdict.confidence > warped->verdict.confidence
               ? g_steal_pointer(&plain)
               : g_steal_pointer(&warped);
}

static GArray *spell_out_strays(const GArray *found, Scorer *scorer)
{
    GArray *path = path_new();
    for (size_t i = 0; i < found->len; i++) {
        const Step *step = path_step(found, i);
        if (step->kind == STEP_STRAY)
            phoneme_loop_append(path, scorer, step, REPERTOIRE_SPEECH);
        else
            g_array_append_vals(path, step, 1);
    }
    return path;
}

static Timeline *finish(GArray *taken_path, const Evidence *evidence, const Script *script)
{
    g_autoptr(GArray) path = taken_path;
    boundaries_refine(path, evidence, script->foreign);
    Timeline *timeline = assemble_timeline(path, script);
    intensity_assign(timeline, matrix_row(&evidence->power, POWER_FRAME));
    return timeline;
}

static Timeline *follow_audio(const Evidence *evidence, Scorer *scorer, const Script *script)
{
    const bool is_vocalisation = script->word_count == 0 && script->ends_with_direction;
    const Step whole = {.kind = STEP_STRAY, .end_frame = (uint32_t)evidence->frame_count};
    GArray *path = path_new();
    phoneme_loop_append(path, scorer, &whole,
                        is_vocalisation ? REPERTOIRE_VOCALISATION : REPERTOIRE_SPEECH);
    Timeline *timeline = finish(path, evidence, script);
    timeline->basis = is_vocalisation ? BASIS_VOCALISATION : BASIS_PHONEMES;
    timeline->confidence = is_vocalisation ? 1 : SUSPECT_CONFIDENCE;
    return timeline;
}

Timeline *aligner_run(const Aligner *aligner, const Audio *audio, const Script *script,
                      GError **error)
{
    g_autoptr(Hearing) hearing = hear_best(aligner, audio, script, error);
    if (!hearing)
        return NULL;
    const Evidence *evidence = &hearing->evidence;
    if (!hearing->path)
        return follow_audio(evidence, hearing->scorer, script);

    const bool fits = least_frames(script) <= evidence->frame_count;
    const Verdict verdict = hearing->verdict;
    Timeline *timeline = verdict.hopeless ? follow_audio(evidence, hearing->scorer, script)
                                          : finish(spell_out_strays(hearing->path, hearing->scorer),
                                                   evidence, script);
    timeline->confidence = fits ? verdict.confidence : 0;
    timeline->suspect = timeline->confidence < SUSPECT_CONFIDENCE;
    if (!fits)
        g_ptr_array_add(timeline->notes, g_strdup("the transcript is too long for the recording"));
    if (!verdict.hopeless)
        remarks_add(timeline->notes, hearing->path, script);
    return timeline;
}
