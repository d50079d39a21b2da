#include "features/excerpt.h"

Excerpt excerpt_of(const Audio *audio, size_t first_frame, size_t frame_count)
{
    const size_t start = MIN(first_frame * SAMPLES_PER_CS, audio->sample_count);
    const size_t count = MIN(frame_count * SAMPLES_PER_CS, audio->sample_count - start);
    float *samples = g_new(float, count + 1);
    audio_read(audio, (int64_t)start, count, samples);
    return (Excerpt){samples, count, frame_count};
}

void excerpt_clear(Excerpt *excerpt)
{
    g_clear_pointer(&excerpt->samples, g_free);
}
