/* Cues for 3D rigs that have the 15 Oculus visemes. */
#include "export/append.h"
#include "export/gestures.h"
#include "export/writers.h"

#include <string.h>

/* Diphthongs are absent, since gestures hold none. */
static const char *const VISEMES[PHONEME_COUNT] = {
    [PH_REST] = "sil", [PH_P] = "PP",  [PH_B] = "PP",  [PH_M] = "PP",  [PH_F] = "FF",
    [PH_V] = "FF",     [PH_TH] = "TH", [PH_DH] = "TH", [PH_T] = "DD",  [PH_D] = "DD",
    [PH_K] = "kk",     [PH_G] = "kk",  [PH_NG] = "kk", [PH_HH] = "kk", [PH_CH] = "CH",
    [PH_JH] = "CH",    [PH_SH] = "CH", [PH_ZH] = "CH", [PH_S] = "SS",  [PH_Z] = "SS",
    [PH_N] = "nn",     [PH_L] = "nn",  [PH_R] = "RR",  [PH_ER] = "RR", [PH_AA] = "aa",
    [PH_AE] = "aa",    [PH_AH] = "aa", [PH_EH] = "E",  [PH_IH] = "ih", [PH_IY] = "ih",
    [PH_Y] = "ih",     [PH_AO] = "oh", [PH_UH] = "ou", [PH_UW] = "ou", [PH_W] = "ou",
};

static const float QUIETEST_WEIGHT = 0.25F;

/* Lips touch however quiet the sound is. */
static float weight_of(const Segment *gesture)
{
    const Phoneme phoneme = gesture->phoneme;
    if (phoneme == PH_REST || phoneme == PH_F || phoneme == PH_V || phoneme_closes_lips(phoneme))
        return 1;
    return QUIETEST_WEIGHT + (1 - QUIETEST_WEIGHT) * (float)gesture->intensity / MAX_INTENSITY;
}

static void write_oculus(GString *file, const ExportLine *line,
                         G_GNUC_UNUSED const ExportOptions *options)
{
    append_json_string(file, "{\n  \"audio\": ", line->audio_path);
    append_hundredths(file, ",\n  \"duration\": ", timeline_length_cs(line->timeline));
    g_string_append(file, ",\n  \"cues\": [");
    g_autoptr(GArray) array = gestures_find(line->timeline);
    const Segment *gestures = &g_array_index(array, Segment, 0);
    for (guint first = 0, end = 0; first < array->len; first = end) {
        const char *viseme = VISEMES[gestures[first].phoneme];
        float weight = 0;
        for (; end < array->len && strcmp(VISEMES[gestures[end].phoneme], viseme) == 0; end++)
            weight = MAX(weight, weight_of(&gestures[end]));
        append_json_row(file);
        append_json_span(file, gestures[first].start_cs, gestures[end - 1].end_cs);
        g_string_append(file, ", \"viseme\": \"");
        g_string_append(file, viseme);
        append_fraction(file, "\", \"weight\": ", weight);
        g_string_append_c(file, '}');
    }
    g_string_append(file, "\n  ]\n}\n");
}

const ExportFormat OCULUS_FORMAT = {
    .name = "oculus",
    .extension = "json",
    .summary = "weighted cues for the 15 Oculus visemes",
    .write = write_oculus,
};
