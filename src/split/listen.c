#include "split/listen.h"

#include "audio/sound_file.h"
#include "base/error.h"
#include "base/parallel.h"
#include "input/clock_time.h"
#include "split/levels.h"
#include "split/speech.h"

#include <string.h>

enum { PEAK_REACH_CS = 150, LEAD_IN_CS = 30, LONGEST_UTTERANCE_CS = 6000 };
enum { PART_CS = 60000 }; /* that is decoded at a time */

enum { PAUSE_CS = 35, SHORTEST_UTTERANCE_CS = 20 };

/* A frame is quiet this far below the speech around it, or this near to the background. */
static const float BELOW_PEAK_DB = 36;
static const float ABOVE_FLOOR_DB = 3;

typedef struct {
    Span span;
    GError *fault;
} SpokenSpan;

typedef struct {
    const Engine *engine;
    const Audio *audio; /* the part that is being heard */
    uint32_t part_start_cs;
    GArray *utterances;
    Hearing *hearing;
    size_t thread_count;
    Progress *progress;
} Listener;

static float *measure_levels(const Audio *audio, uint32_t length_cs)
{
    float *levels = g_new(float, length_cs);
    for (uint32_t frame = 0; frame < length_cs; frame++) {
        float samples[SAMPLES_PER_CS];
        audio_read(audio, (int64_t)frame * SAMPLES_PER_CS, SAMPLES_PER_CS, samples);
        float sum = 0;
        for (size_t i = 0; i < SAMPLES_PER_CS; i++)
            sum += samples[i] * samples[i];
        levels[frame] = sum / SAMPLES_PER_CS;
    }
    levels_from_power(levels, length_cs);
    return levels;
}

/* In the pause before the next utterance. */
static uint32_t utterance_end(const float *levels_db, const float *peaks_db, const float *floors_db,
                              uint32_t start, uint32_t count)
{
    const uint32_t limit = MIN(count, start + LONGEST_UTTERANCE_CS);
    uint32_t quiet_cs = 0;
    uint32_t loud_cs = 0;
    for (uint32_t frame = start; frame < limit; frame++) {
        if (levels_db[frame] <
            MAX(peaks_db[frame] - BELOW_PEAK_DB, floors_db[frame] + ABOVE_FLOOR_DB)) {
            quiet_cs++;
        } else if (quiet_cs >= PAUSE_CS && loud_cs >= SHORTEST_UTTERANCE_CS) {
            return frame - MIN(quiet_cs / 2, LEAD_IN_CS);
        } else {
            quiet_cs = 0;
            loud_cs++;
        }
    }
    return limit;
}

static GArray *find_utterances(const Audio *audio, uint32_t length_cs)
{
    g_autofree float *levels_db = measure_levels(audio, length_cs);
    g_autofree float *peaks_db = levels_peaks(levels_db, length_cs, PEAK_REACH_CS);
    g_autofree float *floors_db = levels_floors(levels_db, length_cs, PEAK_REACH_CS);
    GArray *utterances = g_array_new(false, false, sizeof(SpokenSpan));
    for (SpokenSpan next = {{0, 0}, NULL}; next.span.end_cs < length_cs;) {
        next.span.start_cs = next.span.end_cs;
        next.span.end_cs =
            utterance_end(levels_db, peaks_db, floors_db, next.span.start_cs, length_cs);
        g_array_append_val(utterances, next);
    }
    return utterances;
}

