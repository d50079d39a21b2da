/* A recording of any format, opened to read its frames. */
#pragma once

#include "audio/audio.h"

typedef struct SoundFile SoundFile;

typedef struct {
    uint64_t frame_count; /* 0 when only decoding can tell */
    uint32_t rate_hz;
    uint32_t channel_count;
    Codec codec;
    bool is_extensible;
    bool seeks_exactly; /* and quickly; it then has a frame count */
} SoundFormat;

/* Ignores the source's start and end. */
SoundFile *sound_file_open(const AudioSource *source, SoundFormat *format, GError **error);
void sound_file_close(SoundFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SoundFile, sound_file_close)

/* Makes reads give these frames only. For a file that seeks exactly. */
void sound_file_select(SoundFile *file, uint64_t first_frame, uint64_t frame_count);

/* Before the first read, and after any selection. Where that saves the decoder work, it leaves out
 * the upper half of the spectrum, and `format` gets half its rate and frames. */
void sound_file_halve_rate(SoundFile *file, SoundFormat *format);

/* The number of frames read, which is 0 at the end. */
size_t sound_file_read(SoundFile *file, float *interleaved, size_t max_frames);

/* After the last read: whether that was the recording's true end. */
bool sound_file_check_end(const SoundFile *file, GError **error);
