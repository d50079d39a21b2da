#include "audio/encoder.h"

#include "base/error.h"

#include <sndfile.h>

/* libvorbis keeps all that one call gives it on the stack. */
enum { BLOCK_SAMPLES = 4096 };

static const int FORMATS[] = {
    [SOUND_FORM_WAV_16_BIT] = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    [SOUND_FORM_OGG_VORBIS] = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    [SOUND_FORM_FLAC] = SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
};

typedef struct {
    GString *bytes;
    size_t position;
} Sink;

static sf_count_t get_size(void *sink)
{
    return (sf_count_t)((Sink *)sink)->bytes->len;
}

static sf_count_t tell(void *sink)
{
    return (sf_count_t)((Sink *)sink)->position;
}

static sf_count_t seek(sf_count_t offset, int whence, void *sink)
{
    offset += whence == SEEK_END ? get_size(sink) : whence == SEEK_CUR ? tell(sink) : 0;
    if (offset < 0 || offset > get_size(sink))
        return -1;
    ((Sink *)sink)->position = (size_t)offset;
    return offset;
}

static sf_count_t write_bytes(const void *bytes, sf_count_t size, void *pointer)
{
    Sink *sink = pointer;
    g_string_overwrite_len(sink->bytes, sink->position, bytes, (gssize)size);
    sink->position += (size_t)size;
    return size;
}

GBytes *audio_encode(const float *samples, size_t sample_count, uint32_t rate_hz, SoundForm form,
                     GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    Sink sink = {bytes, 0};
    SF_VIRTUAL_IO access = {get_size, seek, NULL, write_bytes, tell};
    SF_INFO info = {.samplerate = (int)rate_hz, .channels = 1, .format = FORMATS[form]};
    SNDFILE *encoder = sf_open_virtual(&access, SFM_WRITE, &info, &sink);
    bool is_whole = encoder != NULL;
    if (encoder)
        sf_command(encoder, SFC_SET_CLIPPING, NULL, SF_TRUE);
    for (size_t start = 0; is_whole && start < sample_count; start += BLOCK_SAMPLES) {
        const sf_count_t count = (sf_count_t)MIN(sample_count - start, BLOCK_SAMPLES);
        is_whole = sf_write_float(encoder, samples + start, count) == count;
    }
    if (encoder && sf_close(encoder) == 0 && is_whole)
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT, "libsndfile cannot write this sound at %u Hz",
                rate_hz);
    return NULL;
}