static void hear_utterance(size_t index, void *context)
{
    const Listener *listener = context;
    SpokenSpan *utterance = &g_array_index(listener->utterances, SpokenSpan, index);
    const size_t start = utterance->span.start_cs;
    const size_t length = utterance->span.end_cs - start;
    g_autofree float *samples = g_new(float, length *SAMPLES_PER_CS);
    audio_read(listener->audio, (int64_t)start * SAMPLES_PER_CS, length * SAMPLES_PER_CS, samples);
    g_autoptr(Audio) audio =
        audio_from_samples(samples, length * SAMPLES_PER_CS, 1, AUDIO_RATE_HZ, &utterance->fault);
    g_autoptr(Hearing) heard =
        audio ? engine_hear(listener->engine, audio, &utterance->fault) : NULL;
    if (!heard)
        return;
    const size_t frame = listener->part_start_cs + start;
    memcpy(listener->hearing->frames + frame, heard->frames, length * sizeof *heard->frames);
    memcpy(listener->hearing->power + frame, heard->power, length * sizeof *heard->power);
}

static bool note_progress(size_t index, void *context)
{
    const Listener *listener = context;
    const SpokenSpan *utterance = &g_array_index(listener->utterances, SpokenSpan, index);
    Progress *progress = listener->progress;
    progress->done_cs += utterance->span.end_cs - utterance->span.start_cs;
    if (progress->show) /* the last second stands for the search */
        progress->show(progress->done_cs / 100, progress->total_cs / 100 + 1);
    return !utterance->fault;
}

/* Moves `part_start_cs` on. The utterance that a part's end cuts short is left to the next part. */
static bool hear_part(Listener *listener, const Audio *audio, bool is_last, GError **error)
{
    g_autoptr(GArray) utterances =
        find_utterances(audio, MIN(audio->length_cs, (uint32_t)listener->hearing->frame_count -
                                                         listener->part_start_cs));
    const guint count = utterances->len - (!is_last && utterances->len > 1);
    listener->audio = audio;
    listener->utterances = utterances;
    parallel_run(&(Parallel){count, hear_utterance, note_progress, listener},
                 listener->thread_count);
    listener->part_start_cs += g_array_index(utterances, SpokenSpan, count - 1).span.end_cs;
    bool is_whole = true;
    for (guint i = 0; i < count; i++) {
        GError *fault = g_array_index(utterances, SpokenSpan, i).fault;
        if (fault)
            g_propagate_error(is_whole ? error : NULL, fault);
        is_whole &= !fault;
    }
    return is_whole;
}

bool listen_measure(const char *path, Extent *extent, GError **error)
{
    SoundFormat format;
    g_autoptr(SoundFile) file = sound_file_open(&(AudioSource){.path = path}, &format, error);
    if (!file)
        return false;
    const uint64_t length_cs = format.frame_count * 100 / MAX(format.rate_hz, 1);
    if (!format.seeks_exactly || length_cs <= PART_CS) {
        AudioInfo info = {0};
        const bool is_read = audio_probe(&(AudioSource){.path = path}, &info, error);
        *extent = (Extent){info.length_cs, false};
        return is_read;
    }
    *extent = (Extent){(uint32_t)length_cs, true};
    if (length_cs > MAX_SESSION_HOURS * 360000ULL)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "the recording is longer than the limit of %d hours; divide it",
                    MAX_SESSION_HOURS);
    return length_cs <= MAX_SESSION_HOURS * 360000ULL;
}

Hearing *listen_to(const Engine *engine, const char *path, Extent extent, size_t thread_count,
                   Progress *progress, GError **error)
{
    const uint32_t length_cs = extent.length_cs;
    g_autoptr(Hearing) hearing = hearing_new(length_cs, error);
    if (!hearing)
        return NULL;
    Listener listener = {
        .engine = engine, .hearing = hearing, .thread_count = thread_count, .progress = progress};
    for (bool is_last = false; !is_last;) {
        const uint32_t start_cs = listener.part_start_cs;
        is_last = !extent.has_parts || length_cs - start_cs <= PART_CS;
        const AudioSource part = {path, NULL, 10 * start_cs,
                                  is_last ? 0 : 10 * (start_cs + PART_CS)};
        g_autoptr(Audio) audio = audio_decode(&part, error);
        if (!audio || !hear_part(&listener, audio, is_last, error))
            return NULL;
    }
    hearing->frame_count = listener.part_start_cs;
    return g_steal_pointer(&hearing);
}
