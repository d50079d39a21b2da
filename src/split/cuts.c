#include "split/cuts.h"

#include <math.h>

enum { LEAD_IN_CS = 15, LEAD_OUT_CS = 20 };

/* A breath, a soft consonant or an echo may go on for this long past the speech that was heard,
 * with dips as long as a stop's closure. */
enum { LONGEST_TAIL_CS = 60, LONGEST_DIP_CS = 15, FLOOR_REACH_CS = 100 };
static const float TAIL_BELOW_PEAK_DB = 32;
static const float TAIL_ABOVE_FLOOR_DB = 8;

/* The pause on one side of a take. */
typedef struct {
    const float *levels_db; /* from where it meets the take */
    int step;               /* away from the take */
    uint32_t length_cs;
    bool is_shared; /* speech lies beyond it, and not the recording's edge */
} Pause;

static float level_at(const Pause *pause, uint32_t distance_cs)
{
    return pause->levels_db[pause->step * (ptrdiff_t)distance_cs - (pause->step < 0)];
}

static uint32_t margin_cs(const Pause *pause, float peak_db, uint32_t wanted_cs)
{
    /* The next speech has a tail of its own, so only what comes before the deepest dip is ours. */
    uint32_t quietest = 0;
    for (uint32_t i = 0; i < MIN(pause->length_cs, FLOOR_REACH_CS); i++)
        if (level_at(pause, i) < level_at(pause, quietest))
            quietest = i;
    const uint32_t reach_cs = MIN(pause->is_shared ? quietest : pause->length_cs, LONGEST_TAIL_CS);
    uint32_t tail_cs = 0;
    for (uint32_t i = 0; i < reach_cs && i < tail_cs + LONGEST_DIP_CS; i++)
        if (level_at(pause, i) >
            MAX(peak_db - TAIL_BELOW_PEAK_DB, level_at(pause, quietest) + TAIL_ABOVE_FLOOR_DB))
            tail_cs = i + 1;
    return tail_cs + MIN(wanted_cs, (pause->length_cs - tail_cs) / (pause->is_shared ? 2 : 1));
}

Span cuts_around(const Speech *speech, guint first_burst, guint last_burst)
{
    const uint32_t start = speech_burst(speech, first_burst).start_cs;
    const uint32_t end = speech_burst(speech, last_burst).end_cs;
    float peak_db = -INFINITY;
    for (uint32_t frame = start; frame < end; frame++)
        peak_db = MAX(peak_db, speech->levels_db[frame]);
    const bool is_first = first_burst == 0;
    const bool is_last = last_burst + 1 == speech->bursts->len;
    const Pause before = {speech->levels_db + start, -1,
                          is_first ? start : speech_pause_cs(speech, first_burst), !is_first};
    const Pause after = {speech->levels_db + end, 1,
                         is_last ? (uint32_t)speech->frame_count - end
                                 : speech_pause_cs(speech, last_burst + 1),
                         !is_last};
    return (Span){start - margin_cs(&before, peak_db, LEAD_IN_CS),
                  end + margin_cs(&after, peak_db, LEAD_OUT_CS)};
}
