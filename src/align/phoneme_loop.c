#include "align/phoneme_loop.h"

#include <math.h>

/* In the units of a score. */
static const float SPEECH_CHANGE_COST = 3.0F;
static const float VOCALISATION_CHANGE_COST = 7.0F;
static const float RARE_PHONEME_COST = 2.0F;

/* Vowels in a row that last this long are one held sound, not speech. */
enum { HELD_VOWEL_FRAMES = 45 };
enum { CLICK_FRAMES = 10 };

static float entry_cost(Phoneme phoneme, Repertoire repertoire)
{
    if (repertoire == REPERTOIRE_VOCALISATION) {
        const bool fits = phoneme == PH_REST || phoneme == PH_HH || phoneme_is_vowel(phoneme);
        const bool hums_or_hisses = phoneme == PH_M || phoneme == PH_S || phoneme == PH_SH;
        if (hums_or_hisses)
            return 3 * VOCALISATION_CHANGE_COST;
        return fits ? VOCALISATION_CHANGE_COST : INFINITY;
    }
    const bool is_rare = phoneme == PH_ZH || phoneme == PH_OY || phoneme == PH_UH ||
                         phoneme == PH_TH || phoneme == PH_JH || phoneme == PH_CH ||
                         phoneme == PH_AW || phoneme == PH_NG || phoneme == PH_REST;
    return SPEECH_CHANGE_COST + (is_rare ? RARE_PHONEME_COST : 0);
}

void phoneme_loop_start(PhonemeLoop *loop, Repertoire repertoire, uint32_t first_frame)
{
    *loop = (PhonemeLoop){.ending = {PH_REST, first_frame}};
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        loop->entry_costs[phoneme] = entry_cost(phoneme, repertoire);
        for (size_t state = 0; state < STATE_COUNT; state++)
            loop->scores[state][phoneme] = -INFINITY;
    }
}

static void advance_state(PhonemeLoop *loop, size_t state, const float *restrict arriving,
                          const uint32_t *restrict arriving_starts, const float *restrict sketches)
{
    for (size_t phoneme = 0; phoneme < PHONEME_COUNT; phoneme++) {
        const float staying = loop->scores[state][phoneme];
        const uint32_t starts[2] = {loop->start_frames[state][phoneme], arriving_starts[phoneme]};
        loop->start_frames[state][phoneme] = arriving[phoneme] > staying ? starts[1] : starts[0];
        loop->scores[state][phoneme] = MAX(arriving[phoneme], staying) +
                                       sketches[(phoneme * STATE_COUNT + state) * LANE_COUNT];
    }
}

static float best_of(const float *scores, size_t count)
{
    enum { CHAINS = 4 };
    float best[CHAINS] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i += CHAINS)
        for (size_t chain = 0; chain < CHAINS; chain++)
            best[chain] = MAX(best[chain], scores[i + chain]);
    return MAX(MAX(best[0], best[1]), MAX(best[2], best[3]));
}

float phoneme_loop_advance(PhonemeLoop *loop, const Scorer *scorer, uint32_t frame)
{
    const float *sketches = scorer_sketches(scorer) + frame % LANE_COUNT;
    float entering[PHONEME_COUNT];
    uint32_t now[PHONEME_COUNT];
    for (size_t phoneme = 0; phoneme < PHONEME_COUNT; phoneme++) {
        entering[phoneme] = loop->ending_score - loop->entry_costs[phoneme];
        now[phoneme] = frame;
    }
    for (size_t state = STATE_COUNT - 1; state > 0; state--)
        advance_state(loop, state, loop->scores[state - 1], loop->start_frames[state - 1],
                      sketches);
    advance_state(loop, 0, entering, now, sketches);

    const float *last_states = loop->scores[STATE_COUNT - 1];
    const float best_ending = best_of(last_states, PHONEME_COUNT);
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT && isfinite(best_ending); phoneme++) {
        if (last_states[phoneme] == best_ending) {
            loop->ending = (Ending){phoneme, loop->start_frames[STATE_COUNT - 1][phoneme]};
            break;
        }
    }
    float gain = best_ending;
    for (size_t state = 0; state + 1 < STATE_COUNT; state++)
        gain = fmaxf(gain, best_of(loop->scores[state], PHONEME_COUNT));
    for (size_t state = 0; state < STATE_COUNT; state++)
        for (size_t phoneme = 0; phoneme < PHONEME_COUNT; phoneme++)
            loop->scores[state][phoneme] -= gain;
    loop->ending_score = best_ending - gain;
    return gain;
}

static void find_endings(Scorer *scorer, const Step *stray, Repertoire repertoire, Ending *endings)
{
    PhonemeLoop loop;
    phoneme_loop_start(&loop, repertoire, stray->start_frame);
    for (uint32_t frame = stray->start_frame; frame < stray->end_frame; frame++) {
        if (frame % LANE_COUNT == 0 || frame == stray->start_frame)
            scorer_seek(scorer, frame - frame % LANE_COUNT, EFFORT_THOROUGH);
        phoneme_loop_advance(&loop, scorer, frame);
        *endings++ = loop.ending;
    }
}

/* Gives a run of vowels the one that fills most of it, if it is a held sound. */
static void level_vowels(Step *run, size_t count, Repertoire repertoire)
{
    const uint32_t frame_count = run[count - 1].end_frame - run[0].start_frame;
    if (repertoire == REPERTOIRE_SPEECH && frame_count < HELD_VOWEL_FRAMES)
        return;
    uint32_t totals[PHONEME_COUNT] = {0};
    Phoneme longest = run[0].phoneme;
    for (size_t i = 0; i < count; i++) {
        totals[run[i].phoneme] += step_frames(&run[i]);
        if (totals[run[i].phoneme] > totals[longest])
            longest = run[i].phoneme;
    }
    for (size_t i = 0; i < count; i++)
        run[i].phoneme = longest;
}

static void hold_vowels(const GArray *path, size_t first, Repertoire repertoire)
{
    while (first < path->len) {
        size_t end = first;
        while (end < path->len && phoneme_is_vowel(path_step(path, end)->phoneme))
            end++;
        if (end > first)
            level_vowels(path_step(path, first), end - first, repertoire);
        first = end + 1;
    }
}

/* A stop or a brief sound with no other beside it is a click, a shot or the start of a beep. */
static void silence_clicks(const GArray *path, size_t first)
{
    for (size_t i = first; i < path->len; i++) {
        Step *step = path_step(path, i);
        const bool is_brief = phoneme_is_stop(step->phoneme) || step_frames(step) <= CLICK_FRAMES;
        if (is_brief && (i == first || step[-1].phoneme == PH_REST) &&
            (i + 1 == path->len || step[1].phoneme == PH_REST))
            step->phoneme = PH_REST;
    }
}

void phoneme_loop_append(GArray *path, Scorer *scorer, const Step *stray, Repertoire repertoire)
{
    g_autofree Ending *endings = g_new0(Ending, step_frames(stray));
    find_endings(scorer, stray, repertoire, endings);
    const size_t first = path->len;
    for (uint32_t end_frame = stray->end_frame; end_frame > stray->start_frame;) {
        const Ending ending = endings[end_frame - 1 - stray->start_frame];
        const Step step = {stray->kind,        ending.phoneme, stray->word,
                           ending.start_frame, end_frame,      0};
        g_array_append_val(path, step);
        end_frame = ending.start_frame;
    }
    path_reverse_from(path, first);
    hold_vowels(path, first, repertoire);
    silence_clicks(path, first);
}
