#include "library/result.h"

#include "base/error.h"
#include "export/boundary.h"
#include "quake/visemes.h"

typedef struct {
    LipsmithTimeline public; /* first, so that its address is the result's */
    Timeline *timeline;      /* owns the text */
    LipsmithPhoneme *phonemes;
    LipsmithWord *words;
    LipsmithEmotion *emotions;
    char *visemes;
} OwnedResult;

static const LipsmithBasis BASES[] = {
    [BASIS_TRANSCRIPT] = LIPSMITH_BASIS_TRANSCRIPT,
    [BASIS_RECOGNITION] = LIPSMITH_BASIS_RECOGNITION,
    [BASIS_PHONEMES] = LIPSMITH_BASIS_PHONEMES,
    [BASIS_VOCALISATION] = LIPSMITH_BASIS_VOCALISATION,
};

static uint32_t boundary_ms(const Timeline *timeline, size_t segment)
{
    return MS_PER_CS * timeline_boundary_cs(timeline, segment);
}

static LipsmithPhoneme *list_phonemes(const Timeline *timeline)
{
    LipsmithPhoneme *phonemes = g_new(LipsmithPhoneme, timeline->segment_count);
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        phonemes[i] = (LipsmithPhoneme){phoneme_name(segment->phoneme), boundary_ms(timeline, i),
                                        boundary_ms(timeline, i + 1),
                                        (float)segment->intensity / MAX_INTENSITY};
    }
    return phonemes;
}

static LipsmithWord *list_words(const Timeline *timeline)
{
    LipsmithWord *words = g_new(LipsmithWord, timeline->word_count);
    for (size_t i = 0; i < timeline->word_count; i++) {
        const TimedWord *word = &timeline->words[i];
        words[i] = (LipsmithWord){word->text, boundary_ms(timeline, word->first_segment),
                                  boundary_ms(timeline, word->first_segment + word->segment_count),
                                  word->confidence};
    }
    return words;
}

static LipsmithEmotion *list_emotions(const Timeline *timeline)
{
    LipsmithEmotion *emotions = g_new(LipsmithEmotion, timeline->cue_count);
    for (size_t i = 0; i < timeline->cue_count; i++) {
        const TimedCue *cue = &timeline->cues[i];
        emotions[i] = (LipsmithEmotion){cue->name, boundary_ms(timeline, cue->segment)};
    }
    return emotions;
}

LipsmithTimeline *publish_timeline(Timeline *timeline)
{
    OwnedResult *result = g_new(OwnedResult, 1);
    result->timeline = timeline;
    result->phonemes = list_phonemes(timeline);
    result->words = list_words(timeline);
    result->emotions = list_emotions(timeline);
    result->visemes = visemes_write(timeline);
    result->public = (LipsmithTimeline){
        .length_ms = boundary_ms(timeline, timeline->segment_count),
        .phonemes = result->phonemes,
        .phoneme_count = timeline->segment_count,
        .words = result->words,
        .word_count = timeline->word_count,
        .emotions = result->emotions,
        .emotion_count = timeline->cue_count,
        .notes = (const char *const *)timeline->notes->pdata,
        .note_count = timeline->notes->len,
        .visemes = result->visemes,
        .basis = BASES[timeline->basis],
        .confidence = timeline->confidence,
        .suspect = timeline->suspect,
    };
    return &result->public;
}

const Timeline *published_timeline(const LipsmithTimeline *timeline)
{
    return ((const OwnedResult *)timeline)->timeline;
}

void lipsmith_timeline_free(LipsmithTimeline *timeline)
{
    OwnedResult *result = (OwnedResult *)timeline;
    if (!result)
        return;
    timeline_free(result->timeline);
    g_free(result->phonemes);
    g_free(result->words);
    g_free(result->emotions);
    g_free(result->visemes);
    g_free(result);
}

static LipsmithErrorCode code_of(const GError *fault)
{
    switch (fault->domain == FAULT_DOMAIN ? fault->code : FAULT_INPUT) {
    case FAULT_USAGE:
        return LIPSMITH_ERROR_USAGE;
    case FAULT_LIMIT:
        return LIPSMITH_ERROR_LIMIT;
    case FAULT_MEMORY:
        return LIPSMITH_ERROR_MEMORY;
    case FAULT_MODEL:
        return LIPSMITH_ERROR_MODEL;
    default:
        return LIPSMITH_ERROR_INPUT;
    }
}

void publish_error(const GError *fault, LipsmithError *error)
{
    if (!fault || !error)
        return;
    error->code = code_of(fault);
    /* A path in the message may be any bytes, and a long message is cut between characters. */
    g_autofree char *valid = g_utf8_make_valid(fault->message, -1);
    const char *end = NULL;
    g_strlcpy(error->message, valid, sizeof error->message);
    g_utf8_validate(error->message, -1, &end);
    error->message[end - error->message] = '\0';
}
