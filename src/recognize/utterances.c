#include "recognize/utterances.h"

#include <math.h>

enum { MARGIN_CS = 20, LONG_SILENCE_CS = 80, PAUSE_CS = 15 };

/* 45 dB below the loudest centisecond. */
static const double SILENCE_POWER_RATIO = 3e-5;
static const double PEAK_LEVEL = 16000;

static double mean_of(const float *samples, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += samples[i];
    return sum / (double)count;
}

static double power_at(const Audio *audio, size_t time_cs)
{
    float samples[SAMPLES_PER_CS];
    audio_read(audio, (int64_t)(time_cs * SAMPLES_PER_CS), SAMPLES_PER_CS, samples);
    const double mean = mean_of(samples, SAMPLES_PER_CS);
    double power = 0;
    for (size_t i = 0; i < SAMPLES_PER_CS; i++)
        power += (samples[i] - mean) * (samples[i] - mean);
    return power;
}

static size_t quietest_pause(const double *powers, size_t from_cs, size_t to_cs)
{
    size_t best_cs = from_cs;
    double best = INFINITY;
    for (size_t start_cs = from_cs; start_cs + PAUSE_CS <= to_cs; start_cs++) {
        double power = 0;
        for (size_t i = 0; i < PAUSE_CS; i++)
            power += powers[start_cs + i];
        if (power < best) {
            best = power;
            best_cs = start_cs;
        }
    }
    return best_cs + PAUSE_CS / 2;
}

static void add_in_parts(GArray *utterances, const double *powers, Utterance whole)
{
    while (whole.end_cs - whole.start_cs > MAX_UTTERANCE_CS) {
        const size_t latest_cs =
            MIN(whole.start_cs + MAX_UTTERANCE_CS, whole.end_cs - LONG_SILENCE_CS);
        const Utterance part = {
            whole.start_cs,
            quietest_pause(powers, whole.start_cs + MAX_UTTERANCE_CS / 3, latest_cs)};
        g_array_append_val(utterances, part);
        whole.start_cs = part.end_cs;
    }
    g_array_append_val(utterances, whole);
}

GArray *utterances_find(const Audio *audio)
{
    const size_t length_cs = audio->sample_count / SAMPLES_PER_CS;
    g_autofree double *powers = g_new(double, length_cs);
    double silence = 0;
    for (size_t time_cs = 0; time_cs < length_cs; time_cs++) {
        powers[time_cs] = power_at(audio, time_cs);
        silence = fmax(silence, powers[time_cs] * SILENCE_POWER_RATIO);
    }
    GArray *utterances = g_array_new(false, false, sizeof(Utterance));
    for (size_t time_cs = 0; time_cs < length_cs; time_cs++) {
        if (powers[time_cs] <= silence)
            continue;
        const size_t first_cs = time_cs;
        size_t last_cs = time_cs;
        for (; time_cs + 1 < length_cs && time_cs < last_cs + LONG_SILENCE_CS; time_cs++)
            if (powers[time_cs + 1] > silence)
                last_cs = time_cs + 1;
        add_in_parts(
            utterances, powers,
            (Utterance){first_cs - MIN(first_cs, MARGIN_CS), MIN(last_cs + MARGIN_CS, length_cs)});
    }
    return utterances;
}

int16_t *utterance_samples(const Audio *audio, Utterance utterance)
{
    const size_t count = (utterance.end_cs - utterance.start_cs) * SAMPLES_PER_CS;
    g_autofree float *samples = g_new(float, count);
    audio_read(audio, (int64_t)(utterance.start_cs * SAMPLES_PER_CS), count, samples);
    const double mean = mean_of(samples, count);
    double peak = G_MINFLOAT;
    for (size_t i = 0; i < count; i++)
        peak = fmax(peak, fabs(samples[i] - mean));
    int16_t *levelled = g_new(int16_t, count);
    for (size_t i = 0; i < count; i++)
        levelled[i] = (int16_t)lrint((samples[i] - mean) / peak * PEAK_LEVEL);
    return levelled;
}
