#include "audio/audio.h"

#include "audio/converter.h"
#include "audio/sound_file.h"

enum { BLOCK_SAMPLES = 16384 };

static Audio *decode(SoundFile *file, const SoundFormat *format, GError **error)
{
    g_autoptr(Converter) converter =
        converter_new(format->rate_hz, format->channel_count, format->frame_count, error);
    if (!converter)
        return NULL;
    g_autofree float *block = g_new(float, BLOCK_SAMPLES);
    const size_t block_frames = BLOCK_SAMPLES / format->channel_count;
    for (size_t count = 0; (count = sound_file_read(file, block, block_frames)) > 0;)
        if (!converter_add(converter, block, count, error))
            return NULL;
    return sound_file_check_end(file, error) ? converter_finish(converter, error) : NULL;
}

Audio *audio_decode(const AudioSource *source, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = sound_file_open(source, &format, error);
    return file ? decode(file, &format, error) : NULL;
}

bool audio_probe(const AudioSource *source, AudioInfo *info, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = sound_file_open(source, &format, error);
    if (!file)
        return false;
    *info = (AudioInfo){0, format.rate_hz, format.channel_count, format.codec};
    if (format.frame_count > 0) {
        info->length_cs = checked_length_cs(format.frame_count, format.rate_hz, error);
    } else {
        g_autoptr(Audio) audio = decode(file, &format, error);
        info->length_cs = audio ? audio->length_cs : 0;
    }
    return info->length_cs > 0;
}

Audio *audio_from_samples(const float *interleaved, size_t frame_count, uint32_t channel_count,
                          uint32_t rate_hz, GError **error)
{
    g_autoptr(Converter) converter = converter_new(rate_hz, channel_count, frame_count, error);
    if (!converter || (frame_count && !converter_add(converter, interleaved, frame_count, error)))
        return NULL;
    return converter_finish(converter, error);
}

void audio_free(Audio *audio)
{
    if (audio)
        g_free(audio->samples);
    g_free(audio);
}
