#include "model/triphones.h"
#include "support/fuzz.h"

/* The seed's tree has a branch for each of these. */
static const Phoneme PHONEMES[] = {PH_AA, PH_B, PH_REST};

static void look_up(const Triphones *triphones)
{
    for (WordPosition position = WORD_INSIDE; position < WORD_POSITIONS; position++) {
        for (size_t i = 0; i < G_N_ELEMENTS(PHONEMES); i++) {
            const Senones senones =
                triphones_find(triphones, (Triphone){PH_B, PH_AA, PHONEMES[i], position});
            for (size_t state = 0; state < STATE_COUNT; state++)
                g_assert(senones.of_state[state] < SENONE_COUNT);
        }
    }
}

/* What a reader returns must lie within the file. */
static void check_bounds(const void *array, size_t array_size, const uint8_t *file, size_t size)
{
    const uint8_t *start = array;
    g_assert(!start || (start >= file && array_size <= size - (size_t)(start - file)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) file = g_bytes_new_static(data, size);
    Triphones triphones;
    if (triphones_read(&triphones, file))
        look_up(&triphones);
    check_bounds(parameters_read_gaussians(file),
                 sizeof(float[CODEBOOK_COUNT][STREAM_COUNT][MIXTURE_SIZE][CEPSTRUM_SIZE]), data,
                 size);
    check_bounds(parameters_read_transitions(file),
                 sizeof(float[CODEBOOK_COUNT][STATE_COUNT][STATE_COUNT + 1]), data, size);
    check_bounds(parameters_read_weights(file),
                 sizeof(uint8_t[STREAM_COUNT][MIXTURE_SIZE][SENONE_COUNT]), data, size);
    return 0;
}
