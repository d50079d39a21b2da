#include "update/choice.h"

static const char *describe_source(TextSource source)
{
    static const char *const NAMES[] = {
        [TEXT_GIVEN] = "the transcript",        [TEXT_REMEMBERED] = "the transcript",
        [TEXT_DESCRIPTION] = "the description", [TEXT_SHADER] = "the shader's description",
        [TEXT_LITERAL] = "the subtitle",        [TEXT_SUBTITLE] = "the subtitle",
    };
    return NAMES[source];
}

Timeline *choice_align(Runner *runner, Result *result, const Audio *audio, LineTexts *texts,
                       bool *is_swapped)
{
    *is_swapped = false;
    g_autoptr(Timeline) likelier = runner_align(runner, result, audio, texts->likelier.transcript);
    if (!likelier || !texts->rival.transcript)
        return g_steal_pointer(&likelier);
    g_autoptr(Timeline) rival = runner_align(runner, result, audio, texts->rival.transcript);
    if (!rival)
        return NULL;
    *is_swapped = rival->confidence > likelier->confidence;
    if (*is_swapped)
        *texts = (LineTexts){texts->rival, texts->likelier};
    result_warn(result, "%s has other words than %s, which the mouth follows",
                describe_source(texts->rival.source), describe_source(texts->likelier.source));
    return *is_swapped ? g_steal_pointer(&rival) : g_steal_pointer(&likelier);
}

void choice_warn_if_remembered(Result *result, const Text *text)
{
    const Line *line = result->line;
    if (!result->entry->shader && !line->transcript && text->transcript &&
        text->source != TEXT_GIVEN)
        result_warn(result, "no transcript%s%s, so the text that the output holds is used",
                    line->transcript_path ? " in " : "",
                    line->transcript_path ? line->transcript_path : "");
}
