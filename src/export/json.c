/* The whole timeline, for scripts and engines. */
#include "export/json.h"

#include "export/append.h"
#include "export/boundary.h"
#include "export/writers.h"

static const char *const BASIS_NAMES[] = {
    [BASIS_TRANSCRIPT] = "transcript",
    [BASIS_RECOGNITION] = "recognition",
    [BASIS_PHONEMES] = "phonemes",
    [BASIS_VOCALISATION] = "vocalisation",
};

static void append_notes(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"notes\": [");
    for (guint i = 0; i < timeline->notes->len; i++)
        append_json_string(file, i > 0 ? ", " : "", timeline->notes->pdata[i]);
    g_string_append(file, "]");
}

static void append_words(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"words\": [");
    for (size_t i = 0; i < timeline->word_count; i++) {
        const TimedWord *word = &timeline->words[i];
        append_json_row(file);
        append_json_span(file, timeline_boundary_cs(timeline, word->first_segment),
                         timeline_boundary_cs(timeline, word->first_segment + word->segment_count));
        append_json_string(file, ", \"text\": ", word->text);
        append_fraction(file, ", \"confidence\": ", word->confidence);
        g_string_append_c(file, '}');
    }
    g_string_append(file, "\n  ]");
}

static void append_phonemes(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"phonemes\": [");
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        append_json_row(file);
        append_json_span(file, segment->start_cs, segment->end_cs);
        g_string_append(file, ", \"phoneme\": \"");
        g_string_append(file, phoneme_name(segment->phoneme));
        append_fraction(file, "\", \"intensity\": ", (float)segment->intensity / MAX_INTENSITY);
        g_string_append_c(file, '}');
    }
    g_string_append(file, "\n  ]");
}

static void append_emotions(GString *file, const Timeline *timeline)
{
    g_string_append(file, ",\n  \"emotions\": [");
    for (size_t i = 0; i < timeline->cue_count; i++) {
        const TimedCue *cue = &timeline->cues[i];
        append_json_row(file);
        append_hundredths(file, "{\"start\": ", timeline_boundary_cs(timeline, cue->segment));
        append_json_string(file, ", \"name\": ", cue->name);
        g_string_append_c(file, '}');
    }
    g_string_append(file, "\n  ]");
}

void append_json_timeline(GString *file, const Timeline *timeline)
{
    append_hundredths(file, "\n  \"duration\": ", timeline_length_cs(timeline));
    append_json_string(file, ",\n  \"basis\": ", BASIS_NAMES[timeline->basis]);
    append_fraction(file, ",\n  \"confidence\": ", timeline->confidence);
    g_string_append(file, ",\n  \"suspect\": ");
    g_string_append(file, timeline->suspect ? "true" : "false");
    append_notes(file, timeline);
    append_words(file, timeline);
    append_phonemes(file, timeline);
    append_emotions(file, timeline);
}

static void write_json(GString *file, const ExportLine *line,
                       G_GNUC_UNUSED const ExportOptions *options)
{
    append_json_string(file, "{\n  \"name\": ", line->name);
    append_json_string(file, ",\n  \"language\": ", line->language);
    append_json_string(file, ",\n  \"audio\": ", line->audio_path);
    append_json_string(file, ",\n  \"transcript\": ", line->transcript);
    g_string_append_c(file, ',');
    append_json_timeline(file, line->timeline);
    g_string_append(file, "\n}\n");
}

const ExportFormat JSON_FORMAT = {
    .name = "json",
    .extension = "json",
    .summary = "words, phonemes, intensity, emotion cues and confidence",
    .write = write_json,
};
