#include "update/first_stamps.h"

#include "text/language.h"
#include "update/wording.h"

typedef struct {
    const TrackStamp *stamp;
    const Performance *performance;
    bool is_given;
} Test;

static bool is_stamped(const Test *test, const char *transcript)
{
    Digest inputs = digest_of_inputs(test->performance, transcript);
    return inputs == test->stamp->inputs || (!test->is_given && inputs == test->stamp->mod_inputs);
}

/* Whether the string was made from `former`, and that speaks as `text` does. */
static bool was_made_from(const Test *test, const char *former, const Text *text)
{
    return text->transcript && is_stamped(test, former) &&
           digest_of_words(former) == digest_of_words(text->transcript);
}

bool first_stamp_is_current(Plan *plan, const Store *store, const Entry *entry,
                            const char *reference, const Performance *performance)
{
    const Text *likelier = &plan->texts.likelier;
    const Declaration *declaration = store_text_declaration(store, entry);
    const LanguageFile *file = store_subtitle_file(store, performance->language, reference);
    g_autofree char *given = text_lend_cues(entry_transcript(entry, performance->language),
                                            entry_transcript(entry, ENGLISH));
    g_autofree char *description =
        declaration && declaration->description ? token_text(declaration->description) : NULL;
    g_autofree char *bare = file ? language_file_text(file, reference) : NULL;
    g_autofree char *subtitle = text_lend_cues(bare, description);
    const Test test = {&plan->stamp, performance, given != NULL};

    g_auto(Text) described = text_describe(store, entry);
    bool follows_shader =
        described.source == TEXT_SHADER && g_strcmp0(described.transcript, description) != 0;

    /* That release gave a dub no text but its subtitle. */
    bool goes_by_subtitle =
        subtitle || (!language_is_english(performance->language) &&
                     description_standing(declaration, NULL) != STANDING_EDITED);
    /* What it would take for the text now. */
    bool is_as_it_was = store->project->mod
                            ? goes_by_subtitle && !follows_shader && is_stamped(&test, subtitle)
                            : digest_of_inputs(performance, given) == plan->stamp.inputs;
    if (is_as_it_was)
        return plan->keeps_old_stamp = true;

    /* If only punctuation has changed, the text as it was may still be in the files. */
    if (is_stamped(&test, likelier->transcript) || was_made_from(&test, description, likelier) ||
        was_made_from(&test, subtitle, likelier)) {
        plan->keeps_old_stamp = !test.is_given;
        return true;
    }
    const Text *rival = &plan->texts.rival;
    plan->holds_rival = was_made_from(&test, rival->transcript, rival) ||
                        was_made_from(&test, description, rival) ||
                        was_made_from(&test, subtitle, rival);
    return false;
}
