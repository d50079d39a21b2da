#include "audio/decoder.h"

#include <sndfile.h>

/* An MP3's highest bit rate over its lowest, rounded up. */
enum { MP3_RATE_SPAN = 64 };

/* SF_FORMAT_MPEG, which libsndfile has had since version 1.1. */
enum { FORMAT_MP3 = 0x230000 };

typedef struct {
    ByteReader *reader;
    const Container *container;
    int64_t position; /* in bytes */
    SNDFILE *file;
} SndfileState;

static sf_count_t get_size(void *state)
{
    return ((SndfileState *)state)->reader->size;
}

static sf_count_t tell(void *state)
{
    return ((SndfileState *)state)->position;
}

static sf_count_t seek_byte(sf_count_t offset, int whence, void *pointer)
{
    SndfileState *state = pointer;
    /* The guess comes from the file's size, so overstating that puts it past the true end. */
    if (whence == SEEK_END && offset == 0 && state->container->length_guessed)
        return state->position = state->reader->size * MP3_RATE_SPAN;
    int64_t target = whence == SEEK_END ? state->reader->size : 0;
    if (whence == SEEK_CUR)
        target = state->position;
    if (__builtin_add_overflow(target, offset, &target) || target < 0)
        return -1;
    return state->position = target;
}

static sf_count_t read_bytes(void *bytes, sf_count_t size, void *pointer)
{
    SndfileState *state = pointer;
    const int64_t start = state->position;
    state->position += (int64_t)byte_reader_read(state->reader, start, bytes, (size_t)size);
    /* libsndfile takes a data size of 0 at its word, and the largest size as "to the end". */
    const int64_t field = state->container->empty_size_offset;
    for (int64_t i = MAX(field, start); field && i < MIN(field + 4, state->position); i++)
        ((uint8_t *)bytes)[i - start] = UINT8_MAX;
    return state->position - start;
}

static SoundFormat format_of(const SF_INFO *info, const Container *container)
{
    const int type = info->format & SF_FORMAT_TYPEMASK;
    const int encoding = info->format & SF_FORMAT_SUBMASK;
    const bool is_wav = type == SF_FORMAT_WAV || type == SF_FORMAT_WAVEX;
    const bool states_length =
        info->frames != SF_COUNT_MAX && !container->length_guessed && !container->empty_size_offset;
    return (SoundFormat){
        .frame_count = states_length ? (uint64_t)info->frames : 0,
        .rate_hz = (uint32_t)info->samplerate,
        .channel_count = (uint32_t)info->channels,
        .codec = is_wav && encoding == SF_FORMAT_PCM_16 ? CODEC_WAV_16_BIT : CODEC_OTHER,
        .is_extensible = type == SF_FORMAT_WAVEX,
        .seeks_exactly = states_length && info->frames > 0 && info->seekable && type != FORMAT_MP3,
    };
}

static void *open_file(ByteReader *reader, const Container *container, SoundFormat *format)
{
    /* The MP3 decoder would take the mark of UTF-16 text for a frame, and print a warning. */
    if (byte_reader_matches(reader, 0, "\xFF\xFE"))
        return NULL;
    g_autofree SndfileState *state = g_new(SndfileState, 1);
    *state = (SndfileState){.reader = reader, .container = container};
    SF_VIRTUAL_IO access = {get_size, seek_byte, read_bytes, NULL, tell};
    SF_INFO info = {0};
    state->file = sf_open_virtual(&access, SFM_READ, &info, state);
    if (!state->file)
        return NULL;
    *format = format_of(&info, container);
    return g_steal_pointer(&state);
}

static bool seek_frame(void *state, uint64_t frame)
{
    return sf_seek(((SndfileState *)state)->file, (sf_count_t)frame, SEEK_SET) == (sf_count_t)frame;
}

static size_t read_frames(void *state, float *interleaved, size_t max_frames, bool *is_damaged)
{
    SNDFILE *file = ((SndfileState *)state)->file;
    const sf_count_t count = sf_readf_float(file, interleaved, (sf_count_t)max_frames);
    *is_damaged |= sf_error(file) != SF_ERR_NO_ERROR;
    return (size_t)MAX(count, 0);
}

static void close_file(void *state)
{
    sf_close(((SndfileState *)state)->file);
    g_free(state);
}

const Decoder SNDFILE_DECODER = {open_file, NULL, seek_frame, read_frames, close_file};

bool sndfile_reads_mp3(void)
{
    SF_FORMAT_INFO info = {.format = FORMAT_MP3};
    return sf_command(NULL, SFC_GET_FORMAT_INFO, &info, sizeof info) == 0;
}
