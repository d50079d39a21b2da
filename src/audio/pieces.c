#include "audio/pieces.h"

#include "audio/converter.h"
#include "audio/packed.h"
#include "base/error.h"
#include "base/parallel.h"

enum {
    PIECE_MS = 16000,
    MARGIN_MS = 200, /* decoded on either side, so that the resampler leaves no seam */
    SAMPLES_PER_MS = AUDIO_RATE_HZ / 1000,
    PIECE_SAMPLES = PIECE_MS * SAMPLES_PER_MS,
};
G_STATIC_ASSERT(PIECE_SAMPLES % PACKED_BLOCK_SAMPLES == 0);

typedef struct {
    const AudioSource *source;
    Audio *audio;
    GError **faults; /* for each piece */
} Decoding;

/* A gap in compressed sound would show only as a shortfall at the end of the whole. */
bool pieces_suit(const AudioSource *source, const SoundFormat *format)
{
    return !audio_is_part(source) && format->seeks_exactly && !format->is_compressed &&
           format->frame_count > (uint64_t)MAX_UNPACKED_S * format->rate_hz;
}

static void decode_piece(size_t index, void *context)
{
    const Decoding *decoding = context;
    const Audio *whole = decoding->audio;
    const size_t first = index * PIECE_SAMPLES;
    const size_t lead_ms = index > 0 ? MARGIN_MS : 0;
    const size_t end_ms = (index + 1) * PIECE_MS + MARGIN_MS;
    AudioSource part = *decoding->source;
    part.start_ms = (uint32_t)(index * PIECE_MS - lead_ms);
    part.end_ms = end_ms * SAMPLES_PER_MS < whole->sample_count ? (uint32_t)end_ms : 0;
    g_autoptr(Audio) piece = audio_decode(&part, &decoding->faults[index]);
    const size_t count = MIN(whole->sample_count - first, PIECE_SAMPLES);
    for (size_t at = 0; piece && at < count; at += PACKED_BLOCK_SAMPLES) {
        float samples[PACKED_BLOCK_SAMPLES];
        audio_read(piece, (int64_t)(lead_ms * SAMPLES_PER_MS + at), PACKED_BLOCK_SAMPLES, samples);
        packed_write(&whole->blocks[(first + at) / PACKED_BLOCK_SAMPLES], samples,
                     PACKED_BLOCK_SAMPLES);
    }
}

Audio *pieces_decode(const AudioSource *source, const SoundFormat *format, size_t thread_count,
                     GError **error)
{
    g_autoptr(Audio) audio = g_new0(Audio, 1);
    audio->length_cs = checked_length_cs(format->frame_count, format->rate_hz, error);
    if (!audio->length_cs)
        return NULL;
    audio->sample_count = converted_count(format->frame_count, format->rate_hz);
    audio->blocks = g_try_new(PackedBlock, audio->sample_count / PACKED_BLOCK_SAMPLES + 1);
    if (!audio->blocks) {
        fail_for_memory(error);
        return NULL;
    }
    const size_t piece_count = (audio->sample_count - 1) / PIECE_SAMPLES + 1;
    g_autofree GError **faults = g_new0(GError *, piece_count);
    parallel_run(&(Parallel){piece_count, decode_piece, NULL, &(Decoding){source, audio, faults}},
                 thread_count);
    bool is_whole = true;
    for (size_t index = 0; index < piece_count; index++) {
        if (faults[index])
            g_propagate_error(is_whole ? error : NULL, faults[index]);
        is_whole = is_whole && !faults[index];
    }
    return is_whole ? g_steal_pointer(&audio) : NULL;
}
