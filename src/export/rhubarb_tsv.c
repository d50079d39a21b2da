/* Rhubarb's default format: a row for each change of shape, and one for the end. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

static void append_row(GString *file, uint32_t time_cs, const char *shape)
{
    append_hundredths(file, "", time_cs);
    g_string_append_c(file, '\t');
    g_string_append(file, shape);
    g_string_append_c(file, '\n');
}

static bool write_tsv(GString *file, const ExportLine *line, const ExportOptions *options,
                      G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) cues = animation_plan(line->timeline, options);
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        append_row(file, cue->start_cs, cue->name);
    }
    append_row(file, timeline_length_cs(line->timeline), animation_rest(options));
    return true;
}

const ExportFormat RHUBARB_TSV_FORMAT = {
    .name = "rhubarb-tsv",
    .extension = "tsv",
    .summary = "2D mouth shapes, as Rhubarb's tsv",
    .options = DRAWN_MOUTH_OPTIONS,
    .opening = "0.00\t",
    .write = write_tsv,
};
