#include "split/match.h"

enum { EDGE_CS = 8, LONGEST_PAUSE_CS = 500 };

static const float DEAD = -1e9F;

/* For each frame of a pause: at punctuation or a line's edge, and elsewhere. */
static const float CLAUSE_PAUSE_COST = 0.03F;
static const float OTHER_PAUSE_COST = 0.15F;

/* For a phoneme that is not heard, as at the end of a word or in fast speech. */
static const float DROP_COST = 10;

/* For each frame of words that an actor adds within a line. */
static const float AD_LIB_COST = 0.8F;

/* A false start seldom lacks only a line's last sounds, so each of those that it has costs this. */
static const float LAST_SOUND_COST = 8;
static const float LAST_SOUND_COUNT = 4;

/* A path ends this far behind the best one, and the search this far below its highest score. */
static const float BEAM = 80;
static const float GREATEST_FALL = 100;
static const float LEAST_GAIN = -40;

typedef struct {
    float scores[STATE_COUNT];
} PhonemeScores;

/* A word, and the gap before it in which a path may rest. A last place has only the gap. */
typedef struct {
    float gap;          /* the score of the best path that may enter the word with the next frame */
    size_t later_count; /* the phonemes of the words after it */
    PhonemeScores *nodes; /* the phonemes of each pronunciation in turn; NULL until a path comes */
} WordPlace;

typedef struct {
    const Transcription *transcription;
    WordPlace *places;
    size_t first; /* only the places from first to last hold live paths */
    size_t last;
    float best;
    float best_broken;
} MatchSearch;

typedef struct {
    float best;
    float broken; /* if the reading breaks off in the word */
    float leaving;
} WordScores;

static PhonemeScores *nodes_new(const TranscribedWord *word)
{
    size_t count = 0;
    for (size_t i = 0; i < word->pronunciation_count; i++)
        count += word->pronunciations[i].length;
    PhonemeScores *nodes = g_new(PhonemeScores, count);
    for (size_t i = 0; i < count; i++)
        nodes[i] = (PhonemeScores){{DEAD, DEAD, DEAD}};
    return nodes;
}

static float gain_of(Gains gains, size_t state, uint8_t phoneme)
{
    return (float)gains[state][phoneme] * (1.0F / GAIN_STEPS);
}

static WordScores advance_word(const TranscribedWord *word, WordPlace *place, Gains gains)
{
    if (!place->nodes)
        place->nodes = nodes_new(word);
    PhonemeScores *node = place->nodes;
    WordScores result = {DEAD, DEAD, DEAD};
    for (size_t way = 0; way < word->pronunciation_count; way++) {
        const Pronunciation *pronunciation = &word->pronunciations[way];
        float entering = place->gap;
        float leaving = DEAD;
        for (size_t i = 0; i < pronunciation->length; i++, node++) {
            const uint8_t phoneme = pronunciation->phonemes[i];
            float *scores = node->scores;
            const float left = scores[2];
            scores[2] = MAX(left, scores[1]) + gain_of(gains, 2, phoneme);
            scores[1] = MAX(scores[1], scores[0]) + gain_of(gains, 1, phoneme);
            scores[0] = MAX(scores[0], entering) + gain_of(gains, 0, phoneme);
            entering = MAX(left, entering - DROP_COST);
            leaving = MAX(scores[2], leaving - DROP_COST);
            const float best = MAX(MAX(scores[0], scores[1]), scores[2]);
            const float lack = (float)(place->later_count + pronunciation->length - 1 - i);
            result.best = MAX(result.best, best);
            result.broken =
                MAX(result.broken, best - LAST_SOUND_COST * MAX(LAST_SOUND_COUNT - lack, 0));
        }
        result.leaving = MAX(result.leaving, leaving);
    }
    return result;
}

