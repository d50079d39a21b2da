/* Curves as CSV: a row for each frame, with its time and the weight of each shape. */
#include "export/append.h"
#include "export/curves.h"
#include "export/writers.h"
#include "input/rows.h"

enum { WEIGHT_BYTES = sizeof ",0.000" - 1 };

static char digit(uint32_t number)
{
    return (char)('0' + number % 10);
}

static void append_frame(GString *file, const Curves *curves, size_t frame)
{
    const uint32_t ticks = (uint32_t)(10000 * (double)frame / curves->rate_hz + 0.5);
    append_hundredths(file, "", ticks / 100);
    const size_t start = file->len;
    g_string_set_size(file, start + 2 + WEIGHT_BYTES * curves->shape_count + 1);
    char *next = file->str + start;
    *next++ = digit(ticks / 10);
    *next++ = digit(ticks);
    const float *weights = &curves->weights[frame * curves->shape_count];
    for (size_t shape = 0; shape < curves->shape_count; shape++) {
        const uint32_t thousandths = (uint32_t)(1000 * weights[shape] + 0.5F);
        *next++ = ',';
        *next++ = thousandths == 1000 ? '1' : '0';
        if (thousandths == 0 || thousandths == 1000)
            continue;
        *next++ = '.';
        *next++ = digit(thousandths / 100);
        *next++ = digit(thousandths / 10);
        *next++ = digit(thousandths);
    }
    *next++ = '\n';
    g_string_truncate(file, (size_t)(next - file->str));
}

static bool write_curves(GString *file, const ExportLine *line, const ExportOptions *options,
                         GError **error)
{
    const Rig *rig = options->rig ? options->rig : rig_built_in("oculus");
    g_autofree Curves *curves = curves_make(line->timeline, rig, options->frame_rate_hz, error);
    if (!curves)
        return false;
    g_string_append(file, "time");
    for (size_t shape = 0; shape < rig->shape_count; shape++)
        row_append_cell(g_string_append_c(file, ','), rig->shapes[shape], ',');
    g_string_append_c(file, '\n');
    for (size_t frame = 0; frame < curves->frame_count; frame++)
        append_frame(file, curves, frame);
    return true;
}

const ExportFormat CURVES_FORMAT = {
    .name = "curves",
    .extension = "csv",
    .summary = "blend shapes' weights at each frame, for a 3D rig",
    .options = EXPORT_RIG | EXPORT_FRAME_RATE,
    .opening = "time,",
    .mark = "\n0.0000,",
    .write = write_curves,
};
