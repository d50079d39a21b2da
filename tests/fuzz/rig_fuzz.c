/* A user's rig, which then serves every format that takes one. */
#include "export/format.h"
#include "quake/visemes.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *table = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Rig) rig = rig_parse(table, &error);
    g_assert(rig || g_utf8_validate(error->message, -1, NULL));
    if (!rig)
        return 0;
    g_autoptr(Timeline) timeline = visemes_read("x5a m3z AY12z TH4z UW9a x3a f5z l11z");
    const ExportLine line = {.name = "line", .audio_path = "line.wav", .timeline = timeline};
    const ExportOptions options = {.rig = rig, .extended_shapes = size % 2 ? "" : NULL};
    for (const ExportFormat *const *format = export_formats(); *format; format++) {
        if (!((*format)->options & EXPORT_RIG) || !export_check(*format, &options, NULL))
            continue;
        g_autoptr(GString) file = g_string_new(NULL);
        g_assert((*format)->write(file, &line, &options, NULL));
        g_assert(export_recognises(*format, file->str, file->len));
    }
    return 0;
}