/* What a frame in the gap before a word gains. A direction there may be any sound. */
static float gap_gain(const Transcription *transcription, size_t word, Gains gains)
{
    if (transcription_directs_before(transcription, word))
        return -CLAUSE_PAUSE_COST;
    const float resting = MIN(gain_of(gains, 0, PH_REST), 0);
    if (word == 0 || word == transcription->word_count)
        return resting - CLAUSE_PAUSE_COST;
    return MAX(resting, -AD_LIB_COST) -
           (transcription->words[word - 1].ends_clause ? CLAUSE_PAUSE_COST : OTHER_PAUSE_COST);
}

/* Also reaches the place after a speaker's label that starts at the word. */
static void reach(MatchSearch *search, size_t word, float score)
{
    const Transcription *transcription = search->transcription;
    const bool is_within_label = word > 0 && transcription->words[word - 1].is_label;
    size_t end = word;
    while (!is_within_label && end < transcription->word_count &&
           transcription->words[end].is_label)
        end++;
    search->places[word].gap = MAX(search->places[word].gap, score);
    search->places[end].gap = MAX(search->places[end].gap, score);
    search->last = MAX(search->last, end);
}

/* Goes backwards, so that each word is entered from its gap as the last frame left that. */
static void advance(MatchSearch *search, Gains gains)
{
    const Transcription *transcription = search->transcription;
    const float least = search->best - BEAM;
    size_t first_live = search->last;
    search->best = search->best_broken = DEAD;
    for (size_t word = search->last + 1; word-- > search->first;) {
        WordPlace *place = &search->places[word];
        WordScores scores = {DEAD, DEAD, DEAD};
        if (word < transcription->word_count)
            scores = advance_word(&transcription->words[word], place, gains);
        if (scores.leaving > least)
            reach(search, word + 1, scores.leaving);
        place->gap += gap_gain(transcription, word, gains);
        const float best = MAX(scores.best, place->gap);
        if (best > least)
            first_live = word;
        search->best = MAX(search->best, best);
        search->best_broken = MAX(search->best_broken, scores.broken);
    }
    search->first = first_live;
}

static void follow(MatchSearch *search, const Speech *speech, Match match, GArray *matches)
{
    uint32_t frame = speech_burst(speech, match.first_burst).start_cs;
    frame -= MIN(frame, MIN(EDGE_CS, speech_pause_cs(speech, match.first_burst) / 2));
    float highest = 0;
    for (uint32_t pause_cs = 0; pause_cs <= LONGEST_PAUSE_CS; match.last_burst++) {
        pause_cs = speech_pause_cs(speech, match.last_burst + 1);
        const Span burst = speech_burst(speech, match.last_burst);
        const size_t end = MIN(burst.end_cs + MIN(EDGE_CS, pause_cs / 2), speech->frame_count);
        match.spoken_cs += burst.end_cs - burst.start_cs;
        match.broken_gain = DEAD;
        for (; frame < end; frame++) {
            advance(search, speech->gains[frame]);
            highest = MAX(highest, search->best);
            if (search->best < highest - GREATEST_FALL)
                return;
            if (frame + 1 >= burst.end_cs)
                match.broken_gain = MAX(match.broken_gain, search->best_broken);
        }
        match.gain = search->places[search->transcription->word_count].gap;
        if (MAX(match.gain, match.broken_gain) > LEAST_GAIN)
            g_array_append_val(matches, match);
    }
}

void match_wording(const Speech *speech, const Transcription *transcription, guint wording,
                   guint first_burst, GArray *matches)
{
    MatchSearch search = {.transcription = transcription,
                          .places = g_new0(WordPlace, transcription->word_count + 1)};
    for (size_t word = transcription->word_count + 1, later_count = 0; word-- > 0;) {
        search.places[word] = (WordPlace){DEAD, later_count, NULL};
        if (word < transcription->word_count)
            later_count += transcription->words[word].pronunciations->length;
    }
    reach(&search, 0, 0);
    follow(&search, speech,
           (Match){.wording = wording, .first_burst = first_burst, .last_burst = first_burst},
           matches);
    for (size_t word = 0; word <= search.last; word++)
        g_free(search.places[word].nodes);
    g_free(search.places);
}
