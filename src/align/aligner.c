#include "align/aligner.h"

#include "align/assemble.h"
#include "align/boundaries.h"
#include "align/confidence.h"
#include "align/intensity.h"
#include "align/phoneme_loop.h"
#include "align/remarks.h"
#include "align/search.h"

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

static GArray *search_script(const Aligner *aligner, const Script *script, Scorer *scorer,
                             size_t frame_count, GError **error)
{
    g_auto(Graph) graph = {0};
    if (!graph_build(&graph, acoustic_model_triphones(aligner->model), script, error))
        return NULL;
    return search_graph(&graph, aligner->model, scorer, frame_count, error);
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
    g_auto(Evidence) evidence = {0};
    if (!evidence_gather(&evidence, &aligner->front_end, audio, error))
        return NULL;
    g_autoptr(Scorer) scorer = scorer_new(aligner->front_end.kernels, aligner->model, &evidence);
    if (script->word_count == 0)
        return follow_audio(&evidence, scorer, script);

    g_autoptr(GArray) found = search_script(aligner, script, scorer, evidence.frame_count, error);
    if (!found)
        return NULL;
    const bool fits = least_frames(script) <= evidence.frame_count;
    const Verdict verdict = confidence_of_line(found, script);
    Timeline *timeline = verdict.hopeless
                             ? follow_audio(&evidence, scorer, script)
                             : finish(spell_out_strays(found, scorer), &evidence, script);
    timeline->confidence = fits ? verdict.confidence : 0;
    timeline->suspect = timeline->confidence < SUSPECT_CONFIDENCE;
    if (!fits)
        g_ptr_array_add(timeline->notes, g_strdup("the transcript is too long for the recording"));
    if (!verdict.hopeless)
        remarks_add(timeline->notes, found, script);
    return timeline;
}
