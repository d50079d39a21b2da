#include "align/hearing.h"

#include "base/error.h"

Hearing *hearing_from(Evidence *evidence, GError **error)
{
    g_autoptr(Hearing) hearing = g_new(Hearing, 1);
    hearing->frame_count = evidence->frame_count;
    hearing->power = g_steal_pointer(&evidence->power);
    hearing->log_odds = g_try_malloc_n(evidence->frame_count, sizeof *hearing->log_odds);
    if (!hearing->log_odds) {
        fail_for_memory(error);
        return NULL;
    }
    for (size_t frame = 0; frame < evidence->frame_count; frame++)
        for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++)
            hearing->log_odds[frame][phoneme] =
                MAX((float)-frame_cost(&evidence->frames[frame], phoneme) / COST_PER_NAT,
                    LEAST_LOG_ODDS);
    return g_steal_pointer(&hearing);
}

void hearing_free(Hearing *hearing)
{
    if (!hearing)
        return;
    g_free(hearing->log_odds);
    g_free(hearing->power);
    g_free(hearing);
}
