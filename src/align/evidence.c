#include "align/evidence.h"

#include "base/error.h"
#include "base/parallel.h"
#include "features/echo.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_WHOLE_FRAMES = 800,
    SHORTEST_STRETCH_FRAMES = 200,
    LONGEST_STRETCH_FRAMES = 640,
    PAUSE_FRAMES = 24,
    FRAMES_WORTH_A_THREAD = 1500,
};

typedef struct {
    const Ear *ear;
    const Audio *audio;
    const Follower *follower;
    Evidence *evidence;
    GArray *starts;   /* of size_t: each stretch's first frame, and then the end */
    float take_power; /* 0 where one stretch is the whole take */
    GError **error;
    bool has_failed;
} Sitting;

/* Ends in the middle of the quietest pause within reach. */
static size_t stretch_length(const float *power, size_t frames_left)
{
    if (frames_left <= LONGEST_WHOLE_FRAMES)
        return frames_left;
    size_t best = SHORTEST_STRETCH_FRAMES;
    float least = INFINITY;
    for (size_t end = SHORTEST_STRETCH_FRAMES; end <= LONGEST_STRETCH_FRAMES; end += 4) {
        float sum = 0;
        for (size_t frame = end - PAUSE_FRAMES / 2; frame < end + PAUSE_FRAMES / 2; frame++)
            sum += power[frame];
        if (sum <= least) {
            least = sum;
            best = end;
        }
    }
    return best;
}

static void measure_piece(size_t index, void *context)
{
    const Sitting *sitting = context;
    const size_t first = index * LONGEST_WHOLE_FRAMES;
    const size_t count = MIN(sitting->evidence->frame_count - first, LONGEST_WHOLE_FRAMES);
    g_auto(Excerpt) excerpt = excerpt_of(sitting->audio, first, count);
    g_auto(Matrix) power = matrix_new(POWER_ROWS, count);
    loudness_measure(&excerpt, &power);
    memcpy(sitting->evidence->power + first, matrix_row(&power, POWER_FRAME),
           count * sizeof(float));
}

static void plan_stretches(Sitting *sitting, size_t thread_count)
{
    const Evidence *evidence = sitting->evidence;
    const size_t piece_count = (evidence->frame_count - 1) / LONGEST_WHOLE_FRAMES + 1;
    if (piece_count > 1) {
        parallel_run(&(Parallel){piece_count, measure_piece, NULL, sitting}, thread_count);
        sitting->take_power = loudness_reference(evidence->power, evidence->frame_count);
    }
    for (size_t first = 0; first < evidence->frame_count;
         first += stretch_length(evidence->power + first, evidence->frame_count - first))
        g_array_append_val(sitting->starts, first);
    g_array_append_vals(sitting->starts, &evidence->frame_count, 1);
}

static void hear_stretch(size_t index, void *context)
{
    const Sitting *sitting = context;
    const FrontEnd *front_end = &sitting->ear->front_end;
    const Evidence *evidence = sitting->evidence;
    const size_t first = g_array_index(sitting->starts, size_t, index);
    const size_t count = g_array_index(sitting->starts, size_t, index + 1) - first;
    g_auto(Excerpt) excerpt = excerpt_of(sitting->audio, first, count);
    g_auto(Matrix) power = matrix_new(POWER_ROWS, count);
    const float *frame_power = matrix_row(&power, POWER_FRAME);
    loudness_measure(&excerpt, &power);
    float *dry = echo_cancel(front_end->kernels, &excerpt, frame_power);
    if (dry) {
        g_free(excerpt.samples);
        excerpt.samples = dry;
        loudness_measure(&excerpt, &power);
    }
    memcpy(evidence->power + first, frame_power, count * sizeof(float));
    const float take_power =
        sitting->take_power > 0 ? sitting->take_power : loudness_reference(frame_power, count);
    g_auto(Features) features = front_end_run(front_end, &excerpt, &power, take_power);
    excerpt_clear(&excerpt);
    network_run(evidence->ear->network, front_end->kernels, &features, evidence->depth,
                evidence->frames + first);
}

static bool hand_on(size_t index, void *context)
{
    Sitting *sitting = context;
    const size_t ready_count = g_array_index(sitting->starts, size_t, index + 1);
    sitting->has_failed = !sitting->follower->follow(sitting->evidence, ready_count,
                                                     sitting->follower->context, sitting->error);
    return !sitting->has_failed;
}

bool evidence_gather(Evidence *evidence, const Ear *ear, Depth depth, const Audio *audio,
                     const Follower *follower, GError **error)
{
    const size_t frame_count = audio->length_cs;
    *evidence = (Evidence){
        .ear = ear,
        .depth = depth,
        .frame_count = frame_count,
        .frames = g_try_new(Frame, frame_count),
        .power = g_try_new(float, frame_count),
    };
    if (!evidence->frames || !evidence->power)
        return fail_for_memory(error);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(size_t));
    Sitting sitting = {ear, audio, follower, evidence, starts, 0, error, false};
    const size_t thread_count = CLAMP(frame_count / FRAMES_WORTH_A_THREAD, 1, ear->thread_count);
    plan_stretches(&sitting, thread_count);
    parallel_run(&(Parallel){starts->len - 1, hear_stretch, follower ? hand_on : NULL, &sitting},
                 thread_count);
    return !sitting.has_failed;
}

void evidence_clear(Evidence *evidence)
{
    g_clear_pointer(&evidence->frames, g_free);
    g_clear_pointer(&evidence->power, g_free);
}
