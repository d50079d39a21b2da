/* A line is trusted when its phonemes fit, few were skipped, and little of its speech is outside
 * the transcript. The log odds were set by regression on right and swapped transcripts, and by
 * hand. */
#include "align/confidence.h"

#include <math.h>

static const float LOG_ODDS_OF_A_PERFECT_FIT = 8.6F;
static const float LOG_ODDS_PER_PHONEME_NAT = 2.8F; /* of the mean of the phonemes' mean costs */
static const float LOG_ODDS_PER_FRAME_NAT = 1.5F;   /* of the mean cost of the words' frames */
static const float LOG_ODDS_OF_SILENCE = 10.0F;     /* of words on a noise that is not a voice */
static const float LOG_ODDS_OF_SKIPPING_ALL = 12.0F;
static const float LOG_ODDS_OF_STRAYING_ONLY = 6.4F;
/* Divided by the root of the number of phonemes: a few that only stand in for another language's
 * are thin evidence. */
static const float FOREIGN_LOG_ODDS = 5.0F;
/* The words are set aside when the line's log odds are below the first, divided likewise, and
 * those of the words that were found are below the second. */
static const float HOPELESS_LOG_ODDS = -11.0F;
static const float HOPELESS_WORD_LOG_ODDS = 3.0F;

/* An accent turns a sound into one that looks the same, so any of these fits for the others. Each
 * leads to the next, in a ring. */
// clang-format off
static const Phoneme NEXT_OF_KIN[PHONEME_COUNT] = {
    [PH_P] = PH_B, [PH_B] = PH_P,   [PH_T] = PH_D, [PH_D] = PH_T,   [PH_K] = PH_G, [PH_G] = PH_K,
    [PH_F] = PH_V, [PH_V] = PH_F,   [PH_S] = PH_Z, [PH_Z] = PH_S,   [PH_TH] = PH_DH, [PH_DH] = PH_TH,
    [PH_SH] = PH_ZH, [PH_ZH] = PH_CH, [PH_CH] = PH_JH, [PH_JH] = PH_SH,
    [PH_M] = PH_M,   [PH_L] = PH_L,   [PH_HH] = PH_HH,
    [PH_N] = PH_NG, [PH_NG] = PH_N,   [PH_R] = PH_ER, [PH_ER] = PH_R,   [PH_IY] = PH_Y, [PH_Y] = PH_IY,
    [PH_AA] = PH_AE, [PH_AE] = PH_AH, [PH_AH] = PH_AY, [PH_AY] = PH_AW, [PH_AW] = PH_AA,
    [PH_EH] = PH_EY, [PH_EY] = PH_IH, [PH_IH] = PH_EH,
    [PH_AO] = PH_OW, [PH_OW] = PH_OY, [PH_OY] = PH_AO,
    [PH_UH] = PH_UW, [PH_UW] = PH_W, [PH_W] = PH_UH,
};
// clang-format on

/* However well the rest fits, this much in a row that differs from the transcript makes it suspect.
 */
enum { LONG_STRAY_FRAMES = 150, LONG_SKIP_PHONEMES = 16 };
static const float DEPARTING_CONFIDENCE = 0.4F;

static const float SURE_CONFIDENCE = 0.9F;
static const float SURE_STRAY_SHARE = 0.04F; /* a stray may be music that sounds like a voice */

typedef struct {
    float phoneme_nats; /* each one's mean, summed */
    float frame_nats;
    size_t phoneme_count;
    size_t frame_count;
    size_t silent_count; /* frames that sound most like rest */
} Fit;

typedef struct {
    size_t total;
    size_t longest;
} Departures;

static float logistic(float log_odds)
{
    return 1 / (1 + expf(-log_odds));
}

static float share(size_t part, size_t rest)
{
    return (float)part / (float)MAX(part + rest, 1);
}

static Cost cost_of_kin(const Evidence *evidence, const Step *step)
{
    Cost least = INT32_MAX;
    Phoneme kin = step->phoneme;
    do {
        Cost cost = 0;
        for (size_t frame = step->start_frame; frame < step->end_frame; frame++)
            cost += frame_cost(&evidence->frames[frame], kin);
        least = MIN(least, cost);
        kin = NEXT_OF_KIN[kin];
    } while (kin != step->phoneme);
    return least;
}

static void add_fit(Fit *fit, const Evidence *evidence, const Transcription *transcription,
                    const Step *step)
{
    /* A held word's spelling is only a hint, so any sound of a voice fits it. */
    const bool is_held = transcription->words[step->word].drawn_out &&
                         2 * spoken_frames(evidence, step) > step_frames(step);
    const Cost cost = is_held ? 0 : cost_of_kin(evidence, step);
    fit->frame_nats += (float)cost / COST_PER_NAT;
    fit->phoneme_nats += (float)cost / COST_PER_NAT / (float)step_frames(step);
    fit->frame_count += step_frames(step);
    fit->phoneme_count++;
    for (size_t frame = step->start_frame; frame < step->end_frame; frame++)
        fit->silent_count += frame_cost(&evidence->frames[frame], PH_REST) == 0;
}

