#include "audio/converter.h"

#include "audio/mixer.h"
#include "base/error.h"
#include "base/limits.h"

#include <soxr.h>

enum { MIN_RATE_HZ = 4000, MAX_RATE_HZ = 768000, MAX_CHANNELS = 1024, BLOCK_FRAMES = 4096 };

struct Converter {
    uint32_t rate_hz;
    uint32_t channel_count;
    uint64_t frame_count; /* added so far */
    Mixer *mixer;
    soxr_t resampler; /* NULL at AUDIO_RATE_HZ */
    float offset;     /* the first block's mean, which the resampler would turn into clicks */
    float *samples;
    size_t sample_count;
    size_t capacity;
};

uint32_t checked_length_cs(uint64_t frame_count, uint32_t rate_hz, GError **error)
{
    if (rate_hz < MIN_RATE_HZ || rate_hz > MAX_RATE_HZ)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "the sample rate is %u Hz; it must be from %d to %d Hz", rate_hz, MIN_RATE_HZ,
                    MAX_RATE_HZ);
    else if (frame_count == 0)
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                            "the recording is empty: it holds no samples; export it again");
    else if (frame_count > (uint64_t)MAX_RECORDING_MINUTES * 60 * rate_hz)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "the recording is longer than the limit of %d minutes; split it",
                    MAX_RECORDING_MINUTES);
    else
        return (uint32_t)MAX((frame_count * 100 + rate_hz / 2) / rate_hz, 1);
    return 0;
}

static size_t samples_for(const Converter *converter, uint64_t frame_count)
{
    return (size_t)((frame_count * AUDIO_RATE_HZ + converter->rate_hz - 1) / converter->rate_hz);
}

/* Makes room for all that `frame_count` frames turn into. */
static bool reserve(Converter *converter, uint64_t frame_count, GError **error)
{
    if (!checked_length_cs(frame_count, converter->rate_hz, error))
        return false;
    const size_t needed = samples_for(converter, frame_count);
    if (needed <= converter->capacity)
        return true;
    const size_t capacity = MAX(needed, converter->capacity + converter->capacity / 2);
    float *samples = g_try_realloc_n(converter->samples, capacity, sizeof(float));
    if (!samples)
        return fail_for_memory(error);
    converter->samples = samples;
    converter->capacity = capacity;
    return true;
}

static soxr_t create_resampler(uint32_t rate_hz)
{
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_16_BITQ, 0);
    if (rate_hz > AUDIO_RATE_HZ) {
        /* A shorter filter: flat to 7.2 kHz, with aliasing only above that. */
        quality.passband_end = 0.9;
        quality.stopband_begin = 1.1;
    }
    return soxr_create(rate_hz, AUDIO_RATE_HZ, 1, NULL, NULL, &quality, NULL);
}

Converter *converter_new(uint32_t rate_hz, uint32_t channel_count, uint64_t expected_frames,
                         GError **error)
{
    if (channel_count == 0 || channel_count > MAX_CHANNELS) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "the recording has %u channels; it must have from 1 to %d", channel_count,
                    MAX_CHANNELS);
        return NULL;
    }
    g_autoptr(Converter) converter = g_new(Converter, 1);
    *converter = (Converter){rate_hz, channel_count, .mixer = mixer_new(channel_count)};
    if (!reserve(converter, MAX(expected_frames, 1), error))
        return NULL;
    if (rate_hz != AUDIO_RATE_HZ) {
        converter->resampler = create_resampler(rate_hz);
        if (!converter->resampler) {
            fail_for_memory(error);
            return NULL;
        }
    }
    return g_steal_pointer(&converter);
}

void converter_free(Converter *converter)
{
    if (!converter)
        return;
    mixer_free(converter->mixer);
    soxr_delete(converter->resampler);
    g_free(converter->samples);
    g_free(converter);
}

static float mean_of(const float *samples, size_t count)
{
    enum { CHAINS = 8 }; /* of additions that do not wait for each other */
    double sums[CHAINS] = {0};
    size_t at = 0;
    for (; at + CHAINS <= count; at += CHAINS)
        for (size_t chain = 0; chain < CHAINS; chain++)
            sums[chain] += samples[at + chain];
    for (; at < count; at++)
        sums[0] += samples[at];
    for (size_t chain = 1; chain < CHAINS; chain++)
        sums[0] += sums[chain];
    return (float)(sums[0] / (double)count);
}

static void subtract(float *samples, size_t count, float offset)
{
    for (size_t i = 0; i < count; i++)
        samples[i] -= offset;
}

/* `mono` is NULL at the end, to get what the filter still holds. soxr removes its own delay. */
static bool resample(Converter *converter, const float *mono, size_t frame_count, GError **error)
{
    size_t made = 0;
    const soxr_error_t fault = soxr_process(converter->resampler, mono, frame_count, NULL,
                                            converter->samples + converter->sample_count,
                                            converter->capacity - converter->sample_count, &made);
    converter->sample_count += made;
    return !fault || fail_for_memory(error);
}

bool converter_add(Converter *converter, const float *interleaved, size_t frame_count,
                   GError **error)
{
    const bool is_first = converter->frame_count == 0;
    converter->frame_count += frame_count;
    if (!reserve(converter, converter->frame_count, error))
        return false;
    for (size_t start = 0; start < frame_count; start += BLOCK_FRAMES) {
        const size_t count = MIN(frame_count - start, BLOCK_FRAMES);
        const float *block = interleaved + start * converter->channel_count;
        if (converter->resampler) {
            float mono[BLOCK_FRAMES];
            mixer_mix(converter->mixer, block, count, mono);
            if (is_first && start == 0)
                converter->offset = mean_of(mono, count);
            subtract(mono, count, converter->offset);
            if (!resample(converter, mono, count, error))
                return false;
        } else {
            mixer_mix(converter->mixer, block, count, converter->samples + converter->sample_count);
            converter->sample_count += count;
        }
    }
    return true;
}

Audio *converter_finish(Converter *converter, GError **error)
{
    const uint32_t length_cs = checked_length_cs(converter->frame_count, converter->rate_hz, error);
    if (!length_cs || (converter->resampler && !resample(converter, NULL, 0, error)))
        return NULL;
    const size_t sample_count = samples_for(converter, converter->frame_count);
    for (size_t i = converter->sample_count; i < sample_count; i++)
        converter->samples[i] = 0;
    subtract(converter->samples, sample_count, mean_of(converter->samples, sample_count));
    Audio *audio = g_new(Audio, 1);
    *audio = (Audio){g_steal_pointer(&converter->samples), sample_count, length_cs};
    return audio;
}
