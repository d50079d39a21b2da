/* What sound_file.c asks of a library that decodes. */
#pragma once

#include "audio/container.h"
#include "audio/sound_file.h"

/* `state` is what `open` returned. */
typedef struct {
    /* NULL for a file that it cannot read. The reader and the container outlive the state. */
    void *(*open)(ByteReader *reader, const Container *container, SoundFormat *format);
    /* Before any seek or read, to give every second frame. NULL where that would save no work. */
    bool (*halve_rate)(void *state);
    bool (*seek)(void *state, uint64_t frame); /* counted at the full rate */
    /* The number of frames read, which is 0 at the end. */
    size_t (*read)(void *state, float *interleaved, size_t max_frames, bool *is_damaged);
    void (*close)(void *state);
} Decoder;

extern const Decoder VORBIS_DECODER;
extern const Decoder SNDFILE_DECODER; /* for every other format */

bool sndfile_reads_mp3(void);
