#include "run/rating.h"

#include <string.h>

/* A frame's cost is how unlikely the string's phonemes sound there. That depends on the voice and
 * on the network, so it is measured against chance: the cost of the same phonemes, moved along to
 * the wrong places. The share of that cost which the string saves is its fit: about 0.8 for its own
 * recording, and 0 for another. */

enum { SLACK_CS = 4, CHANCE_TRIALS = 8, FEWEST_MOVABLE_SOUNDS = 4 };
static const float MAX_COST = 6;
static const double LEAST_CHANCE = 5; /* so that a string of rest suits silence */
static const double NO_FIT = 0.1;
static const double FULL_FIT = 0.75;
static const float LEAST_CONFIDENCE = 0.5F;

typedef struct {
    const Hearing *hearing;
    size_t count; /* enough for the recording and for the string */
    uint8_t *phonemes;
} Frames;

static uint8_t *spread(const Timeline *timeline, size_t frame_count)
{
    uint8_t *phonemes = g_malloc0(frame_count);
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        for (size_t frame = segment->start_cs; frame < segment->end_cs; frame++)
            phonemes[frame] = (uint8_t)segment->phoneme;
    }
    return phonemes;
}

static float cost_of(const Hearing *hearing, size_t frame, uint8_t phoneme)
{
    if (frame >= hearing->frame_count)
        return phoneme == PH_REST ? 0 : MAX_COST;
    return MIN((float)frame_cost(&hearing->frames[frame], phoneme) / COST_PER_NAT, MAX_COST);
}

/* Each sound should be among the phonemes near it, and each phoneme among the sounds. */
static double sum_costs(const Frames *frames, size_t first, size_t end)
{
    double sum = 0;
    for (size_t frame = first; frame < end; frame++) {
        float of_sound = MAX_COST;
        float of_phoneme = MAX_COST;
        size_t last = MIN(frame + SLACK_CS, frames->count - 1);
        for (size_t other = frame - MIN(frame, SLACK_CS); other <= last; other++) {
            of_sound = MIN(of_sound, cost_of(frames->hearing, frame, frames->phonemes[other]));
            of_phoneme = MIN(of_phoneme, cost_of(frames->hearing, other, frames->phonemes[frame]));
        }
        sum += (of_sound + of_phoneme) / 2;
    }
    return sum;
}

/* Pauses stay where they are, as a dub shares them with its original. A cry of few sounds would be
 * the same when moved, so it gets other phonemes instead. */
static double find_chance(const Frames *frames, size_t *spoken_count)
{
    g_autofree uint8_t *spoken = g_malloc(frames->count);
    size_t count = 0;
    size_t sound_count = 0;
    for (size_t frame = 0; frame < frames->count; frame++) {
        if (frames->phonemes[frame] == PH_REST)
            continue;
        sound_count += count == 0 || spoken[count - 1] != frames->phonemes[frame];
        spoken[count++] = frames->phonemes[frame];
    }
    g_autofree uint8_t *moved = g_malloc0(frames->count);
    double sum = 0;
    for (size_t trial = 1; trial <= CHANCE_TRIALS; trial++) {
        size_t shift = count * (trial + 1) / (CHANCE_TRIALS + 3);
        size_t swap = sound_count < FEWEST_MOVABLE_SOUNDS ? 4 * trial : 0;
        for (size_t frame = 0, i = 0; i < count; frame++)
            if (frames->phonemes[frame] != PH_REST)
                moved[frame] = (uint8_t)(1 + (spoken[(i++ + shift) % count] - 1U + swap) %
                                                 (PHONEME_COUNT - 1));
        sum += sum_costs(&(Frames){frames->hearing, frames->count, moved}, 0, frames->count);
    }
    *spoken_count = count;
    return sum / CHANCE_TRIALS;
}

static float confidence_of(double cost, double chance)
{
    double fit = 1 - cost / (chance + LEAST_CHANCE);
    return (float)CLAMP((fit - NO_FIT) / (FULL_FIT - NO_FIT), 0, 1);
}

/* `words` is the timeline's own, or NULL. */
static float rate(const Timeline *timeline, const Hearing *hearing, TimedWord *words)
{
    size_t count = MAX(hearing->frame_count, timeline_length_cs(timeline));
    g_autofree uint8_t *phonemes = spread(timeline, count);
    Frames frames = {hearing, count, phonemes};
    size_t spoken_count = 0;
    double chance = find_chance(&frames, &spoken_count);
    double frame_chance = MIN(chance / (double)MAX(spoken_count, 1), MAX_COST);
    for (size_t i = 0; words && i < timeline->word_count; i++) {
        const Segment *first = &timeline->segments[words[i].first_segment];
        uint32_t end_cs = first[words[i].segment_count - 1].end_cs;
        words[i].confidence = confidence_of(sum_costs(&frames, first->start_cs, end_cs),
                                            frame_chance * (end_cs - first->start_cs));
    }
    return confidence_of(sum_costs(&frames, 0, count), chance);
}

void rating_rate(Timeline *timeline, const Hearing *hearing)
{
    timeline->confidence = rate(timeline, hearing, timeline->words);
    timeline->suspect = timeline->confidence < LEAST_CONFIDENCE;
}

bool rating_agrees(const Timeline *timeline, const Timeline *reference)
{
    size_t count = timeline_length_cs(reference);
    g_autofree uint8_t *phonemes = spread(reference, count);
    g_autofree Frame *heard = g_new(Frame, count);
    memset(heard, INT8_MAX, count * sizeof *heard);
    for (size_t frame = 0; frame < count; frame++)
        heard[frame].costs[0][phonemes[frame]] = 0;
    const Hearing hearing = {.frame_count = count, .frames = heard};
    return rate(timeline, &hearing, NULL) >= SAME_TAKE_CONFIDENCE;
}
