#include "update/acceptance.h"

#include "update/choice.h"

bool acceptance_is_in(const Declaration *declaration, Result *result, const LineTexts *texts,
                      const Runner *runner)
{
    const TrackStamp stamp = track_stamp(declaration, result->line->language);
    if (!stamp.is_accepted || !result_digest(result))
        return false;
    return stamp.speech == choice_digest(&stamp, result, &texts->likelier, runner) ||
           (texts->rival.transcript &&
            stamp.speech == choice_digest(&stamp, result, &texts->rival, runner));
}

bool acceptance_is_elsewhere(const Store *store, Result *result, const LineTexts *texts,
                             const Runner *runner)
{
    const Declaration *declaration = store_text_declaration(store, result->entry);
    return declaration != store_declaration(store, result->entry) &&
           acceptance_is_in(declaration, result, texts, runner);
}
