#include "audio/audio.h"

#include "audio/compact.h"
#include "audio/converter.h"
#include "audio/part.h"
#include "audio/pieces.h"
#include "audio/transcode.h"
#include "files/file.h"

#include <string.h>
#include <xxhash.h>

/* A file above PROBED_BYTES may be past the limit on length, which is quicker told than hashed. */
enum { BLOCK_SAMPLES = 16384, PROBED_BYTES = 32 << 20 };

/* Half of this rate still holds all that the aligner hears, with room to spare. */
enum { MIN_HALVED_RATE_HZ = 44100 };

static Audio *convert(SoundFile *file, const SoundFormat *format, GError **error)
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

static Audio *decode(SoundFile *file, const SoundFormat *format, GError **error)
{
    SoundFormat heard = *format;
    if (format->rate_hz >= MIN_HALVED_RATE_HZ)
        sound_file_halve_rate(file, &heard);
    g_autoptr(Audio) audio = convert(file, &heard, error);
    if (audio && heard.rate_hz != format->rate_hz) /* half the frames may round otherwise */
        audio->length_cs = checked_length_cs(format->frame_count, format->rate_hz, error);
    return audio && audio->length_cs > 0 ? g_steal_pointer(&audio) : NULL;
}

Audio *audio_decode_on(const AudioSource *source, size_t thread_count, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = part_open(source, &format, error);
    if (!file)
        return NULL;
    /* If a piece fails, only reading on to the end tells whether sound was lost. */
    Audio *audio =
        pieces_suit(source, &format) ? pieces_decode(source, &format, thread_count) : NULL;
    return audio ? audio : decode(file, &format, error);
}

Audio *audio_decode(const AudioSource *source, GError **error)
{
    return audio_decode_on(source, 1, error);
}

bool audio_probe(const AudioSource *source, AudioInfo *info, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = part_open(source, &format, error);
    if (!file)
        return false;
    *info =
        (AudioInfo){0, format.rate_hz, format.channel_count, format.codec, format.is_extensible};
    if (format.frame_count > 0) {
        info->length_cs = checked_length_cs(format.frame_count, format.rate_hz, error);
    } else {
        g_autoptr(Audio) audio = decode(file, &format, error);
        info->length_cs = audio ? audio->length_cs : 0;
    }
    return info->length_cs > 0;
}

/* Samples count in steps of 2^-15, so that decoders which round otherwise mostly agree. */
static bool digest_part(const AudioSource *source, uint64_t *digest, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = part_open(source, &format, error);
    if (!file || !checked_length_cs(format.frame_count, format.rate_hz, error))
        return false;
    g_autofree float *block = g_new(float, BLOCK_SAMPLES);
    g_autofree int32_t *steps = g_new(int32_t, BLOCK_SAMPLES);
    *digest = format.rate_hz;
    const size_t block_frames = BLOCK_SAMPLES / format.channel_count;
    for (size_t count;
         (count = sound_file_read(file, block, block_frames) * format.channel_count);) {
        for (size_t i = 0; i < count; i++)
            steps[i] = block[i] > -65535 && block[i] < 65535 ? (int32_t)(block[i] * 32768) : 0;
        *digest = XXH3_64bits_withSeed(steps, count * sizeof *steps, *digest);
    }
    return sound_file_check_end(file, error);
}

bool audio_digest(const AudioSource *source, uint64_t *digest, GError **error)
{
    if (audio_is_part(source))
        return digest_part(source, digest, error);
    if (source->bytes) {
        *digest =
            XXH3_64bits(g_bytes_get_data(source->bytes, NULL), g_bytes_get_size(source->bytes));
        return true;
    }
    AudioInfo info;
    return (file_status(source->path).size <= PROBED_BYTES || audio_probe(source, &info, error)) &&
           file_digest(source->path, digest, error);
}

GBytes *audio_render(const AudioSource *source, const Rendering *rendering, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = part_open(source, &format, error);
    return file ? transcode(file, &format, rendering, error) : NULL;
}

Audio *audio_from_samples(const float *interleaved, size_t frame_count, uint32_t channel_count,
                          uint32_t rate_hz, GError **error)
{
    g_autoptr(Converter) converter = converter_new(rate_hz, channel_count, frame_count, error);
    if (!converter || (frame_count && !converter_add(converter, interleaved, frame_count, error)))
        return NULL;
    return converter_finish(converter, error);
}

void audio_read(const Audio *audio, int64_t first_sample, size_t count, float *samples)
{
    const size_t before = (size_t)CLAMP(-first_sample, 0, (int64_t)count);
    const size_t start = (size_t)CLAMP(first_sample, 0, (int64_t)audio->sample_count);
    const size_t inside = MIN(count - before, audio->sample_count - start);
    memset(samples, 0, before * sizeof *samples);
    if (audio->blocks)
        compact_read(audio->blocks, start, inside, samples + before);
    else
        memcpy(samples + before, audio->samples + start, inside * sizeof *samples);
    memset(samples + before + inside, 0, (count - before - inside) * sizeof *samples);
}

void audio_free(Audio *audio)
{
    if (!audio)
        return;
    g_free(audio->samples);
    g_free(audio->blocks);
    g_free(audio);
}
