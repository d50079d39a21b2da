/* Rhubarb's JSON. It is ASCII, since plug-ins read it in whatever encoding the system has. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

static bool write_json(GString *file, const ExportLine *line, const ExportOptions *options,
                       G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) cues = animation_plan(line->timeline, options);
    append_json_ascii(file, "{\n  \"metadata\": {\"soundFile\": ", line->audio_path);
    append_hundredths(file, ", \"duration\": ", timeline_length_cs(line->timeline));
    g_string_append(file, "},\n  \"mouthCues\": [");
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        append_json_cue(file, i, cue->start_cs);
        append_hundredths(file, ", \"end\": ", cue->end_cs);
        append_json_ascii(file, ", \"value\": ", cue->name);
    }
    append_json_cues_end(file, cues->len);
    g_string_append(file, "\n}\n");
    return true;
}

const ExportFormat RHUBARB_JSON_FORMAT = {
    .name = "rhubarb-json",
    .extension = "json",
    .summary = "2D mouth shapes, as Rhubarb's json",
    .options = DRAWN_MOUTH_OPTIONS,
    .opening = "{",
    .mark = "\"mouthCues\"",
    .write = write_json,
};
