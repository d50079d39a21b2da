#include "audio/encoder.h"

#include "audio/ogg_seal.h"
#include "base/error.h"

#include <sndfile.h>

/* libvorbis keeps all that one call gives it on the stack. */
enum { BLOCK_SAMPLES = 4096 };

static const int FORMATS[] = {
    [SOUND_FORM_WAV_16_BIT] = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    [SOUND_FORM_OGG_VORBIS] = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    [SOUND_FORM_FLAC] = SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
};

struct Encoder {
    GString *bytes;
    size_t position;
    SNDFILE *file;
    SoundForm form;
    bool has_failed;
};

static sf_count_t get_size(void *sink)
{
    return (sf_count_t)((Encoder *)sink)->bytes->len;
}

static sf_count_t tell(void *sink)
{
    return (sf_count_t)((Encoder *)sink)->position;
}

static sf_count_t seek(sf_count_t offset, int whence, void *sink)
{
    offset += whence == SEEK_END ? get_size(sink) : whence == SEEK_CUR ? tell(sink) : 0;
    if (offset < 0 || offset > get_size(sink))
        return -1;
    ((Encoder *)sink)->position = (size_t)offset;
    return offset;
}

static sf_count_t write_bytes(const void *bytes, sf_count_t size, void *pointer)
{
    Encoder *sink = pointer;
    g_string_overwrite_len(sink->bytes, sink->position, bytes, (gssize)size);
    sink->position += (size_t)size;
    return size;
}

Encoder *encoder_new(uint32_t rate_hz, SoundForm form, const char *comment, GError **error)
{
    g_autoptr(Encoder) encoder = g_new(Encoder, 1);
    *encoder = (Encoder){.bytes = g_string_new(NULL), .form = form};
    SF_VIRTUAL_IO access = {get_size, seek, NULL, write_bytes, tell};
    SF_INFO info = {.samplerate = (int)rate_hz, .channels = 1, .format = FORMATS[form]};
    encoder->file = sf_open_virtual(&access, SFM_WRITE, &info, encoder);
    if (!encoder->file) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "libsndfile cannot write this sound at %u Hz", rate_hz);
        return NULL;
    }
    if (comment)
        sf_set_string(encoder->file, SF_STR_COMMENT, comment);
    sf_command(encoder->file, SFC_SET_CLIPPING, NULL, SF_TRUE);
    return g_steal_pointer(&encoder);
}

void encoder_free(Encoder *encoder)
{
    if (!encoder)
        return;
    if (encoder->file)
        sf_close(encoder->file);
    if (encoder->bytes)
        g_string_free(encoder->bytes, TRUE);
    g_free(encoder);
}

void encoder_add(Encoder *encoder, const float *samples, size_t sample_count)
{
    for (size_t start = 0; start < sample_count; start += BLOCK_SAMPLES) {
        const sf_count_t count = (sf_count_t)MIN(sample_count - start, BLOCK_SAMPLES);
        encoder->has_failed |= sf_write_float(encoder->file, samples + start, count) != count;
    }
}

GBytes *encoder_finish(Encoder *encoder, GError **error)
{
    if (sf_close(g_steal_pointer(&encoder->file)) != 0 || encoder->has_failed) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_OUTPUT,
                            "libsndfile cannot write this sound");
        return NULL;
    }
    if (encoder->form == SOUND_FORM_OGG_VORBIS)
        ogg_seal((uint8_t *)encoder->bytes->str, encoder->bytes->len);
    return g_string_free_to_bytes(g_steal_pointer(&encoder->bytes));
}

GBytes *audio_encode(const float *samples, size_t sample_count, uint32_t rate_hz, SoundForm form,
                     GError **error)
{
    g_autoptr(Encoder) encoder = encoder_new(rate_hz, form, NULL, error);
    if (!encoder)
        return NULL;
    encoder_add(encoder, samples, sample_count);
    return encoder_finish(encoder, error);
}
