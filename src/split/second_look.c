#include "split/second_look.h"

#include "split/adapt.h"
#include "split/found_takes.h"

/* Of sure takes: less teaches too little, and more teaches nothing new. */
static const float LEAST_TAUGHT_CS = 24000;
static const float MOST_TAUGHT_CS = 120000;

/* As speech_new takes it. A tuned hearing fits a right line more closely. */
static const float FIRST_TOLERANCE = 0.22F;
static const float TUNED_TOLERANCE = 0.12F;

static void add_known_frames(GArray *known, const Engine *engine, const char *path,
                             const Wordings *wordings, const FoundTake *take)
{
    const AudioSource part = {path, NULL, 10 * take->cut.start_cs, 10 * take->cut.end_cs};
    g_autoptr(Audio) audio = audio_decode(&part, NULL);
    g_autoptr(Timeline) timeline =
        audio ? engine_run(engine, audio, wordings->texts->pdata[take->wording],
                           wordings->languages->pdata[take->wording], NULL)
              : NULL;
    for (size_t i = 0; timeline && !timeline->suspect && i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        KnownFrame frame = {take->cut.start_cs + segment->start_cs, segment->phoneme};
        for (; frame.frame < MIN(take->cut.start_cs + segment->end_cs, take->cut.end_cs);
             frame.frame++)
            g_array_append_val(known, frame);
    }
}

/* From takes that are spread over the whole recording. Empty if there are too few. */
static GArray *find_known_frames(const Engine *engine, const char *path, const Wordings *wordings,
                                 Survey *survey)
{
    g_autoptr(GPtrArray) surveys = g_ptr_array_new();
    g_ptr_array_add(surveys, survey);
    g_autoptr(GArray) takes = found_takes_choose(surveys, wordings->transcriptions);
    float total_cs = 0;
    for (guint i = 0; i < takes->len; i++) {
        const FoundTake *take = &g_array_index(takes, FoundTake, i);
        total_cs += take->is_sure ? (float)(take->cut.end_cs - take->cut.start_cs) : 0;
    }
    GArray *known = g_array_new(false, false, sizeof(KnownFrame));
    for (guint i = 0; total_cs >= LEAST_TAUGHT_CS && i < takes->len; i++) {
        const FoundTake *take = &g_array_index(takes, FoundTake, i);
        if (take->is_sure && (float)known->len <= MOST_TAUGHT_CS * (float)i / (float)takes->len)
            add_known_frames(known, engine, path, wordings, take);
    }
    return known;
}

Survey *second_look_survey(const Engine *engine, const char *path, Hearing *hearing,
                           const Wordings *wordings, size_t thread_count)
{
    Survey *survey =
        survey_new(speech_new(hearing, FIRST_TOLERANCE), wordings->transcriptions, thread_count);
    g_autoptr(GArray) known = find_known_frames(engine, path, wordings, survey);
    if (known->len == 0)
        return survey;
    survey_free(survey);
    adapt_hearing(hearing, known);
    survey =
        survey_new(speech_new(hearing, TUNED_TOLERANCE), wordings->transcriptions, thread_count);
    survey->is_tuned = true;
    return survey;
}
