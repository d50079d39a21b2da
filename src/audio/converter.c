#include "audio/converter.h"

#include "audio/compact.h"
#include "audio/mixer.h"
#include "base/error.h"
#include "base/limits.h"

#include <soxr.h>
#include <string.h>

enum { MIN_RATE_HZ = 4000, MAX_RATE_HZ = 768000, MAX_CHANNELS = 1024, BLOCK_FRAMES = 4096 };

struct Converter {
    uint32_t rate_hz;
    uint32_t channel_count;
    uint64_t frame_count; /* added so far */
    Mixer *mixer;
    soxr_t resampler; /* NULL at AUDIO_RATE_HZ */
    float offset;     /* the first block's mean, which the resampler would turn into clicks */
    float *samples;   /* those that follow the blocks */
    size_t sample_count;
    size_t capacity;
    CompactBlock *blocks; /* NULL for a short recording */
    size_t block_count;
    size_t block_capacity;
    double blocks_sum;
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

size_t converted_count(uint64_t frame_count, uint32_t rate_hz)
{
    return (size_t)((frame_count * AUDIO_RATE_HZ + rate_hz - 1) / rate_hz);
}

static void *grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    const size_t larger = MAX(needed, *capacity + *capacity / 2);
    void *grown = needed <= *capacity ? items : g_try_realloc_n(items, larger, item_size);
    if (grown && needed > *capacity)
        *capacity = larger;
    return grown;
}

/* Makes room for a recording of `final_count` frames. A long one gets its blocks, and floats only
 * for what the `frame_count` frames so far have not put into them. */
static bool reserve(Converter *converter, uint64_t frame_count, uint64_t final_count,
                    GError **error)
{
    const size_t total = converted_count(final_count, converter->rate_hz);
    if (total > (size_t)MAX_FLOATS_S * AUDIO_RATE_HZ) {
        CompactBlock *blocks = grow(converter->blocks, &converter->block_capacity,
                                    total / COMPACT_BLOCK_SAMPLES + 1, sizeof(CompactBlock));
        if (!blocks)
            return fail_for_memory(error);
        converter->blocks = blocks;
    }
    const size_t needed =
        (converter->blocks ? converted_count(frame_count, converter->rate_hz) : total) -
        converter->block_count * COMPACT_BLOCK_SAMPLES;
    float *samples = grow(converter->samples, &converter->capacity, MAX(needed, 1), sizeof(float));
    if (!samples)
        return fail_for_memory(error);
    converter->samples = samples;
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
    expected_frames = MAX(expected_frames, 1);
    if (!checked_length_cs(expected_frames, rate_hz, error) ||
        !reserve(converter, 1, expected_frames, error))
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
    g_free(converter->blocks);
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

/* Moves the floats into blocks: all that fill one, or at the end all. */
static void fill_blocks(Converter *converter, bool is_end)
{
    size_t start = 0;
    while (start + (is_end ? 1 : COMPACT_BLOCK_SAMPLES) <= converter->sample_count) {
        const float *samples = converter->samples + start;
        const size_t count = MIN(converter->sample_count - start, COMPACT_BLOCK_SAMPLES);
        compact_write(&converter->blocks[converter->block_count++], samples, count);
        converter->blocks_sum += (double)mean_of(samples, count) * (double)count;
        start += count;
    }
    converter->sample_count -= start;
    memmove(converter->samples, converter->samples + start,
            converter->sample_count * sizeof(float));
}

static bool add_block(Converter *converter, const float *interleaved, size_t count, GError **error)
{
    if (!converter->resampler) {
        mixer_mix(converter->mixer, interleaved, count,
                  converter->samples + converter->sample_count);
        converter->sample_count += count;
        return true;
    }
    float mono[BLOCK_FRAMES];
    mixer_mix(converter->mixer, interleaved, count, mono);
    if (converter->frame_count == count)
        converter->offset = mean_of(mono, count);
    subtract(mono, count, converter->offset);
    return resample(converter, mono, count, error);
}

bool converter_add(Converter *converter, const float *interleaved, size_t frame_count,
                   GError **error)
{
    const uint64_t final_count = converter->frame_count + frame_count;
    if (!checked_length_cs(final_count, converter->rate_hz, error))
        return false;
    for (size_t start = 0; start < frame_count; start += BLOCK_FRAMES) {
        const size_t count = MIN(frame_count - start, BLOCK_FRAMES);
        converter->frame_count += count;
        if (!reserve(converter, converter->frame_count, final_count, error) ||
            !add_block(converter, interleaved + start * converter->channel_count, count, error))
            return false;
        if (converter->blocks)
            fill_blocks(converter, false);
    }
    return true;
}

Audio *converter_finish(Converter *converter, GError **error)
{
    const uint32_t length_cs = checked_length_cs(converter->frame_count, converter->rate_hz, error);
    if (!length_cs || (converter->resampler && !resample(converter, NULL, 0, error)))
        return NULL;
    const size_t total = converted_count(converter->frame_count, converter->rate_hz);
    const size_t float_count = total - converter->block_count * COMPACT_BLOCK_SAMPLES;
    for (size_t i = converter->sample_count; i < float_count; i++)
        converter->samples[i] = 0;
    converter->sample_count = float_count;
    Audio *audio = g_new(Audio, 1);
    *audio = (Audio){.sample_count = total, .length_cs = length_cs};
    if (!converter->blocks) {
        subtract(converter->samples, total, mean_of(converter->samples, total));
        audio->samples = g_steal_pointer(&converter->samples);
        return audio;
    }
    fill_blocks(converter, true);
    for (size_t i = 0; i < converter->block_count; i++)
        converter->blocks[i].lowest -= (float)(converter->blocks_sum / (double)total);
    audio->blocks = g_steal_pointer(&converter->blocks);
    return audio;
}
