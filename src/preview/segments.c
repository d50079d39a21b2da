#include "preview/segments.h"

#include "base/error.h"
#include "base/limits.h"
#include "quake/visemes.h"

#include <string.h>

/* A string may be twice as long as a recording before it is read no further. */
enum { MAX_END_CS = 2 * MAX_RECORDING_MINUTES * 60 * 100 };

static json_t *take_cues(const Timeline *timeline, size_t segment, size_t *cue)
{
    json_t *names = json_array();
    for (; *cue < timeline->cue_count && timeline->cues[*cue].segment <= segment; (*cue)++)
        json_array_append_new(names, json_text(timeline->cues[*cue].name));
    return names;
}

static bool continues(const Segment *before, const Segment *segment)
{
    return before->end_cs - before->start_cs == MAX_TOKEN_CS &&
           before->phoneme == segment->phoneme && before->intensity == segment->intensity;
}

json_t *segments_to_json(const Timeline *timeline, bool is_rated)
{
    json_t *array = json_array();
    json_t *object = NULL;
    for (size_t i = 0, word = 0, cue = 0; timeline && i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        g_autoptr(json_t) cues = take_cues(timeline, i, &cue);
        const bool has_cues = json_array_size(cues) > 0;
        const bool has_word =
            word < timeline->word_count && timeline->words[word].first_segment <= i;
        if (i == 0 || has_cues || has_word || !continues(segment - 1, segment)) {
            object = json_pack("{ss si}", "phoneme", phoneme_name(segment->phoneme), "intensity",
                               segment->intensity);
            json_array_append_new(array, object);
        }
        json_object_set_new(object, "end", json_integer(segment->end_cs));
        if (has_cues)
            json_object_set(object, "cues", cues);
        if (!has_word)
            continue;
        json_object_set_new(object, "word", json_text(timeline->words[word].text));
        if (is_rated)
            json_object_set_new(object, "confidence",
                                json_fraction(timeline->words[word].confidence));
        word++;
    }
    return array;
}

json_t *closing_cues_to_json(const Timeline *timeline)
{
    size_t cue = 0;
    if (!timeline)
        return json_array();
    json_decref(take_cues(timeline, timeline->segment_count - 1, &cue));
    return take_cues(timeline, timeline->segment_count, &cue);
}

static bool add_cues(Timeline *timeline, const json_t *names)
{
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name)
            return false;
        timeline->cues[timeline->cue_count++] =
            (TimedCue){g_ascii_strdown(name, -1), timeline->segment_count};
    }
    return true;
}

static bool add_segment(Timeline *timeline, json_t *object)
{
    const char *name = NULL;
    const char *word = NULL;
    json_int_t end_cs = 0;
    json_int_t intensity = 0;
    Segment segment = {.start_cs = timeline_length_cs(timeline)};
    if (json_unpack(object, "{ss sI sI s?s}", "phoneme", &name, "end", &end_cs, "intensity",
                    &intensity, "word", &word) != 0 ||
        !phoneme_from_name(name, strlen(name), &segment.phoneme) || end_cs <= segment.start_cs ||
        end_cs > MAX_END_CS || intensity < 0 || intensity > MAX_INTENSITY ||
        !add_cues(timeline, json_object_get(object, "cues")))
        return false;
    if (word)
        timeline->words[timeline->word_count++] =
            (TimedWord){g_strdup(word), timeline->segment_count, 1, 0};
    segment.end_cs = (uint32_t)end_cs;
    segment.intensity = (uint8_t)intensity;
    timeline->segments[timeline->segment_count++] = segment;
    return true;
}

Timeline *segments_from_json(const json_t *segments, const json_t *closing_cues, GError **error)
{
    const size_t count = json_array_size(segments);
    size_t cue_count = json_array_size(closing_cues);
    for (size_t i = 0; i < count; i++)
        cue_count += json_array_size(json_object_get(json_array_get(segments, i), "cues"));
    g_autoptr(Timeline) timeline = timeline_new();
    timeline->segments = g_new(Segment, count + 1);
    timeline->words = g_new(TimedWord, count + 1);
    timeline->cues = g_new(TimedCue, cue_count + 1);
    bool is_sound = count > 0;
    for (size_t i = 0; is_sound && i < count; i++)
        is_sound = add_segment(timeline, json_array_get(segments, i));
    if (is_sound && add_cues(timeline, closing_cues))
        return g_steal_pointer(&timeline);
    g_set_error_literal(error, FAULT_DOMAIN, FAULT_USAGE,
                        "each segment needs a phoneme, an intensity from 0 to 25, and an end "
                        "after its start");
    return NULL;
}
