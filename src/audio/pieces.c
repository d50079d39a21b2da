#include "audio/pieces.h"

#include "audio/compact.h"
#include "audio/converter.h"
#include "base/parallel.h"

#include <stdatomic.h>

enum {
    PIECE_MS = 16000,
    MARGIN_MS = 200, /* decoded on either side, so that the resampler leaves no seam */
    SAMPLES_PER_MS = AUDIO_RATE_HZ / 1000,
    PIECE_SAMPLES = PIECE_MS * SAMPLES_PER_MS,
};
G_STATIC_ASSERT(PIECE_SAMPLES % COMPACT_BLOCK_SAMPLES == 0);

typedef struct {
    const AudioSource *source;
    Audio *audio;
    atomic_bool has_failed;
} Decoding;

bool pieces_suit(const AudioSource *source, const SoundFormat *format)
{
    return !audio_is_part(source) && format->seeks_exactly &&
           format->frame_count > (uint64_t)MAX_FLOATS_S * format->rate_hz;
}

static void decode_piece(size_t index, void *context)
{
    Decoding *decoding = context;
    const Audio *whole = decoding->audio;
    const size_t first = index * PIECE_SAMPLES;
    const size_t lead_ms = index > 0 ? MARGIN_MS : 0;
    const size_t end_ms = (index + 1) * PIECE_MS + MARGIN_MS;
    AudioSource part = *decoding->source;
    part.start_ms = (uint32_t)(index * PIECE_MS - lead_ms);
    part.end_ms = end_ms * SAMPLES_PER_MS < whole->sample_count ? (uint32_t)end_ms : 0;
    g_autoptr(Audio) piece = decoding->has_failed ? NULL : audio_decode(&part, NULL);
    if (!piece) {
        decoding->has_failed = true;
        return;
    }
    const size_t count = MIN(whole->sample_count - first, PIECE_SAMPLES);
    for (size_t at = 0; at < count; at += COMPACT_BLOCK_SAMPLES) {
        float samples[COMPACT_BLOCK_SAMPLES];
        audio_read(piece, (int64_t)(lead_ms * SAMPLES_PER_MS + at), COMPACT_BLOCK_SAMPLES, samples);
        compact_write(&whole->blocks[(first + at) / COMPACT_BLOCK_SAMPLES], samples,
                      COMPACT_BLOCK_SAMPLES);
    }
}

Audio *pieces_decode(const AudioSource *source, const SoundFormat *format, size_t thread_count)
{
    g_autoptr(Audio) audio = g_new0(Audio, 1);
    audio->length_cs = checked_length_cs(format->frame_count, format->rate_hz, NULL);
    if (!audio->length_cs)
        return NULL;
    audio->sample_count = converted_count(format->frame_count, format->rate_hz);
    audio->blocks = g_try_new(CompactBlock, audio->sample_count / COMPACT_BLOCK_SAMPLES + 1);
    if (!audio->blocks)
        return NULL;
    const size_t piece_count = (audio->sample_count - 1) / PIECE_SAMPLES + 1;
    Decoding decoding = {source, audio, false};
    parallel_run(&(Parallel){piece_count, decode_piece, NULL, &decoding}, thread_count);
    return decoding.has_failed ? NULL : g_steal_pointer(&audio);
}
