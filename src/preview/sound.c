/* FLAC stores no bit that is 0 in every sample, so rounding to 10 bits halves its size. Vorbis and
 * Opus are smaller still, but take longer to encode than the line takes to align. */
#include "preview/sound.h"

#include "base/error.h"

#include <math.h>

enum { STEPS = 1 << 9 }; /* on each side of 0 */

char *sound_as_text(const Audio *audio, GError **error)
{
    const size_t count = MAX(audio->sample_count, 1);
    g_autofree float *samples = g_try_new(float, count);
    if (!samples) {
        fail_for_memory(error);
        return NULL;
    }
    audio_read(audio, 0, count, samples);
    float peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = MAX(peak, fabsf(samples[i]));
    const double scale = peak > 0 ? (STEPS - 1) / (double)peak : 0;
    for (size_t i = 0; i < count; i++)
        samples[i] = (float)lrint(samples[i] * scale) / STEPS;

    g_autoptr(GBytes) file = audio_encode(samples, count, AUDIO_RATE_HZ, SOUND_FORM_FLAC, error);
    return file ? g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file)) : NULL;
}
