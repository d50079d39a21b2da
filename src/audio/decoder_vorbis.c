/* libsndfile reads Ogg Vorbis too, but cannot halve its rate or keep its codebooks. */
#include "audio/decoder.h"
#include "audio/vorbis_setup.h"

#include <errno.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct {
    ByteReader *reader;
    int64_t position; /* in bytes */
    OggVorbis_File file;
    GBytes *headers; /* NULL until the first seek or read */
    bool has_decoded;
    bool has_failed; /* libvorbis must not be called again on codebooks that it has refused */
} VorbisState;

static size_t read_bytes(void *bytes, size_t item_size, size_t count, void *pointer)
{
    VorbisState *state = pointer;
    const size_t size = byte_reader_read(state->reader, state->position, bytes, item_size * count);
    state->position += (int64_t)size;
    errno = 0; /* which tells libvorbisfile an end from a fault */
    return size / item_size;
}

static int seek_byte(void *pointer, ogg_int64_t offset, int whence)
{
    VorbisState *state = pointer;
    offset += whence == SEEK_END ? state->reader->size : whence == SEEK_CUR ? state->position : 0;
    state->position = offset;
    return 0;
}

static long tell(void *state)
{
    return (long)((VorbisState *)state)->position;
}

static void close_file(void *pointer)
{
    VorbisState *state = pointer;
    if (state->has_decoded) {
        vorbis_block_clear(&state->file.vb);
        vorbis_dsp_clear(&state->file.vd);
        vorbis_setup_keep(g_steal_pointer(&state->headers), ov_info(&state->file, 0));
    }
    ov_clear(&state->file);
    g_bytes_unref(state->headers);
    g_free(state);
}

static void *open_file(ByteReader *reader, const Container *container, SoundFormat *format)
{
    (void)container;
    VorbisState *state = g_new0(VorbisState, 1);
    state->reader = reader;
    const ov_callbacks access = {read_bytes, seek_byte, NULL, tell};
    if (ov_open_callbacks(state, &state->file, NULL, 0, access) != 0 ||
        ov_streams(&state->file) != 1) {
        close_file(state);
        return NULL;
    }
    const vorbis_info *info = ov_info(&state->file, 0);
    const uint64_t frame_count = (uint64_t)MAX(ov_pcm_total(&state->file, 0), 0);
    *format = (SoundFormat){frame_count, (uint32_t)info->rate, (uint32_t)info->channels,
                            CODEC_OGG_VORBIS, .seeks_exactly = frame_count > 0};
    return state;
}

static bool halve_rate(void *state)
{
    return ov_halfrate(&((VorbisState *)state)->file, true) == 0;
}

/* libvorbisfile builds the codebooks at the first seek or read, unless they are there. */
static void prepare(VorbisState *state)
{
    if (state->headers)
        return;
    state->headers = vorbis_setup_read_headers(state->reader);
    vorbis_setup_reuse(state->headers, ov_info(&state->file, 0));
}

static bool seek_frame(void *pointer, uint64_t frame)
{
    VorbisState *state = pointer;
    prepare(state);
    state->has_failed = ov_pcm_seek(&state->file, (ogg_int64_t)frame) != 0;
    return !state->has_failed;
}

static size_t read_frames(void *pointer, float *interleaved, size_t max_frames, bool *is_damaged)
{
    VorbisState *state = pointer;
    prepare(state);
    const size_t stride = (size_t)ov_info(&state->file, 0)->channels;
    size_t done = 0;
    while (done < max_frames && !state->has_failed) {
        float **channels = NULL;
        const long count = ov_read_float(&state->file, &channels, (int)(max_frames - done), NULL);
        if (count == 0)
            break;
        if (count < 0) {
            *is_damaged = true;
            state->has_failed = count != OV_HOLE;
            continue;
        }
        for (size_t channel = 0; channel < stride; channel++)
            for (size_t i = 0; i < (size_t)count; i++)
                interleaved[(done + i) * stride + channel] = channels[channel][i];
        done += (size_t)count;
        state->has_decoded = true;
    }
    return done;
}

const Decoder VORBIS_DECODER = {open_file, halve_rate, seek_frame, read_frames, close_file};
