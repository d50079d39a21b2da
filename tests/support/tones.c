#include "support/tones.h"

#include "support/test.h"

#include <math.h>
#include <sndfile.h>

static double sound_at(double time_s)
{
    const double turn = 2 * G_PI * time_s;
    const double glide = sin(turn * (200 + 400 * time_s));
    return 0.25 * sin(turn / 2) * (glide + sin(turn * 1310) + sin(turn * 3050));
}

float *tones_frames(uint32_t rate_hz, const float *gains, uint32_t channel_count)
{
    const size_t sample_count = (size_t)rate_hz * channel_count;
    float *frames = g_new(float, sample_count);
    for (size_t i = 0; i < rate_hz; i++)
        for (size_t channel = 0; channel < channel_count; channel++)
            frames[i * channel_count + channel] =
                gains[channel] * (float)sound_at((double)i / rate_hz);
    return frames;
}

void tones_write(const char *path, int format, uint32_t rate_hz)
{
    SF_INFO info = {.samplerate = (int)rate_hz, .channels = 1, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_non_null(file);
    g_autofree float *frames = tones_frames(rate_hz, (const float[]){1}, 1);
    assert_int_equal(sf_writef_float(file, frames, rate_hz), rate_hz);
    assert_int_equal(sf_close(file), 0);
}

double tones_likeness(const Audio *audio)
{
    double mean = 0;
    for (size_t i = 0; i < audio->sample_count; i++)
        mean += audio->samples[i] / (double)audio->sample_count;
    double product = 0;
    double heard_energy = 0;
    double true_energy = 0;
    for (size_t i = 0; i < audio->sample_count; i++) {
        const double heard = audio->samples[i] - mean;
        const double truth = sound_at((double)i / AUDIO_RATE_HZ);
        product += heard * truth;
        heard_energy += heard * heard;
        true_energy += truth * truth;
    }
    return product / sqrt(heard_energy * true_energy);
}

void assert_decodes_to_tones(const char *path, double likeness)
{
    const AudioSource source = {.path = path};
    g_autoptr(GError) error = NULL;
    g_autoptr(Audio) audio = audio_decode(&source, &error);
    assert_string_equal(error ? error->message : "", "");
    assert_non_null(audio);
    assert_int_equal(audio->length_cs, 100);
    assert_int_equal(audio->sample_count, AUDIO_RATE_HZ);
    assert_true(tones_likeness(audio) >= likeness);
    AudioInfo info;
    assert_true(audio_probe(&source, &info, NULL));
    assert_int_equal(info.length_cs, 100);
}
