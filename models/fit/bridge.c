/* Lets the fitting program call the aligner's own parts, so that both hear and search alike. What
 * it opens lives as long as the process. */
#include "align/edges.h"
#include "align/search.h"
#include "engine/model_folder.h"
#include "text/language.h"
#include "text/lexicon.h"

#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

typedef struct {
    Ear ear;
    char *weights;
    Lexicon *lexicon;
} Bridge;

/* A phoneme that the aligner placed. */
typedef struct {
    float phoneme;
    float start_frame;
    float cost; /* summed over its frames */
} Label;

EXPORTED Bridge *bridge_open(void);
EXPORTED bool bridge_load(Bridge *bridge, const char *weights, size_t size_bytes);
EXPORTED float *bridge_decode(const char *path, size_t *sample_count);
EXPORTED void bridge_free(float *samples);
EXPORTED void bridge_features(const Bridge *bridge, const float *samples, size_t frame_count,
                              float take_gain, uint8_t *output);
EXPORTED Transcription *bridge_read(const Bridge *bridge, const char *text, const char *language);
EXPORTED void bridge_hear(const Bridge *bridge, const float *samples, size_t frame_count,
                          Depth depth, Frame *frames);
EXPORTED size_t bridge_label(const Bridge *bridge, const Transcription *transcription,
                             Frame *frames, size_t frame_count, Depth depth, Label *labels);

Bridge *bridge_open(void)
{
    g_autofree char *folder = model_folder_find(NULL, NULL);
    const Kernels *kernels = kernels_choose(NULL);
    if (!folder || !kernels)
        return NULL;
    g_autofree char *dictionary = g_build_filename(folder, DICTIONARY_NAME, NULL);
    Bridge *bridge = g_new0(Bridge, 1);
    front_end_init(&bridge->ear.front_end, kernels);
    bridge->ear.thread_count = 1;
    bridge->lexicon = lexicon_open(dictionary, NULL, NULL);
    return bridge;
}

bool bridge_load(Bridge *bridge, const char *weights, size_t size_bytes)
{
    network_free(bridge->ear.network);
    g_free(bridge->weights);
    bridge->weights = g_memdup2(weights, size_bytes);
    bridge->ear.network = network_open(bridge->weights, size_bytes, NULL);
    return bridge->ear.network != NULL;
}

float *bridge_decode(const char *path, size_t *sample_count)
{
    g_autoptr(Audio) audio = audio_decode(&(AudioSource){.path = path}, NULL);
    if (!audio)
        return NULL;
    const Excerpt whole = excerpt_of(audio, 0, audio->length_cs);
    *sample_count = whole.sample_count;
    return whole.samples;
}

void bridge_free(float *samples)
{
    g_free(samples);
}

/* Writes each frame's FEATURE_ROWS values and its presence. The samples stand for a stretch of a
 * take that has `take_gain` times their power. */
void bridge_features(const Bridge *bridge, const float *samples, size_t frame_count,
                     float take_gain, uint8_t *output)
{
    const size_t sample_count = frame_count * SAMPLES_PER_CS;
    g_auto(Excerpt)
        excerpt = {g_memdup2(samples, sample_count * sizeof *samples), sample_count, frame_count};
    g_auto(Matrix) power = matrix_new(POWER_ROWS, frame_count);
    loudness_measure(&excerpt, &power);
    const float own_power = loudness_reference(matrix_row(&power, POWER_FRAME), frame_count);
    g_auto(Features) features =
        front_end_run(&bridge->ear.front_end, &excerpt, &power, take_gain * own_power);
    for (size_t frame = 0; frame < frame_count; frame++) {
        for (size_t row = 0; row < FEATURE_ROWS / QUAD_ROWS; row++, output += sizeof(Quad))
            memcpy(output, &packed_row(&features.rows, row)[frame], sizeof(Quad));
        *output++ = (uint8_t)(features.presence.values[frame] * UINT8_MAX + 0.5F);
    }
}

/* NULL for a text that has no words, a direction or a drawn-out word. */
Transcription *bridge_read(const Bridge *bridge, const char *text, const char *language)
{
    g_autoptr(Transcription) transcription = lexicon_read(bridge->lexicon, text, language, NULL);
    for (size_t word = 0; transcription && word < transcription->word_count; word++)
        if (transcription->words[word].drawn_out || transcription->words[word].after_direction)
            return NULL;
    return transcription && transcription->word_count > 0 ? g_steal_pointer(&transcription) : NULL;
}

void bridge_hear(const Bridge *bridge, const float *samples, size_t frame_count, Depth depth,
                 Frame *frames)
{
    g_autoptr(Audio) audio =
        audio_from_samples(samples, frame_count * SAMPLES_PER_CS, 1, AUDIO_RATE_HZ, NULL);
    g_auto(Evidence) evidence = {0};
    if (audio && evidence_gather(&evidence, &bridge->ear, depth, audio, NULL, NULL))
        memcpy(frames, evidence.frames, frame_count * sizeof *frames);
}

/* Returns the number of labels, which is at most that of the frames. */
size_t bridge_label(const Bridge *bridge, const Transcription *transcription, Frame *frames,
                    size_t frame_count, Depth depth, Label *labels)
{
    g_auto(Graph) graph = {0};
    g_autoptr(GArray) path = graph_build(&graph, transcription, LICENCE_TO_PAUSE, NULL)
                                 ? search_graph(&graph, frames, frame_count, NULL)
                                 : NULL;
    if (!path)
        return 0;
    const Evidence evidence = {&bridge->ear, depth, frame_count, frames, NULL};
    g_autofree float *moves = edges_locate(path, &evidence);
    for (size_t i = 0; i < path->len; i++) {
        const Step *step = path_step(path, i);
        labels[i] =
            (Label){(float)step->phoneme, i ? (float)step->start_frame + moves[i - 1] : 0, 0};
        for (size_t frame = step->start_frame; frame < step->end_frame; frame++)
            labels[i].cost += (float)frame_cost(&frames[frame], step->phoneme);
    }
    return path->len;
}
