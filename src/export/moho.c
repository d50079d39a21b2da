/* Switch data for Moho, OpenToonz and Papagayo's users: a row for each frame that changes shape. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

static void append_key(GString *file, ShapeKey key)
{
    append_integer(file, "", 1 + (size_t)key.frame);
    g_string_append_c(file, ' ');
    g_string_append(file, key.name);
    g_string_append_c(file, '\n');
}

static bool write_moho(GString *file, const ExportLine *line, const ExportOptions *options,
                       G_GNUC_UNUSED GError **error)
{
    ExportOptions named = *options;
    if (options->preston_blair)
        named.rig = rig_built_in("preston-blair");
    g_autoptr(GArray) keys = animation_plan_frames(line->timeline, &named);
    g_string_append(file, "MohoSwitch1\n");
    for (guint i = 0; i < keys->len; i++)
        append_key(file, g_array_index(keys, ShapeKey, i));
    /* Importers take the line's length from the last row, and OpenToonz needs two rows. */
    const ShapeKey rest = g_array_index(keys, ShapeKey, keys->len - 1);
    const uint32_t end =
        MAX(1, (uint32_t)(animation_rate_hz(options) * timeline_length_cs(line->timeline) / 100));
    if (end > rest.frame)
        append_key(file, (ShapeKey){rest.name, end});
    return true;
}

const ExportFormat MOHO_FORMAT = {
    .name = "moho",
    .extension = "dat",
    .summary = "switch data for Moho and OpenToonz",
    .options = DRAWN_MOUTH_OPTIONS | EXPORT_FRAME_RATE | EXPORT_PRESTON_BLAIR,
    .opening = "MohoSwitch1",
    .write = write_moho,
};
