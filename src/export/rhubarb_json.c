/* Rhubarb's JSON. It is ASCII, since plug-ins read it in whatever encoding the system has. */
#include "base/json.h"
#include "export/animation.h"
#include "export/writers.h"

static bool write_json(GString *file, const ExportLine *line, const ExportOptions *options,
                       G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) cues = animation_plan(line->timeline, options);
    json_t *list = json_array();
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        json_array_append_new(list,
                              json_pack("{so so ss}", "start", json_seconds(cue->start_cs), "end",
                                        json_seconds(cue->end_cs), "value", cue->name));
    }
    g_autoptr(json_t) document =
        json_pack("{s{so so} so}", "metadata", "soundFile", json_text(line->audio_path), "duration",
                  json_seconds(timeline_length_cs(line->timeline)), "mouthCues", list);
    json_append_ascii_document(file, document);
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
