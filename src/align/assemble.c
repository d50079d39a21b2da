#include "align/assemble.h"

#include "align/confidence.h"

static void add_cues_before(Timeline *timeline, const Transcription *transcription, size_t word,
                            size_t segment)
{
    while (timeline->cue_count < transcription->cue_count &&
           transcription->cues[timeline->cue_count].word <= word) {
        timeline->cues[timeline->cue_count] =
            (TimedCue){g_strdup(transcription->cues[timeline->cue_count].name), segment};
        timeline->cue_count++;
    }
}

/* With no word to stand before, each cue keeps its relative place among the sounds. */
static void spread_cues(Timeline *timeline, const Transcription *transcription)
{
    for (size_t i = 0; i < transcription->cue_count; i++) {
        const size_t word = transcription->cues[i].word;
        size_t segment = word * (timeline->segment_count - 1) / MAX(transcription->word_count, 1);
        if (segment + 1 < timeline->segment_count && timeline->segments[segment].phoneme == PH_REST)
            segment++;
        add_cues_before(timeline, transcription, word, segment);
    }
}

static void add_word(Timeline *timeline, const Transcription *transcription,
                     const Evidence *evidence, const Step *steps, size_t count)
{
    add_cues_before(timeline, transcription, steps->word, timeline->segment_count);
    timeline->words[timeline->word_count++] = (TimedWord){
        .text = g_strdup(transcription->words[steps->word].text),
        .first_segment = timeline->segment_count,
        .segment_count = count,
        .confidence = confidence_of_word(evidence, transcription, steps, count),
    };
}

Timeline *assemble_timeline(const GArray *path, const Transcription *transcription,
                            const Evidence *evidence)
{
    Timeline *timeline = timeline_new();
    timeline->segments = g_new0(Segment, path->len);
    timeline->words = g_new(TimedWord, transcription->word_count);
    timeline->cues = g_new(TimedCue, transcription->cue_count);
    size_t after_words = 0;
    for (size_t i = 0; i < path->len; i++) {
        const Step *step = path_step(path, i);
        if (step->kind == STEP_WORD && timeline->segment_count >= after_words) {
            const size_t length = path_word_length(path, i);
            add_word(timeline, transcription, evidence, step, length);
            after_words = timeline->segment_count + length;
        }
        Segment *next = &timeline->segments[timeline->segment_count];
        if (timeline->segment_count > after_words && next[-1].phoneme == step->phoneme) {
            next[-1].end_cs = step->end_frame;
            continue;
        }
        *next = (Segment){step->phoneme, step->start_frame, step->end_frame, 0};
        timeline->segment_count++;
    }
    if (timeline->word_count > 0)
        add_cues_before(timeline, transcription, transcription->word_count, after_words);
    else
        spread_cues(timeline, transcription);
    return timeline;
}
