/* Held cues for 3D rigs that have the 15 Oculus visemes. */
#include "export/append.h"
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
    append_json_text(file, "{\n  \"audio\": ", line->audio_path);
    append_hundredths(file, ",\n  \"duration\": ", timeline_length_cs(line->timeline));
    g_string_append(file, ",\n  \"cues\": [");
    size_t count = 0;
    for (guint first = 0, end = 0; first < array->len; first = end) {
        const size_t viseme = rig_main_shape(rig, gestures[first].sound);
        float weight = 0;
        for (; end < array->len && rig_main_shape(rig, gestures[end].sound) == viseme; end++)
            weight = MAX(weight, weight_of(&gestures[end]));
        append_json_cue(file, count++, gestures[first].start_cs);
        append_hundredths(file, ", \"end\": ", gestures[end - 1].end_cs);
        g_string_append(g_string_append(file, ", \"viseme\": \""), rig->shapes[viseme]);
        append_fraction(file, "\", \"weight\": ", weight);
    }
    append_json_cues_end(file, count);
    g_string_append(file, "\n}\n");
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
