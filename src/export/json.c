/* The whole timeline, for scripts and engines. */
#include "base/json.h"
#include "export/boundary.h"
#include "export/writers.h"

static json_t *boundary(const Timeline *timeline, size_t segment)
{
    return json_seconds(timeline_boundary_cs(timeline, segment));
}

static json_t *list_words(const Timeline *timeline)
{
    json_t *words = json_array();
    for (size_t i = 0; i < timeline->word_count; i++) {
        const TimedWord *word = &timeline->words[i];
        json_array_append_new(
            words,
            json_pack("{so so so so}", "start", boundary(timeline, word->first_segment), "end",
                      boundary(timeline, word->first_segment + word->segment_count), "text",
                      json_text(word->text), "confidence", json_fraction(word->confidence)));
    }
    return words;
}

static json_t *list_phonemes(const Timeline *timeline)
{
    json_t *phonemes = json_array();
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        json_array_append_new(phonemes,
                              json_pack("{so so ss so}", "start", json_seconds(segment->start_cs),
                                        "end", json_seconds(segment->end_cs), "phoneme",
                                        phoneme_name(segment->phoneme), "intensity",
                                        json_fraction((float)segment->intensity / MAX_INTENSITY)));
    }
    return phonemes;
}

static json_t *list_emotions(const Timeline *timeline)
{
    json_t *emotions = json_array();
    for (size_t i = 0; i < timeline->cue_count; i++) {
        const TimedCue *cue = &timeline->cues[i];
        json_array_append_new(emotions,
                              json_pack("{so so}", "start", boundary(timeline, cue->segment),
                                        "name", json_text(cue->name)));
    }
    return emotions;
}

static json_t *json_of_timeline(const Timeline *timeline)
{
    return json_pack("{so ss so sb so so so so}", "duration",
                     json_seconds(timeline_length_cs(timeline)), "basis",
                     basis_name(timeline->basis), "confidence", json_fraction(timeline->confidence),
                     "suspect", timeline->suspect, "notes", json_texts(timeline->notes), "words",
                     list_words(timeline), "phonemes", list_phonemes(timeline), "emotions",
                     list_emotions(timeline));
}

static bool write_json(GString *file, const ExportLine *line,
                       G_GNUC_UNUSED const ExportOptions *options, G_GNUC_UNUSED GError **error)
{
    g_autoptr(json_t) document = json_pack(
        "{so so so so}", "name", json_text(line->name), "language", json_text(line->language),
        "audio", json_text(line->audio_path), "transcript", json_text(line->transcript));
    json_object_update_new(document, json_of_timeline(line->timeline));
    json_append_document(file, document);
    return true;
}

const ExportFormat JSON_FORMAT = {
    .name = "json",
    .extension = "json",
    .summary = "words, phonemes, intensity, emotion cues and confidence",
    .opening = "{",
    .mark = "\"phoneme\"",
    .write = write_json,
};
