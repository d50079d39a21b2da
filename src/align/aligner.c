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
} Attempt;

static void attempt_free(Attempt *attempt)
{
    g_clear_pointer(&attempt->path, g_array_unref);
    scorer_free(attempt->scorer);
    evidence_clear(&attempt->evidence);
    g_free(attempt);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

static Attempt *hear(const Aligner *aligner, const Audio *audio, const Script *script,
                     const Graph *graph, Warping warping, GError **error)
{
    g_autoptr(Attempt) attempt = g_new0(Attempt, 1);
    if (!evidence_gather(&attempt->evidence, &aligner->front_end, audio, warping, error))
        return NULL;
    if (holds_only_cries(script))
        evidence_expect_cries(&attempt->evidence);
    attempt->scorer = scorer_new(aligner->front_end.kernels, aligner->model, &attempt->evidence);
    if (script->word_count == 0)
        return g_steal_pointer(&attempt);
    attempt->path = search_graph(graph, aligner->model, attempt->scorer, audio->length_cs, error);
    if (!attempt->path)
        return NULL;
    attempt->verdict = confidence_of_line(attempt->path, script);
    return g_steal_pointer(&attempt);
}

/* The warp is chosen without the words, so a line full of "sh" can pass for a giant's "s". */
static Attempt *hear_best(const Aligner *aligner, const Audio *audio, const Script *script,
                          GError **error)
{
    g_auto(Graph) graph = {0};
    if (!graph_build(&graph, acoustic_model_triphones(aligner->model), script, error))
        return NULL;
    g_autoptr(Attempt) warped = hear(aligner, audio, script, &graph, WARP_TO_VOICE, error);
    if (!warped || !warped->path || warped->verdict.confidence >= SURE_CONFIDENCE ||
        audio->length_cs > LONGEST_REHEARD_CS)
        return g_steal_pointer(&warped);
    g_autoptr(Attempt) plain = hear(aligner, audio, script, &graph, WARP_NONE, error);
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
    g_autoptr(Attempt) attempt = hear_best(aligner, audio, script, error);
    if (!attempt)
        return NULL;
    const Evidence *evidence = &attempt->evidence;
    if (!attempt->path)
        return follow_audio(evidence, attempt->scorer, script);

    const bool fits = least_frames(script) <= evidence->frame_count;
    const Verdict verdict = attempt->verdict;
    Timeline *timeline = verdict.hopeless ? follow_audio(evidence, attempt->scorer, script)
                                          : finish(spell_out_strays(attempt->path, attempt->scorer),
                                                   evidence, script);
    timeline->confidence = fits ? verdict.confidence : 0;
    timeline->suspect = timeline->confidence < SUSPECT_CONFIDENCE;
    if (!fits)
        g_ptr_array_add(timeline->notes, g_strdup("the transcript is too long for the recording"));
    if (!verdict.hopeless)
        remarks_add(timeline->notes, attempt->path, script);
    return timeline;
}

Hearing *aligner_hear(const Aligner *aligner, const Audio *audio, GError **error)
{
    g_auto(Evidence) evidence = {0};
    if (!evidence_gather(&evidence, &aligner->front_end, audio, WARP_TO_VOICE, error))
        return NULL;
    Hearing *hearing = g_new(Hearing, 1);
    hearing->frame_count = evidence.frame_count;
    hearing->log_odds = g_malloc_n(evidence.frame_count, sizeof *hearing->log_odds);
    hearing->power = g_memdup2(evidence.power.values, evidence.frame_count * sizeof(float));
    for (size_t frame = 0; frame < evidence.frame_count; frame++) {
        const Matrix *heard = &evidence.heard.phonemes;
        const float best = MAX(matrix_row(heard, PH_REST)[frame], 0);
        for (size_t phoneme = 0; phoneme < PHONEME_COUNT; phoneme++)
            hearing->log_odds[frame][phoneme] =
                MAX(matrix_row(heard, phoneme)[frame] - best, LEAST_LOG_ODDS);
    }
    return hearing;
}

bool aligner_retime(const Aligner *aligner, const Audio *audio, Segment *segments, size_t count,
                    GError **error)
{
    g_autoptr(Hearing) hearing = aligner_hear(aligner, audio, error);
    if (!hearing)
        return false;
    const uint32_t first_cs = segments[0].start_cs;
    const size_t length_cs = segments[count - 1].end_cs - first_cs;
    g_autofree float *scores = g_new(float, count);
    g_autofree bool *begins = g_new0(bool, length_cs *count);
    for (size_t i = 0; i < count; i++)
        scores[i] = i ? -G_MAXFLOAT : 0;
    for (size_t at = 1; at < length_cs; at++) {
        const float *odds = hearing->log_odds[MIN(first_cs + at, hearing->frame_count - 1)];
        for (size_t i = count; i-- > 0;) {
            begins[at * count + i] = i > 0 && scores[i - 1] > scores[i];
            scores[i] = scores[i - begins[at * count + i]] + odds[segments[i].phoneme];
        }
    }
    for (size_t at = length_cs, i = count - 1; at-- > 0 && i > 0;) {
        if (begins[at * count + i]) {
            segments[i - 1].end_cs = segments[i].start_cs = first_cs + (uint32_t)at;
            i--;
        }
    }
    return true;
}
