/* Opus or Vorbis would cost many times what aligning the line does, and 16-bit WAV would make the
 * page nearly three times the size. */
#include "preview/sound.h"

#include <math.h>
#include <string.h>

enum { BLOCK_SAMPLES = 32, LEVELS_PER_OCTAVE = 4, SILENT_LEVEL = 40, ZERO_DIGIT = 32 };
enum { PEAK_STEPS = ZERO_DIGIT - 1 };

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Loops over a whole block, with a result for each place in it, are ones that compilers vectorise.
 */
typedef struct {
    float at[BLOCK_SAMPLES];
} Block;

static Block read_block(const Audio *audio, size_t start, float offset)
{
    Block block;
    if (audio->sample_count - start >= BLOCK_SAMPLES) {
        memcpy(block.at, audio->samples + start, sizeof block.at);
    } else {
        for (size_t i = 0; i < BLOCK_SAMPLES; i++)
            block.at[i] = start + i < audio->sample_count ? audio->samples[start + i] : offset;
    }
    for (size_t i = 0; i < BLOCK_SAMPLES; i++)
        block.at[i] -= offset;
    return block;
}

static float block_peak(const Block *block)
{
    enum { LANES = 4 };
    float peaks[LANES] = {0};
    for (size_t i = 0; i < BLOCK_SAMPLES; i += LANES) {
        for (size_t lane = 0; lane < LANES; lane++)
            peaks[lane] = MAX(peaks[lane], fabsf(block->at[i + lane]));
    }
    return MAX(MAX(peaks[0], peaks[1]), MAX(peaks[2], peaks[3]));
}

static float find_offset(const Audio *audio)
{
    double sums[BLOCK_SAMPLES] = {0};
    for (size_t start = 0; start < audio->sample_count; start += BLOCK_SAMPLES) {
        const Block block = read_block(audio, start, 0);
        for (size_t i = 0; i < BLOCK_SAMPLES; i++)
            sums[i] += block.at[i];
    }
    double sum = 0;
    for (size_t i = 0; i < BLOCK_SAMPLES; i++)
        sum += sums[i];
    return (float)(sum / (double)MAX(audio->sample_count, 1));
}

static float find_peak(const Audio *audio, float offset)
{
    float peak = 0;
    for (size_t start = 0; start < audio->sample_count; start += BLOCK_SAMPLES) {
        const Block block = read_block(audio, start, offset);
        peak = fmaxf(peak, block_peak(&block));
    }
    return peak;
}

static void append_block(GString *page, const Block *block, float full_scale)
{
    /* A peak of 0 makes this infinite or NaN, and so silent. */
    const float levels_down = LEVELS_PER_OCTAVE * log2f(full_scale / block_peak(block));
    if (!(levels_down < SILENT_LEVEL) || !isnormal(full_scale * full_scale)) {
        g_string_append_c(page, DIGITS[SILENT_LEVEL]);
        return;
    }
    const int level = (int)levels_down;
    const float scale = PEAK_STEPS * exp2f((float)level / LEVELS_PER_OCTAVE) / full_scale;
    int steps[BLOCK_SAMPLES];
    for (size_t i = 0; i < BLOCK_SAMPLES; i++)
        steps[i] = (int)(block->at[i] * scale + (ZERO_DIGIT + 0.5F));
    char text[1 + BLOCK_SAMPLES] = {DIGITS[level]};
    for (size_t i = 0; i < BLOCK_SAMPLES; i++)
        text[1 + i] = DIGITS[steps[i]];
    g_string_append_len(page, text, sizeof text);
}

void preview_append_sound(GString *page, const Audio *audio)
{
    const float offset = find_offset(audio);
    const float full_scale = find_peak(audio, offset);
    for (size_t start = 0; start < audio->sample_count; start += BLOCK_SAMPLES) {
        const Block block = read_block(audio, start, offset);
        append_block(page, &block, full_scale);
    }
}
