/* Rhubarb's default format: a row for each change of shape, and one for the end. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

static void append_row(GString *file, uint32_t time_cs, Shape shape)
{
    append_hundredths(file, "", time_cs);
    g_string_append_c(file, '\t');
    g_string_append_c(file, shape_letter(shape));
    g_string_append_c(file, '\n');
}

static void write_tsv(GString *file, const ExportLine *line, const ExportOptions *options)
{
    g_autoptr(GArray) cues = animation_plan(line->timeline, options->extended_shapes);
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        append_row(file, cue->start_cs, cue->shape);
    }
    append_row(file, timeline_length_cs(line->timeline),
               shape_on_rig(SHAPE_X, options->extended_shapes));
}

const ExportFormat RHUBARB_TSV_FORMAT = {
    .name = "rhubarb-tsv",
    .extension = "tsv",
    .summary = "2D mouth shapes, as Rhubarb's tsv",
    .write = write_tsv,
};
