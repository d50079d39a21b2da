/* The whole timeline, for scripts and engines. */
#include "export/append.h"
#include "export/boundary.h"
#include "export/writers.h"

static void append_notes(GString *file, const GPtrArray *notes)
{
    g_string_append(file, ",\n  \"notes\": [");
    for (guint i = 0; i < notes->len; i++)
        append_json_text(file, i > 0 ? ", " : "", notes->pdata[i]);
    g_string_append_c(file, ']');
}

static void append_words(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"words\": [");
    for (size_t i = 0; i < timeline->word_count; i++) {
        const TimedWord *word = &timeline->words[i];
        const size_t after = word->first_segment + word->segment_count;
        append_json_cue(file, i, timeline_boundary_cs(timeline, word->first_segment));
        append_hundredths(file, ", \"end\": ", timeline_boundary_cs(timeline, after));
        append_json_text(file, ", \"text\": ", word->text);
        append_fraction(file, ", \"confidence\": ", word->confidence);
    }
    append_json_cues_end(file, timeline->word_count);
}

static void append_phonemes(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"phonemes\": [");
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        append_json_cue(file, i, segment->start_cs);
        append_hundredths(file, ", \"end\": ", segment->end_cs);
        g_string_append(g_string_append(file, ", \"phoneme\": \""), phoneme_name(segment->phoneme));
        append_fraction(file, "\", \"intensity\": ", (float)segment->intensity / MAX_INTENSITY);
    }
    append_json_cues_end(file, timeline->segment_count);
}

static void append_emotions(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"emotions\": [");
    for (size_t i = 0; i < timeline->cue_count; i++) {
        append_json_cue(file, i, timeline_boundary_cs(timeline, timeline->cues[i].segment));
        append_json_text(file, ", \"name\": ", timeline->cues[i].name);
    }
    append_json_cues_end(file, timeline->cue_count);
}

static bool write_json(GString *file, const ExportLine *line,
                       G_GNUC_UNUSED const ExportOptions *options, G_GNUC_UNUSED GError **error)
{
    const Timeline *timeline = line->timeline;
    append_json_text(file, "{\n  \"name\": ", line->name);
    append_json_text(file, ",\n  \"language\": ", line->language);
    append_json_text(file, ",\n  \"audio\": ", line->audio_path);
    append_json_text(file, ",\n  \"transcript\": ", line->transcript);
    append_hundredths(file, ",\n  \"duration\": ", timeline_length_cs(timeline));
    append_json_text(file, ",\n  \"basis\": ", basis_name(timeline->basis));
    append_fraction(file, ",\n  \"confidence\": ", timeline->confidence);
    g_string_append(file, timeline->suspect ? ",\n  \"suspect\": true" : ",\n  \"suspect\": false");
    append_notes(file, timeline->notes);
    append_words(file, timeline);
    append_phonemes(file, timeline);
    append_emotions(file, timeline);
    g_string_append(file, "\n}\n");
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
