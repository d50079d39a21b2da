#include "preview/describe.h"

#include "export/animation.h"
#include "preview/faults.h"
#include "preview/segments.h"
#include "quake/game_text.h"

enum { SHORTEST_STRAY_CS = 15 };

static const char *const STANDINGS[] = {
    [STANDING_ABSENT] = "not in the file yet",
    [STANDING_FOREIGN] = "from another tool",
    [STANDING_CURRENT] = NULL,
    [STANDING_EDITED] = "edited by hand",
    [STANDING_STALE] = "out of date",
    [STANDING_STALE_EDITED] = "edited by hand, out of date",
};

static const Timeline *shown_timeline(const Look *look)
{
    return look->result->fault ? NULL : look->timeline;
}

static float find_weakest(const Timeline *timeline)
{
    float weakest = 1;
    for (size_t i = 0; timeline && i < timeline->word_count; i++)
        weakest = MIN(weakest, timeline->words[i].confidence);
    return weakest;
}

/* Whether `generate` would align the line. */
static bool is_due(const Look *look)
{
    const Standing standing = look->plan.standing;
    return look->file && !look->result->fault &&
           action_writes(policy_decide(&(Policy){0}, standing)) && !look->plan.lacks_text;
}

json_t *describe_summary(const Look *look)
{
    const Result *result = look->result;
    const Verdict *verdict = &result->verdict;
    return json_pack(
        "{so ss so so ss? so so so sb sb sb sb}", "name", json_text(result->entry->name),
        "language", result->line->language, "transcript", json_text(result->transcript), "heard",
        json_text(result->heard), "status",
        look->file && !result->fault ? STANDINGS[look->plan.standing] : NULL, "problem",
        json_text(result->fault ? result->fault->message : NULL), "confidence",
        verdict->has_confidence ? json_fraction(verdict->confidence) : json_null(), "weakest",
        json_fraction(find_weakest(shown_timeline(look))), "suspect", verdict->suspect, "accepted",
        look->is_accepted, "broken", look->is_broken, "due", is_due(look));
}

static json_t *stretch(uint32_t start_cs, uint32_t end_cs)
{
    return json_pack("{so so}", "start", json_seconds(start_cs), "end", json_seconds(end_cs));
}

/* The runs of speech between the words. */
static json_t *describe_strays(const Timeline *aligned)
{
    json_t *strays = json_array();
    if (!aligned || aligned->basis != BASIS_TRANSCRIPT)
        return strays;
    for (size_t word = 0, next = 0; word <= aligned->word_count; word++) {
        const bool is_last = word == aligned->word_count;
        const size_t after = is_last ? aligned->segment_count : aligned->words[word].first_segment;
        const Segment *first = NULL;
        const Segment *last = NULL;
        for (; next < after; next++) {
            if (aligned->segments[next].phoneme != PH_REST) {
                last = &aligned->segments[next];
                first = first ? first : last;
            }
        }
        if (first && last->end_cs - first->start_cs >= SHORTEST_STRAY_CS)
            json_array_append_new(strays, stretch(first->start_cs, last->end_cs));
        next += is_last ? 0 : aligned->words[word].segment_count;
    }
    return strays;
}

static json_t *describe_shapes(const Timeline *timeline)
{
    json_t *shapes = json_array();
    g_autoptr(GArray) cues = timeline ? animation_plan(timeline, &(ExportOptions){0}) : NULL;
    for (guint i = 0; cues && i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        json_array_append_new(
            shapes, json_pack("{so ss}", "start", json_seconds(cue->start_cs), "name", cue->name));
    }
    return shapes;
}

json_t *describe_line(const Look *look)
{
    const Result *result = look->result;
    const Timeline *timeline = shown_timeline(look);
    const Timeline *aligned = timeline && result->is_aligned ? look->aligned : NULL;
    g_autofree char *visemes = look->visemes ? game_text_decode(look->visemes) : NULL;
    const Standing standing = look->plan.standing;
    json_t *line = describe_summary(look);
    json_object_update_new(
        line, json_pack("{so so so so ss so so so sb sb sb}", "segments",
                        segments_to_json(timeline, result->verdict.has_confidence), "closingCues",
                        closing_cues_to_json(timeline), "strays", describe_strays(aligned),
                        "shapes", describe_shapes(timeline), "basis",
                        basis_name(aligned ? aligned->basis : BASIS_TRANSCRIPT), "notes",
                        json_texts(result->notes), "visemes", json_text(visemes), "file",
                        json_text(look->file), "stored", look->is_stored, "generated",
                        standing == STANDING_CURRENT, "edited",
                        standing_is_edited(standing) || standing == STANDING_FOREIGN));
    faults_describe(line, look->visemes);
    return line;
}
