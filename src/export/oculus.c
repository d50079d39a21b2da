/* Held cues for 3D rigs that have the 15 Oculus visemes. */
#include "base/json.h"
#include "export/gestures.h"
#include "export/writers.h"

static const float QUIETEST_WEIGHT = 0.25F;

/* Lips touch however quiet the sound is. */
static float weight_of(const Gesture *gesture)
{
    const Phoneme phoneme = sound_onset(gesture->sound);
    if (phoneme == PH_REST || phoneme == PH_F || phoneme == PH_V || phoneme_closes_lips(phoneme))
        return 1;
    return QUIETEST_WEIGHT + (1 - QUIETEST_WEIGHT) * (float)gesture->intensity / MAX_INTENSITY;
}

static bool write_oculus(GString *file, const ExportLine *line,
                         G_GNUC_UNUSED const ExportOptions *options, G_GNUC_UNUSED GError **error)
{
    const Rig *rig = rig_built_in("oculus");
    g_autoptr(GArray) array = gestures_find(line->timeline);
    const Gesture *gestures = &g_array_index(array, Gesture, 0);
    json_t *cues = json_array();
    for (guint first = 0, end = 0; first < array->len; first = end) {
        const size_t viseme = rig_main_shape(rig, gestures[first].sound);
        float weight = 0;
        for (; end < array->len && rig_main_shape(rig, gestures[end].sound) == viseme; end++)
            weight = MAX(weight, weight_of(&gestures[end]));
        json_array_append_new(
            cues, json_pack("{so so ss so}", "start", json_seconds(gestures[first].start_cs), "end",
                            json_seconds(gestures[end - 1].end_cs), "viseme", rig->shapes[viseme],
                            "weight", json_fraction(weight)));
    }
    g_autoptr(json_t) document =
        json_pack("{so so so}", "audio", json_text(line->audio_path), "duration",
                  json_seconds(timeline_length_cs(line->timeline)), "cues", cues);
    json_append_document(file, document);
    return true;
}

const ExportFormat OCULUS_FORMAT = {
    .name = "oculus",
    .extension = "json",
    .summary = "held cues for the 15 Oculus visemes",
    .opening = "{",
    .mark = "\"viseme\"",
    .write = write_oculus,
};
