#include "align/evidence.h"

#include "features/echo.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_WHOLE_FRAMES = 1200,
    SHORTEST_STRETCH_FRAMES = 180,
    LONGEST_STRETCH_FRAMES = 560,
    PAUSE_FRAMES = 24,
};

/* Against the whole recording's voice. Below this a frame leans to rest, whatever it sounds like.
 */
static const float INAUDIBLE_DB = -42.0F;
static const float REST_BONUS_PER_DB = 0.3F;
static const float MOST_REST_BONUS = 8.0F;

/* The network takes a very steady scream for a beep or a note. Noise stays under this voicing. */
static const float CRY_VOICING = 2.4F;
static const float CRY_POWER = 0.1F; /* against the voice */
static const float RULED_OUT = -50.0F;
enum { CRY_LAPSE_FRAMES = 15 }; /* that a loud cry may go on with no clear pitch */

/* Ends in the middle of the quietest pause within reach. */
static size_t stretch_length(const float *power, size_t frames_left)
{
    if (frames_left <= LONGEST_WHOLE_FRAMES)
        return frames_left;
    size_t best = SHORTEST_STRETCH_FRAMES;
    float least = INFINITY;
    for (size_t end = SHORTEST_STRETCH_FRAMES; end <= LONGEST_STRETCH_FRAMES; end += 4) {
        float sum = 0;
        for (size_t frame = end - PAUSE_FRAMES / 2; frame < end + PAUSE_FRAMES / 2; frame++)
            sum += power[frame];
        if (sum <= least) {
            least = sum;
            best = end;
        }
    }
    return best;
}

static void copy_columns(const Matrix *to, size_t first_column, const Matrix *from)
{
    for (size_t row = 0; row < from->row_count; row++)
        memcpy(matrix_row(to, row) + first_column, matrix_row(from, row),
               from->column_count * sizeof(float));
}

static void hear_stretch(const Evidence *evidence, const FrontEnd *front_end, const Audio *audio,
                         Warping warping, size_t first_frame, size_t frame_count)
{
    Excerpt excerpt = excerpt_of(audio, first_frame, frame_count);
    Matrix power = evidence->power;
    power.values += first_frame;
    power.column_count = frame_count;
    g_autofree float *dry =
        echo_cancel(front_end->kernels, &excerpt, matrix_row(&power, POWER_FRAME));
    if (dry) {
        excerpt.samples = dry;
        loudness_measure(&excerpt, &power);
    }
    g_auto(Features) features = front_end_run(front_end, &excerpt, &power, warping);
    g_auto(NetworkOutput) heard = network_run(front_end->kernels, &features);
    front_end->kernels->max_rows(evidence->voicing.values + first_frame,
                                 matrix_row(&features.rows, FIRST_VOICING_ROW),
                                 features.rows.stride, VOICING_ROWS, frame_count);
    copy_columns(&evidence->heard.cepstra, first_frame, &heard.cepstra);
    copy_columns(&evidence->heard.phonemes, first_frame, &heard.phonemes);
    copy_columns(&evidence->heard.edges, first_frame, &heard.edges);
}

static void favour_rest_when_inaudible(const Evidence *evidence)
{
    const float *power = matrix_row(&evidence->power, POWER_FRAME);
    const float threshold =
        loudness_reference(power, evidence->frame_count) * powf(10, INAUDIBLE_DB / 10);
    float *rest = matrix_row(&evidence->heard.phonemes, PH_REST);
    for (size_t frame = 0; frame < evidence->frame_count; frame++)
        if (power[frame] < threshold)
            rest[frame] +=
                fminf(REST_BONUS_PER_DB * 10 * log10f(threshold / power[frame]), MOST_REST_BONUS);
}

bool evidence_gather(Evidence *evidence, const FrontEnd *front_end, const Audio *audio,
                     Warping warping, GError **error)
{
    const size_t frame_count = audio->length_cs;
    *evidence = (Evidence){.frame_count = frame_count};
    if (!matrix_try_new(&evidence->power, POWER_ROWS, frame_count, error) ||
        !matrix_try_new(&evidence->voicing, 1, frame_count, error) ||
        !matrix_try_new(&evidence->heard.cepstra, CEPSTRUM_SIZE, frame_count, error) ||
        !matrix_try_new(&evidence->heard.phonemes, PHONEME_COUNT, frame_count, error) ||
        !matrix_try_new(&evidence->heard.edges, EDGE_ROWS, frame_count, error))
        return false;
    const Excerpt whole = excerpt_of(audio, 0, frame_count);
    loudness_measure(&whole, &evidence->power);
    const float *power = matrix_row(&evidence->power, POWER_FRAME);
    for (size_t first = 0; first < frame_count;) {
        const size_t length = stretch_length(power + first, frame_count - first);
        hear_stretch(evidence, front_end, audio, warping, first, length);
        first += length;
    }
    favour_rest_when_inaudible(evidence);
    return true;
}

void evidence_expect_cries(const Evidence *evidence)
{
    static const Phoneme PITCHLESS[] = {PH_REST, PH_HH, PH_S, PH_SH};
    const float *power = matrix_row(&evidence->power, POWER_FRAME);
    const float threshold = CRY_POWER * loudness_reference(power, evidence->frame_count);
    size_t cry_end = 0;
    for (size_t frame = 0; frame < evidence->frame_count; frame++) {
        if (power[frame] < threshold)
            cry_end = 0;
        else if (evidence->voicing.values[frame] > CRY_VOICING)
            cry_end = frame + CRY_LAPSE_FRAMES;
        for (size_t i = 0; frame < cry_end && i < G_N_ELEMENTS(PITCHLESS); i++)
            matrix_row(&evidence->heard.phonemes, PITCHLESS[i])[frame] = RULED_OUT;
    }
}

void evidence_clear(Evidence *evidence)
{
    matrix_clear(&evidence->voicing);
    matrix_clear(&evidence->power);
    network_output_clear(&evidence->heard);
}
