#include "split/shortlist.h"

#include <string.h>

/* Bursts are compared LANES at a time, in steps of STEP_CS, with gains in whole numbers. */
enum {
    LANES = SHORTLIST_BURSTS,
    STEP_CS = 3,
    STEP_COUNT = 96,
    OPENING_PHONEMES = 24,
    UNITS_PER_GAIN = 4
};
enum { UNREACHED = -16000, MOST_LISTED = 64 };

/* A list holds the best few, and any others whose gain is this near to the best. */
enum { LEAST_LISTED = 12, LISTED_MARGIN = 10 };

enum { ENDING_CS = 9, MID_BURST_COST = 60, UNFINISHED_COST = 15 };

typedef int16_t Lanes[LANES];

/* The gains of what follows the start of LANES bursts, without the pauses. */
typedef struct {
    Lanes gains[PHONEME_COUNT][STEP_COUNT];
    Lanes endings[STEP_COUNT]; /* 0 where a reading may end, else far less */
} Window;

typedef struct {
    uint8_t phonemes[OPENING_PHONEMES];
    size_t length;
    guint wording;
} Opening;

typedef struct {
    int16_t score;
    guint wording;
} Score;

static void add_opening(GArray *openings, const GPtrArray *transcriptions, guint index,
                        size_t first_word)
{
    const Transcription *transcription = transcriptions->pdata[index];
    Opening opening = {.wording = index};
    for (size_t word = first_word; word < transcription->word_count; word++) {
        const Pronunciation *likeliest = transcription->words[word].pronunciations;
        for (size_t i = 0; i < likeliest->length && opening.length < OPENING_PHONEMES; i++)
            opening.phonemes[opening.length++] = likeliest->phonemes[i];
    }
    if (opening.length > 0)
        g_array_append_val(openings, opening);
}

/* A line with a speaker's label has two. */
GArray *shortlist_openings(const GPtrArray *transcriptions)
{
    GArray *openings = g_array_new(false, false, sizeof(Opening));
    for (guint i = 0; i < transcriptions->len; i++) {
        const Transcription *transcription = transcriptions->pdata[i];
        size_t first = 0;
        while (first < transcription->word_count && transcription->words[first].is_label)
            first++;
        add_opening(openings, transcriptions, i, 0);
        if (first > 0)
            add_opening(openings, transcriptions, i, first);
    }
    return openings;
}

static int best_state_gain(Gains gains, size_t phoneme)
{
    return MAX(MAX(gains[0][phoneme], gains[1][phoneme]), gains[2][phoneme]);
}

static void fill_lane(Window *window, size_t lane, const Speech *speech, size_t burst)
{
    uint32_t frame = 0;
    for (size_t step = 0; step < STEP_COUNT; step++, frame += STEP_CS) {
        while (burst < speech->bursts->len && frame >= speech_burst(speech, burst).end_cs)
            burst++;
        int sums[PHONEME_COUNT] = {0};
        if (burst < speech->bursts->len) {
            frame = MAX(frame, speech_burst(speech, burst).start_cs);
            for (size_t i = frame; i < MIN(frame + STEP_CS, speech->frame_count); i++)
                for (size_t p = 0; p < PHONEME_COUNT; p++)
                    sums[p] += best_state_gain(speech->gains[i], p);
        }
        const bool may_end = burst >= speech->bursts->len || step + 1 == STEP_COUNT ||
                             frame + ENDING_CS >= speech_burst(speech, burst).end_cs;
        window->endings[step][lane] = may_end ? 0 : -MID_BURST_COST * UNITS_PER_GAIN;
        for (size_t p = 0; p < PHONEME_COUNT; p++)
            window->gains[p][step][lane] =
                (int16_t)CLAMP(sums[p] * UNITS_PER_GAIN / GAIN_STEPS, -120, 120);
    }
}

static inline void advance(int16_t *restrict path, int16_t *restrict entering,
                           int16_t *restrict best, const int16_t *restrict gains,
                           const int16_t *restrict endings)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const int16_t left = path[lane];
        path[lane] = (int16_t)(MAX(left, entering[lane]) + gains[lane]);
        entering[lane] = left;
        const int16_t ended = (int16_t)(path[lane] + endings[lane]);
        best[lane] = MAX(best[lane], ended);
    }
}

/* The best score of the opening, or at a cost of any start of it. */
static void score_opening(const Window *window, const Opening *opening, Lanes best)
{
    static const Lanes ANYWHERE[STEP_COUNT] = {{0}};
    Lanes before[STEP_COUNT]; /* of the paths that leave the phoneme before as a step begins */
    for (size_t step = 0; step < STEP_COUNT; step++)
        for (size_t lane = 0; lane < LANES; lane++)
            before[step][lane] = (int16_t)(-UNITS_PER_GAIN * (int)step);
    for (size_t lane = 0; lane < LANES; lane++)
        best[lane] = UNREACHED;
    for (size_t i = 0; i < opening->length; i++) {
        const int cost = i + 1 == opening->length ? UNFINISHED_COST * UNITS_PER_GAIN : 0;
        const Lanes *endings = i + 1 == OPENING_PHONEMES ? ANYWHERE : window->endings;
        Lanes path;
        for (size_t lane = 0; lane < LANES; lane++) {
            path[lane] = UNREACHED;
            best[lane] = (int16_t)(best[lane] - cost);
        }
        for (size_t step = i; step < STEP_COUNT; step++)
            advance(path, before[step], best, window->gains[opening->phonemes[i]][step],
                    endings[step]);
    }
}

/* Keeps the best MOST_LISTED, in order. */
static void offer(GArray *ranking, Score ranked)
{
    guint place = ranking->len;
    while (place > 0 && g_array_index(ranking, Score, place - 1).score < ranked.score)
        place--;
    if (place == MOST_LISTED)
        return;
    g_array_insert_val(ranking, place, ranked);
    g_array_set_size(ranking, MIN(ranking->len, MOST_LISTED));
}

static GArray *choose(const GArray *ranking)
{
    GArray *chosen = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < ranking->len; i++) {
        const Score *ranked = &g_array_index(ranking, Score, i);
        if (i < LEAST_LISTED || ranked->score >= g_array_index(ranking, Score, 0).score -
                                                     LISTED_MARGIN * UNITS_PER_GAIN)
            g_array_append_val(chosen, ranked->wording);
    }
    return chosen;
}

GPtrArray *shortlist_wordings(const Speech *speech, const GArray *openings, size_t first_burst)
{
    g_autofree Window *window = g_new(Window, 1);
    GArray *ranking[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        fill_lane(window, lane, speech, first_burst + lane);
        ranking[lane] = g_array_new(false, false, sizeof(Score));
    }
    for (guint i = 0; i < openings->len; i++) {
        const Opening *opening = &g_array_index(openings, Opening, i);
        Lanes scores;
        score_opening(window, opening, scores);
        for (size_t lane = 0; lane < LANES; lane++)
            offer(ranking[lane], (Score){scores[lane], opening->wording});
    }
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (size_t lane = 0; lane < LANES; lane++) {
        if (first_burst + lane < speech->bursts->len)
            g_ptr_array_add(lists, choose(ranking[lane]));
        g_array_unref(ranking[lane]);
    }
    return lists;
}
