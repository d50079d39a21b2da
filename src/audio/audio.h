/* A recording as the aligner hears it: one channel at 16 kHz. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { AUDIO_RATE_HZ = 16000, SAMPLES_PER_CS = AUDIO_RATE_HZ / 100 };

typedef struct {
    float *samples; /* finite, nominally -1 to 1, at the recording's own gain, with a mean of 0 */
    size_t sample_count;
    uint32_t length_cs; /* of the original, rounded; at least 1 */
} Audio;

typedef struct {
    const char *path; /* opened unless there are `bytes`; names the recording in messages */
    GBytes *bytes;    /* a whole file that is already in memory, or NULL */
} AudioSource;

typedef enum { CODEC_WAV_16_BIT, CODEC_OGG_VORBIS, CODEC_OTHER } Codec;

typedef struct {
    uint32_t length_cs; /* as Audio's */
    uint32_t rate_hz;
    uint32_t channel_count;
    Codec codec;
} AudioInfo;

/* Error messages give the cause and the remedy, and leave naming the file to the caller. */
Audio *audio_decode(const AudioSource *source, GError **error);

/* Reads only what it must. */
bool audio_probe(const AudioSource *source, AudioInfo *info, GError **error);

Audio *audio_from_samples(const float *interleaved, size_t frame_count, uint32_t channel_count,
                          uint32_t rate_hz, GError **error);

void audio_free(Audio *audio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audio, audio_free)
