#include "model/acoustic_model.h"

#include "base/error.h"
#include "files/file.h"

#include <math.h>
#include <stdatomic.h>

typedef enum { MDEF, MEANS, VARIANCES, SENDUMP, TRANSITION_MATRICES, FILE_COUNT } ModelFile;

static const char *const FILE_NAMES[FILE_COUNT] = {"mdef", "means", "variances", "sendump",
                                                   "transition_matrices"};
static const float LEAST_VARIANCE = 1e-4F;

typedef struct {
    _Atomic(void *) built;
} Slot;

struct AcousticModel {
    GBytes *files[FILE_COUNT];
    Triphones triphones;
    const float *means;
    const float *variances;
    const float *transition_counts;
    const uint8_t *weight_codes;
    float weight_of_code[UINT8_MAX + 1];
    Transitions transitions[PHONEME_COUNT];
    Sketches sketches;
    Slot *slots; /* each phoneme's Codebook, then each senone's MixtureWeights */
};

static bool parse_file(AcousticModel *model, ModelFile which)
{
    GBytes *file = model->files[which];
    switch (which) {
    case MDEF:
        return triphones_read(&model->triphones, file);
    case MEANS:
        return (model->means = parameters_read_gaussians(file)) != NULL;
    case VARIANCES:
        return (model->variances = parameters_read_gaussians(file)) != NULL;
    case SENDUMP:
        return (model->weight_codes = parameters_read_weights(file)) != NULL;
    default:
        return (model->transition_counts = parameters_read_transitions(file)) != NULL;
    }
}

static bool load_file(AcousticModel *model, const char *folder, ModelFile which, GError **error)
{
    g_autofree char *path = g_build_filename(folder, FILE_NAMES[which], NULL);
    g_autoptr(GError) cause = NULL;
    model->files[which] = file_map(path, &cause);
    if (model->files[which] && parse_file(model, which))
        return true;
    g_set_error(error, FAULT_DOMAIN, FAULT_MODEL, "%s%s%s; install pocketsphinx-en-us again", path,
                cause ? ": " : " ",
                cause ? cause->message
                      : "is damaged, or is not of PocketSphinx's US English model");
    return false;
}

static void normalise_transitions(AcousticModel *model, Phoneme phoneme)
{
    for (size_t state = 0; state < STATE_COUNT; state++) {
        const size_t row = (size_t)model->triphones.codebooks[phoneme] * STATE_COUNT + state;
        const float *counts = model->transition_counts + row * (STATE_COUNT + 1) + state;
        model->transitions[phoneme].log_stay[state] = logf(counts[0] / (counts[0] + counts[1]));
        model->transitions[phoneme].log_leave[state] = logf(counts[1] / (counts[0] + counts[1]));
    }
}

static size_t gaussian_offset(const AcousticModel *model, Phoneme phoneme, size_t stream, size_t i)
{
    const size_t codebook = model->triphones.codebooks[phoneme];
    return ((codebook * STREAM_COUNT + stream) * MIXTURE_SIZE + i) * CEPSTRUM_SIZE;
}

/* Writes a Gaussian's GAUSSIAN_INPUTS weights down a column, and returns its bias. */
static float expand_gaussian(const float *means, const float *variances,
                             float (*weights)[MIXTURE_SIZE], size_t column)
{
    double volume = 1;
    float distance = 0;
    for (size_t i = 0; i < CEPSTRUM_SIZE; i++) {
        const float variance = MAX(variances[i], LEAST_VARIANCE);
        const float precision = 1 / variance;
        weights[i][column] = means[i] * precision;
        weights[CEPSTRUM_SIZE + i][column] = -precision / 2;
        distance += means[i] * means[i] * precision;
        volume *= 2 * G_PI * variance;
    }
    return -((float)log(volume) + distance) / 2;
}

/* The mean and variance of a whole mixture. */
static void merge_mixture(const AcousticModel *model, size_t offset, const float *weights,
                          float *restrict means, float *restrict variances)
{
    float total = 0;
    for (size_t gaussian = 0; gaussian < MIXTURE_SIZE; gaussian++, offset += CEPSTRUM_SIZE) {
        total += weights[gaussian];
        for (size_t i = 0; i < CEPSTRUM_SIZE; i++) {
            const float mean = model->means[offset + i];
            means[i] += weights[gaussian] * mean;
            variances[i] += weights[gaussian] * (model->variances[offset + i] + mean * mean);
        }
    }
    for (size_t i = 0; i < CEPSTRUM_SIZE; i++) {
        means[i] /= total;
        variances[i] = variances[i] / total - means[i] * means[i];
    }
}

