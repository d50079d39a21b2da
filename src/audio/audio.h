/* A recording as the aligner hears it: one channel at 16 kHz. */
#pragma once

#include "audio/encoder.h"

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { AUDIO_RATE_HZ = 16000, SAMPLES_PER_CS = AUDIO_RATE_HZ / 100 };

/* Read the samples through audio_read. They are finite, nominally -1 to 1, at the recording's own
 * gain, with a mean of 0. */
typedef struct {
    float *samples; /* NULL for a long recording, which has `blocks` */
    size_t sample_count;
    uint32_t length_cs; /* of the original, rounded; at least 1 */
    struct CompactBlock *blocks;
} Audio;

typedef struct {
    const char *path; /* opened unless there are `bytes`; names the recording in messages */
    GBytes *bytes;    /* a whole file that is already in memory, or NULL */
    /* The part of the recording that is meant. An end of 0 is the recording's. */
    uint32_t start_ms;
    uint32_t end_ms;
} AudioSource;

static inline bool audio_is_part(const AudioSource *source)
{
    return source->start_ms > 0 || source->end_ms > 0;
}

typedef enum { CODEC_WAV_16_BIT, CODEC_OGG_VORBIS, CODEC_OTHER } Codec;

typedef struct {
    uint32_t length_cs; /* as Audio's */
    uint32_t rate_hz;
    uint32_t channel_count;
    Codec codec;
    bool is_extensible; /* a WAV with that kind of header */
} AudioInfo;

typedef struct {
    uint32_t rate_hz; /* 0 for the next rate up that the game plays, at most 44100 */
    SoundForm form;
    const char *comment; /* for the file's tags, or NULL */
} Rendering;

/* Error messages give the cause and the remedy, and leave naming the file to the caller. */
Audio *audio_decode(const AudioSource *source, GError **error);

/* The same samples, on up to that many threads. An MP3 or a short recording takes one. */
Audio *audio_decode_on(const AudioSource *source, size_t thread_count, GError **error);

/* Reads only the header, unless that states no length. */
bool audio_probe(const AudioSource *source, AudioInfo *info, GError **error);

/* Of a whole file's bytes. For a part it is of the samples, so the rest of the file may change. */
bool audio_digest(const AudioSource *source, uint64_t *digest, GError **error);

/* The sound at its full quality, mixed to one channel, as the bytes of a file. */
GBytes *audio_render(const AudioSource *source, const Rendering *rendering, GError **error);

Audio *audio_from_samples(const float *interleaved, size_t frame_count, uint32_t channel_count,
                          uint32_t rate_hz, GError **error);

/* Copies samples. Those before the first and after the last are 0. */
void audio_read(const Audio *audio, int64_t first_sample, size_t count, float *samples);

void audio_free(Audio *audio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audio, audio_free)
