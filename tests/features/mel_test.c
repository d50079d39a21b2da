#include "features/mel.h"
#include "files/file.h"
#include "support/model_file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tool.h"

#include <math.h>
#include <string.h>

/* With this much silence in front, our centred frame t + 1 is PocketSphinx's frame t. */
enum { PADDING = SAMPLES_PER_CS - (WINDOW_SAMPLES - SAMPLES_PER_CS) / 2 };

static const float SIXTEEN_BIT_GAIN = 32768;
static const float POCKETSPHINX_FLOOR = 1e-4F;

static Matrix our_cepstra(const Kernels *kernels, const Audio *audio, float silence)
{
    const size_t sample_count = PADDING + audio->sample_count;
    g_autofree float *padded = g_new0(float, sample_count);
    for (size_t i = 0; i < PADDING; i++)
        padded[i] = silence;
    memcpy(padded + PADDING, audio->samples, audio->sample_count * sizeof(float));
    const Excerpt excerpt = {padded, sample_count, sample_count / SAMPLES_PER_CS};
    Window window;
    window_init(&window);
    MelScale scale;
    mel_scale_init(&scale);
    g_auto(Matrix) spectrum = spectrum_compute(&window, &excerpt, SIXTEEN_BIT_GAIN);
    g_auto(Matrix) bands = matrix_new(MEL_BANDS, excerpt.frame_count);
    mel_log_energies(kernels, &scale, &spectrum, 1, POCKETSPHINX_FLOOR, &bands);
    return mel_cepstra(kernels, &scale, &bands);
}

static void cepstra_are_those_of_sphinx_fe(void **state)
{
    const char *recording = scratch_path(state, "speech.wav");
    const char *output = scratch_path(state, "speech.mfc");
    g_autofree char *settings = model_file_path("feat.params");
    g_free(TOOL_OUTPUT("flite", "-voice", "slt", "-t", "She watched the ships burn.", "-o",
                       recording));
    g_free(TOOL_OUTPUT("sphinx_fe", "-argfile", settings, "-mswav", "yes", "-remove_dc", "yes",
                       "-remove_noise", "no", "-remove_silence", "no", "-i", recording, "-o",
                       output));
    g_autoptr(GBytes) file = file_read(output, G_MAXINT, NULL);
    const float *theirs = (const float *)g_bytes_get_data(file, NULL) + 1; /* after a count */
    const size_t frame_count = g_bytes_get_size(file) / sizeof(float) / CEPSTRUM_SIZE;
    assert_true(frame_count > 100);

    g_autoptr(Audio) audio = audio_decode(&(AudioSource){.path = recording}, NULL);
    /* Decoding takes the mean out, which moves the file's zero. */
    g_autoptr(GBytes) wav = file_read(recording, G_MAXINT, NULL);
    const int16_t *stored = (const int16_t *)g_bytes_get_data(wav, NULL) +
                            g_bytes_get_size(wav) / sizeof(int16_t) - audio->sample_count;
    const float silence = audio->samples[0] - (float)stored[0] / SIXTEEN_BIT_GAIN;
    for (size_t set = 0; kernels_supported(set); set++) {
        g_auto(Matrix) ours = our_cepstra(kernels_supported(set), audio, silence);
        for (size_t frame = 0; frame + 1 < frame_count; frame++)
            for (size_t i = 0; i < CEPSTRUM_SIZE; i++)
                assert_true(fabsf(matrix_row(&ours, i)[frame + 1] -
                                  theirs[frame * CEPSTRUM_SIZE + i]) < 0.002F);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(cepstra_are_those_of_sphinx_fe)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
