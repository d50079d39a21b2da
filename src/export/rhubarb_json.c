/* Rhubarb's JSON. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

static void write_json(GString *file, const ExportLine *line, const ExportOptions *options)
{
    append_json_string(file, "{\n  \"metadata\": {\n    \"soundFile\": ", line->audio_path);
    append_hundredths(file, ",\n    \"duration\": ", timeline_length_cs(line->timeline));
    g_string_append(file, "\n  },\n  \"mouthCues\": [");
    g_autoptr(GArray) cues = animation_plan(line->timeline, options->extended_shapes);
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        append_json_row(file);
        append_json_span(file, cue->start_cs, cue->end_cs);
        g_string_append(file, ", \"value\": \"");
        g_string_append_c(file, shape_letter(cue->shape));
        g_string_append(file, "\"}");
    }
    g_string_append(file, "\n  ]\n}\n");
}

const ExportFormat RHUBARB_JSON_FORMAT = {
    .name = "rhubarb-json",
    .extension = "json",
    .summary = "2D mouth shapes, as Rhubarb's json",
    .write = write_json,
};
