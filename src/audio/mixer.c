#include "audio/mixer.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* Above any real level, even that of floats scaled like 32-bit integers. */
static const float MAX_LEVEL = 1e10F;

/* A channel whose correlation with the mix is below this is in opposite phase. */
static const double OPPOSITE_CORRELATION = -0.5;

/* Phase is judged on one frame in this many. */
enum { PHASE_STRIDE = 13 };

/* Sums over all blocks so far, of a channel and of the mix of the channels before it. */
typedef struct {
    double product;
    double mix_energy;
    double channel_energy;
} Agreement;

struct Mixer {
    size_t channel_count;
    Agreement agreements[];
};

Mixer *mixer_new(uint32_t channel_count)
{
    Mixer *mixer = g_malloc0(sizeof(Mixer) + channel_count * sizeof(Agreement));
    mixer->channel_count = channel_count;
    return mixer;
}

void mixer_free(Mixer *mixer)
{
    g_free(mixer);
}

static float usable(float sample)
{
    return fabsf(sample) <= MAX_LEVEL ? sample : 0;
}

/* Judged on the steps between samples, which hold no DC offset and little hum. */
static bool is_opposite(Agreement *sums, const float *mix, const float *channel, size_t stride,
                        size_t frame_count)
{
    for (size_t i = PHASE_STRIDE; i < frame_count; i += PHASE_STRIDE) {
        const size_t before = i - PHASE_STRIDE;
        const double mix_step = mix[i] - mix[before];
        const double channel_step = usable(channel[i * stride]) - usable(channel[before * stride]);
        sums->product += mix_step * channel_step;
        sums->mix_energy += mix_step * mix_step;
        sums->channel_energy += channel_step * channel_step;
    }
    return sums->product < OPPOSITE_CORRELATION * sqrt(sums->mix_energy * sums->channel_energy);
}

void mixer_mix(Mixer *mixer, const float *interleaved, size_t frame_count, float *mono)
{
    const size_t stride = mixer->channel_count;
    const float share = 1 / (float)stride;
    for (size_t i = 0; i < frame_count; i++)
        mono[i] = share * usable(interleaved[i * stride]);
    for (size_t index = 1; index < stride; index++) {
        const float *channel = interleaved + index;
        const bool opposite =
            is_opposite(&mixer->agreements[index], mono, channel, stride, frame_count);
        const float weight = opposite ? -share : share;
        for (size_t i = 0; i < frame_count; i++)
            mono[i] += weight * usable(channel[i * stride]);
    }
}