static void sketch_state(AcousticModel *model, Phoneme phoneme, size_t state)
{
    Sketches *sketches = &model->sketches;
    const size_t column = (size_t)phoneme * STATE_COUNT + state;
    const MixtureWeights *weights = acoustic_model_weights(
        model, triphones_find_bare(&model->triphones, phoneme).of_state[state]);
    for (size_t stream = 0; stream < STREAM_COUNT; stream++) {
        float means[CEPSTRUM_SIZE] = {0};
        float variances[CEPSTRUM_SIZE] = {0};
        merge_mixture(model, gaussian_offset(model, phoneme, stream, 0), weights->streams[stream],
                      means, variances);
        sketches->whole[(size_t)STREAM_COUNT * GAUSSIAN_INPUTS][column] +=
            expand_gaussian(means, variances, sketches->whole + stream * GAUSSIAN_INPUTS, column);
        if (stream > 0)
            continue;
        sketches->cepstra_only[GAUSSIAN_INPUTS][column] =
            expand_gaussian(means, variances, sketches->cepstra_only, column);
        for (size_t i = 0; i < CEPSTRUM_SIZE && phoneme != PH_REST; i++)
            sketches->speech_mean[i] += means[i] / ((PHONEME_COUNT - 1) * STATE_COUNT);
    }
}

AcousticModel *acoustic_model_open(const char *folder, GError **error)
{
    g_autoptr(AcousticModel) model = g_new0(AcousticModel, 1);
    model->slots = g_new0(Slot, PHONEME_COUNT + SENONE_COUNT);
    for (ModelFile which = MDEF; which < FILE_COUNT; which++)
        if (!load_file(model, folder, which, error))
            return NULL;
    for (int code = 0; code <= UINT8_MAX; code++)
        model->weight_of_code[code] = (float)exp(-code * 1024 * log(1.0001));
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        normalise_transitions(model, phoneme);
        for (size_t state = 0; state < STATE_COUNT; state++)
            sketch_state(model, phoneme, state);
    }
    return g_steal_pointer(&model);
}

void acoustic_model_free(AcousticModel *model)
{
    if (!model)
        return;
    for (size_t i = 0; i < PHONEME_COUNT + SENONE_COUNT; i++)
        g_free(atomic_load(&model->slots[i].built));
    for (size_t i = 0; i < FILE_COUNT; i++)
        g_bytes_unref(model->files[i]);
    g_free(model->slots);
    g_free(model);
}

const Triphones *acoustic_model_triphones(const AcousticModel *model)
{
    return &model->triphones;
}

const Sketches *acoustic_model_sketches(const AcousticModel *model)
{
    return &model->sketches;
}

const Transitions *acoustic_model_transitions(const AcousticModel *model, Phoneme phoneme)
{
    return &model->transitions[phoneme];
}

/* Two threads may build the same thing at once; the first to finish wins. */
static const void *publish(Slot *slot, void *built)
{
    void *earlier = NULL;
    if (atomic_compare_exchange_strong(&slot->built, &earlier, built))
        return built;
    g_free(built);
    return earlier;
}

const Codebook *acoustic_model_codebook(const AcousticModel *model, Phoneme phoneme)
{
    Codebook *codebook = atomic_load(&model->slots[phoneme].built);
    if (codebook)
        return codebook;
    codebook = g_new(Codebook, 1);
    for (size_t stream = 0; stream < STREAM_COUNT; stream++) {
        for (size_t i = 0; i < MIXTURE_SIZE; i++) {
            const size_t offset = gaussian_offset(model, phoneme, stream, i);
            codebook->streams[stream][GAUSSIAN_INPUTS][i] = expand_gaussian(
                model->means + offset, model->variances + offset, codebook->streams[stream], i);
        }
    }
    return publish(&model->slots[phoneme], codebook);
}

const MixtureWeights *acoustic_model_weights(const AcousticModel *model, size_t senone)
{
    Slot *slot = &model->slots[PHONEME_COUNT + senone];
    MixtureWeights *weights = atomic_load(&slot->built);
    if (weights)
        return weights;
    weights = g_new(MixtureWeights, 1);
    const uint8_t *codes = model->weight_codes + senone;
    for (size_t stream = 0; stream < STREAM_COUNT; stream++)
        for (size_t i = 0; i < MIXTURE_SIZE; i++)
            weights->streams[stream][i] =
                model->weight_of_code[codes[(stream * MIXTURE_SIZE + i) * SENONE_COUNT]];
    return publish(slot, weights);
}
