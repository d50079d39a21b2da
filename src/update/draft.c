#include "update/draft.h"

#include "quake/visemes.h"
#include "text/labels.h"
#include "text/language.h"
#include "text/transcript.h"

#include <string.h>

bool draft_has_result(const Draft *draft)
{
    for (size_t i = 0; i < draft->step_count; i++)
        if (!draft->steps[i].result->fault)
            return true;
    return false;
}

const LineStep *draft_step(const Draft *draft, const char *language)
{
    for (size_t i = 0; i < draft->step_count; i++)
        if (strcmp(draft->steps[i].result->line->language, language) == 0)
            return &draft->steps[i];
    return NULL;
}

const LineStep *draft_lead(const Draft *draft)
{
    const LineStep *lead = NULL;
    for (size_t i = 0; i < draft->step_count; i++) {
        const Line *line = draft->steps[i].result->line;
        if (line->transcript && !line->fault && (!lead || language_is_english(line->language)))
            lead = &draft->steps[i];
    }
    return lead;
}

char *subtitle_of(const char *transcript, const char *visemes, const Track *track)
{
    if (!labels_exist(transcript))
        return transcript_subtitle(transcript);
    g_autofree char *stored = !visemes && track ? token_value(track->data) : NULL;
    g_autoptr(Timeline) timeline = visemes_read(visemes ? visemes : stored ? stored : "");
    g_autofree char *spoken = labels_remove_unspoken(transcript, timeline);
    return transcript_subtitle(spoken);
}

char *step_subtitle(const LineStep *step, const Store *store, const char *transcript)
{
    const Result *result = step->result;
    const Declaration *declaration = store_declaration(store, result->entry);
    return subtitle_of(transcript, step->visemes,
                       declaration_track(declaration, result->line->language));
}
