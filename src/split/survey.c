#include "split/survey.h"

#include "base/parallel.h"
#include "split/shortlist.h"

typedef struct {
    const Survey *survey;
    const GPtrArray *transcriptions;
    GArray *openings;
    GArray **found; /* the matches that start in each group of SHORTLIST_BURSTS bursts */
} Work;

static void match_group(size_t group, void *context)
{
    const Work *work = context;
    const Speech *speech = work->survey->speech;
    const guint first = (guint)group * SHORTLIST_BURSTS;
    g_autoptr(GPtrArray) lists = shortlist_wordings(speech, work->openings, first);
    work->found[group] = g_array_new(false, false, sizeof(Match));
    for (guint lane = 0; lane < lists->len; lane++) {
        const GArray *list = lists->pdata[lane];
        for (guint i = 0; i < list->len; i++) {
            const guint wording = g_array_index(list, guint, i);
            match_wording(speech, work->transcriptions->pdata[wording], wording, first + lane,
                          work->found[group]);
        }
    }
}

static bool gather_group(size_t group, void *context)
{
    const Work *work = context;
    g_autoptr(GArray) found = work->found[group];
    g_array_append_vals(work->survey->matches, found->data, found->len);
    return true;
}

Survey *survey_new(Speech *speech, const GPtrArray *transcriptions, size_t thread_count)
{
    Survey *survey = g_new(Survey, 1);
    *survey = (Survey){speech, g_array_new(false, false, sizeof(Match)), false};
    const size_t count = (survey->speech->bursts->len + SHORTLIST_BURSTS - 1) / SHORTLIST_BURSTS;
    g_autoptr(GArray) openings = shortlist_openings(transcriptions);
    g_autofree GArray **found = g_new(GArray *, count);
    Work work = {survey, transcriptions, openings, found};
    parallel_run(&(Parallel){count, match_group, gather_group, &work}, thread_count);
    g_clear_pointer(&survey->speech->gains, g_free);
    return survey;
}

void survey_free(Survey *survey)
{
    speech_free(survey->speech);
    g_array_unref(survey->matches);
    g_free(survey);
}