static float log_odds_of(const Fit *fit)
{
    const float silent_share = (float)fit->silent_count / (float)fit->frame_count;
    return LOG_ODDS_OF_A_PERFECT_FIT - LOG_ODDS_OF_SILENCE * silent_share * silent_share -
           LOG_ODDS_PER_PHONEME_NAT * fit->phoneme_nats / (float)fit->phoneme_count -
           LOG_ODDS_PER_FRAME_NAT * fit->frame_nats / (float)fit->frame_count;
}

static void add_departure(Departures *departures, size_t size)
{
    departures->total += size;
    departures->longest = MAX(departures->longest, size);
}

size_t spoken_frames(const Evidence *evidence, const Step *stray)
{
    size_t count = 0;
    for (size_t frame = stray->start_frame; frame < stray->end_frame; frame++)
        count += frame_cost(&evidence->frames[frame], PH_REST) > COST_PER_NAT;
    return count;
}

float confidence_of_word(const Evidence *evidence, const Transcription *transcription,
                         const Step *steps, size_t step_count)
{
    Fit fit = {0};
    for (size_t i = 0; i < step_count; i++)
        add_fit(&fit, evidence, transcription, &steps[i]);
    /* One word says less than a line. */
    return logistic(log_odds_of(&fit) / 2);
}

Trust confidence_of_line(const Evidence *evidence, const GArray *path,
                         const Transcription *transcription)
{
    Fit fit = {0};
    Departures skips = {0};
    Departures strays = {0};
    size_t next_word = 0;
    for (size_t i = 0; i < path->len; i++) {
        const Step *step = path_step(path, i);
        if (step->kind == STEP_STRAY && !transcription_directs_before(transcription, step->word))
            add_departure(&strays, spoken_frames(evidence, step));
        if (step->kind != STEP_WORD)
            continue;
        add_departure(&skips, transcription_count_phonemes(transcription, next_word, step->word));
        next_word = step->word + 1;
        add_fit(&fit, evidence, transcription, step);
    }
    add_departure(
        &skips, transcription_count_phonemes(transcription, next_word, transcription->word_count));
    if (fit.phoneme_count == 0)
        return (Trust){.is_hopeless = true};
    const float thinness = 1 / sqrtf((float)(fit.phoneme_count + skips.total));
    const float word_log_odds =
        log_odds_of(&fit) + (transcription->foreign ? FOREIGN_LOG_ODDS * thinness : 0);
    const float stray_share = share(strays.total, fit.frame_count);
    const float log_odds = word_log_odds -
                           LOG_ODDS_OF_SKIPPING_ALL * share(skips.total, fit.phoneme_count) -
                           LOG_ODDS_OF_STRAYING_ONLY * stray_share;
    const bool departs = strays.longest >= LONG_STRAY_FRAMES || skips.longest >= LONG_SKIP_PHONEMES;
    return (Trust){
        .is_sure = logistic(log_odds) >= SURE_CONFIDENCE && stray_share < SURE_STRAY_SHARE,
        .confidence = MIN(logistic(log_odds), departs ? DEPARTING_CONFIDENCE : 1),
        .is_hopeless =
            log_odds < HOPELESS_LOG_ODDS * thinness && word_log_odds < HOPELESS_WORD_LOG_ODDS,
    };
}

static float probability_of(const Frame *frame, Phoneme phoneme, const float *odds_of_cost)
{
    float own = 0;
    float total = 0;
    for (size_t state = 0; state < STATE_COUNT; state++) {
        own += odds_of_cost[frame->costs[state][phoneme]];
        for (size_t other = 0; other < PHONEME_COUNT; other++)
            total += odds_of_cost[frame->costs[state][other]];
    }
    return own / total;
}

float confidence_of_sounds(const Evidence *evidence, const GArray *path)
{
    float odds_of_cost[QUAD_MOST + 1];
    for (Cost cost = 0; cost <= QUAD_MOST; cost++)
        odds_of_cost[cost] = expf((float)-cost / COST_PER_NAT);
    float sum = 0;
    size_t count = 0;
    for (size_t i = 0; i < path->len; i++) {
        const Step *step = path_step(path, i);
        if (step->phoneme == PH_REST && path->len > 1)
            continue;
        const Frame *middle = &evidence->frames[(step->start_frame + step->end_frame) / 2];
        sum += probability_of(middle, step->phoneme, odds_of_cost);
        count++;
    }
    return sum / (float)MAX(count, 1);
}
