/* A recording opened with libsndfile. */
#pragma once

#include "audio/audio.h"

typedef struct SoundFile SoundFile;

typedef struct {
    uint64_t frame_count; /* 0 when only decoding can tell */
    uint32_t rate_hz;
    uint32_t channel_count;
    Codec codec;
} SoundFormat;

SoundFile *sound_file_open(const AudioSource *source, SoundFormat *format, GError **error);
void sound_file_close(SoundFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SoundFile, sound_file_close)

/* The number of frames read, which is 0 at the end. */
size_t sound_file_read(SoundFile *file, float *interleaved, size_t max_frames);

/* After the last read: whether that was the recording's true end. */
bool sound_file_check_end(const SoundFile *file, GError **error);
