#include "audio/transcode.h"

#include "audio/converter.h"
#include "audio/mixer.h"
#include "base/error.h"

#include <soxr.h>

enum { BLOCK_SAMPLES = 16384 };

typedef struct soxr Resampler;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Resampler, soxr_delete)

/* `mono` is NULL at the end, to get what the filter still holds. */
static void add_resampled(Encoder *encoder, Resampler *resampler, const float *mono, size_t count,
                          float *scratch)
{
    size_t taken = 0;
    size_t made = 0;
    do {
        if (soxr_process(resampler, mono, count, &taken, scratch, BLOCK_SAMPLES, &made))
            return;
        encoder_add(encoder, scratch, made);
        mono = mono ? mono + taken : NULL;
        count -= taken;
    } while (count > 0 || made > 0);
}

static uint32_t game_rate_for(uint32_t rate_hz)
{
    return rate_hz <= 11025 ? 11025 : rate_hz <= 22050 ? 22050 : 44100;
}

GBytes *transcode(SoundFile *file, const SoundFormat *format, const Rendering *rendering,
                  GError **error)
{
    if (!checked_length_cs(MAX(format->frame_count, 1), format->rate_hz, error))
        return NULL;
    const uint32_t rate_hz =
        rendering->rate_hz ? rendering->rate_hz : game_rate_for(format->rate_hz);
    g_autoptr(Encoder) encoder = encoder_new(rate_hz, rendering->form, rendering->comment, error);
    if (!encoder)
        return NULL;
    g_autoptr(Resampler) resampler = NULL;
    if (rate_hz != format->rate_hz &&
        !(resampler = soxr_create(format->rate_hz, rate_hz, 1, NULL, NULL, NULL, NULL))) {
        fail_for_memory(error);
        return NULL;
    }
    g_autoptr(Mixer) mixer = mixer_new(format->channel_count);
    g_autofree float *block = g_new(float, BLOCK_SAMPLES);
    g_autofree float *mono = g_new(float, BLOCK_SAMPLES);
    const size_t block_frames = BLOCK_SAMPLES / format->channel_count;
    uint64_t frame_count = 0;
    for (size_t count; (count = sound_file_read(file, block, block_frames)) > 0;) {
        frame_count += count;
        if (!checked_length_cs(frame_count, format->rate_hz, error))
            return NULL;
        mixer_mix(mixer, block, count, mono);
        if (resampler)
            add_resampled(encoder, resampler, mono, count, block);
        else
            encoder_add(encoder, mono, count);
    }
    if (resampler)
        add_resampled(encoder, resampler, NULL, 0, block);
    return sound_file_check_end(file, error) ? encoder_finish(encoder, error) : NULL;
}
