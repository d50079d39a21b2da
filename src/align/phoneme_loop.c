#include "align/phoneme_loop.h"

#include <math.h>

/* In the units of a score. */
static const float SPEECH_CHANGE_COST = 3.0F;
static const float VOCALISATION_CHANGE_COST = 7.0F;
static const float RARE_PHONEME_COST = 2.0F;

/* Vowels in a row that last this long are one held sound, not speech. */
enum { HELD_VOWEL_FRAMES = 45 };

typedef struct {
    float score;
    uint32_t start_frame;
} Token;

/* The best step that ends with a frame. */
typedef struct {
    Phoneme phoneme;
    uint32_t start_frame;
} Ending;

static float entry_cost(Phoneme phoneme, Repertoire repertoire)
{
    if (repertoire == REPERTOIRE_VOCALISATION) {
        const bool fits = phoneme == PH_REST || phoneme == PH_HH || phoneme_is_vowel(phoneme);
        return fits ? VOCALISATION_CHANGE_COST : 3 * VOCALISATION_CHANGE_COST;
    }
    const bool is_rare = phoneme == PH_ZH || phoneme == PH_OY || phoneme == PH_UH ||
                         phoneme == PH_TH || phoneme == PH_JH || phoneme == PH_CH ||
                         phoneme == PH_AW || phoneme == PH_NG || phoneme == PH_REST;
    return SPEECH_CHANGE_COST + (is_rare ? RARE_PHONEME_COST : 0);
}

static void find_endings(Scorer *scorer, const Step *stray, Repertoire repertoire, Ending *endings)
{
    Token tokens[PHONEME_COUNT][STATE_COUNT];
    float costs[PHONEME_COUNT];
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        costs[phoneme] = entry_cost(phoneme, repertoire);
        for (size_t state = 0; state < STATE_COUNT; state++)
            tokens[phoneme][state] = (Token){-INFINITY, stray->start_frame};
    }
    float best_ending = 0;
    for (uint32_t frame = stray->start_frame; frame < stray->end_frame; frame++) {
        const size_t lane = frame % LANE_COUNT;
        if (lane == 0 || frame == stray->start_frame)
            scorer_seek(scorer, frame - lane);
        const float entering = best_ending;
        const float base = isfinite(entering) ? entering : 0; /* keeps the scores near 0 */
        Ending *ending = &endings[frame - stray->start_frame];
        *ending = (Ending){PH_REST, stray->start_frame};
        best_ending = -INFINITY;
        for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
            Token *states = tokens[phoneme];
            for (size_t state = STATE_COUNT; state-- > 0;) {
                const Token arriving =
                    state ? states[state - 1] : (Token){entering - costs[phoneme], frame};
                if (arriving.score > states[state].score)
                    states[state] = arriving;
                states[state].score += scorer_sketch(scorer, phoneme, state)[lane] - base;
            }
            if (states[STATE_COUNT - 1].score > best_ending) {
                best_ending = states[STATE_COUNT - 1].score;
                *ending = (Ending){phoneme, states[STATE_COUNT - 1].start_frame};
            }
        }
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

void phoneme_loop_append(GArray *path, Scorer *scorer, const Step *stray, Repertoire repertoire)
{
    g_autofree Ending *endings = g_new(Ending, step_frames(stray));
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
}
