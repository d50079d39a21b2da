/* The library's calls that move a face: rigs, curves and drawn mouths. */
#include "lipsmith.h"

#include "base/error.h"
#include "export/animation.h"
#include "export/curves.h"
#include "export/drawings.h"
#include "input/text_file.h"
#include "library/arguments.h"
#include "library/result.h"

#include <string.h>

struct LipsmithRig {
    const Rig *rig;
    Rig *own; /* NULL for a built-in one */
};

typedef struct {
    LipsmithCurves public; /* first, so that its address is the result's */
    Curves *curves;
    char **names;
} CurvesResult;

typedef struct {
    LipsmithMouths public; /* likewise */
    LipsmithMouth *cues;
    GStringChunk *names;
} MouthsResult;

static LipsmithRig *publish_rig(const Rig *rig, Rig *own, const GError *fault, LipsmithError *error)
{
    publish_error(fault, error);
    return rig ? g_memdup2(&(LipsmithRig){rig, own}, sizeof(LipsmithRig)) : NULL;
}

LipsmithRig *lipsmith_rig_built_in(const char *name, LipsmithError *error)
{
    g_autoptr(GError) fault = NULL;
    const Rig *rig = name ? rig_built_in(name) : NULL;
    if (!rig) {
        g_autofree char *names = rig_built_in_names();
        g_set_error(&fault, FAULT_DOMAIN, FAULT_USAGE, "the rig's name is not one of %s", names);
    }
    return publish_rig(rig, NULL, fault, error);
}

LipsmithRig *lipsmith_rig_parse(const char *table, LipsmithError *error)
{
    g_autoptr(GError) fault = NULL;
    g_autofree char *text = NULL;
    if (require(table != NULL, "the table is NULL", &fault) &&
        require_short(table, "table", MAX_RIG_BYTES, &fault) &&
        require(g_utf8_validate(table, -1, NULL), "the table is not UTF-8", &fault))
        text = text_from_bytes(table, strlen(table), NULL, &fault);
    Rig *rig = text ? rig_parse(text, &fault) : NULL;
    return publish_rig(rig, rig, fault, error);
}

void lipsmith_rig_free(LipsmithRig *rig)
{
    if (rig)
        rig_free(rig->own);
    g_free(rig);
}

static bool check_request(const LipsmithTimeline *timeline, const ExportOptions *options,
                          GError **fault)
{
    return require(timeline != NULL, "the timeline is NULL", fault) &&
           require(options->rig != NULL, "the rig is NULL", fault) &&
           export_options_check(options, fault);
}

LipsmithCurves *lipsmith_curves(const LipsmithTimeline *timeline, const LipsmithRig *rig,
                                double frame_rate_hz, LipsmithError *error)
{
    const ExportOptions options = {.rig = rig ? rig->rig : NULL, .frame_rate_hz = frame_rate_hz};
    g_autoptr(GError) fault = NULL;
    Curves *curves =
        check_request(timeline, &options, &fault)
            ? curves_make(published_timeline(timeline), options.rig, frame_rate_hz, &fault)
            : NULL;
    publish_error(fault, error);
    if (!curves)
        return NULL;
    char **names = g_new0(char *, curves->shape_count + 1);
    for (size_t shape = 0; shape < curves->shape_count; shape++)
        names[shape] = g_strdup(options.rig->shapes[shape]);
    CurvesResult *result = g_new(CurvesResult, 1);
    *result = (CurvesResult){{curves->rate_hz, (const char *const *)names, curves->shape_count,
                              curves->weights, curves->frame_count},
                             curves,
                             names};
    return &result->public;
}

void lipsmith_curves_free(LipsmithCurves *curves)
{
    CurvesResult *result = (CurvesResult *)curves;
    if (!result)
        return;
    g_free(result->curves);
    g_strfreev(result->names);
    g_free(result);
}

LipsmithMouths *lipsmith_mouths(const LipsmithTimeline *timeline, const LipsmithRig *rig,
                                double frame_rate_hz, uint32_t min_hold_frames,
                                LipsmithError *error)
{
    const ExportOptions options = {.rig = rig ? rig->rig : NULL,
                                   .frame_rate_hz = frame_rate_hz,
                                   .min_hold_frames = min_hold_frames};
    g_autoptr(GError) fault = NULL;
    if (!check_request(timeline, &options, &fault) || !drawings_check(options.rig, &fault)) {
        publish_error(fault, error);
        return NULL;
    }
    g_autoptr(GArray) cues = animation_plan(published_timeline(timeline), &options);
    MouthsResult *result = g_new(MouthsResult, 1);
    result->cues = g_new(LipsmithMouth, cues->len);
    result->names = g_string_chunk_new(64);
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        result->cues[i] = (LipsmithMouth){g_string_chunk_insert_const(result->names, cue->name),
                                          MS_PER_CS * cue->start_cs, MS_PER_CS * cue->end_cs};
    }
    result->public = (LipsmithMouths){result->cues, cues->len};
    return &result->public;
}

void lipsmith_mouths_free(LipsmithMouths *mouths)
{
    MouthsResult *result = (MouthsResult *)mouths;
    if (!result)
        return;
    g_free(result->cues);
    g_string_chunk_free(result->names);
    g_free(result);
}
